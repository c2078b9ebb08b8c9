/* Running out of memory on purpose. `gridplay_scarce` in CMakeLists.txt sends a test's allocations through
 * here. */
#pragma once

#include <stdbool.h>

/* The test defines it. It is asked before every allocation, on any thread. */
bool scarcity_refuses(void);
