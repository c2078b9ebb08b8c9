/* The kernel for any processor: SSE2 on x86-64, and NEON on Arm. */
#define KERNEL_NAME KERNEL_BASELINE
#define KERNEL_WORK 72
#define LANES 2

#ifdef __aarch64__
#include <arm_neon.h>
#define LOOK_UP_NIBBLES(table, at) ((Lanes)vqtbl1q_u8((uint8x16_t)(table), (uint8x16_t)(at)))
#endif

#include "core/life/engine/kernel/kernel_body.h"
