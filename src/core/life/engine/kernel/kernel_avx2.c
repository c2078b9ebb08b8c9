#include "core/life/engine/kernel/kernel.h"

#ifdef __x86_64__
#define KERNEL_NAME KERNEL_AVX2
#define KERNEL_WORK 36
#define KERNEL_TARGET __attribute__((target("avx2")))
#define LANES 4

#include "core/life/engine/kernel/kernel_body.h"
#endif
