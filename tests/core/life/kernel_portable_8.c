/* Vectors wider than the processor's are passed only between inlined functions, so their ABI does not matter. */
#pragma GCC diagnostic ignored "-Wpsabi"

#define KERNEL_NAME KERNEL_PORTABLE_8
#define KERNEL_COST 60
#define LANES 8

#include "core/life/kernel/kernel_body.h"
