/* The kernel for any processor: SSE2 on x86-64, and NEON on Arm. */
#define KERNEL_NAME KERNEL_BASELINE
#define KERNEL_WORK 72
#define LANES 2

#include "core/life/engine/kernel/kernel_body.h"
