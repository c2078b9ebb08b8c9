#include "core/life/kernel/kernel.h"

#ifdef __x86_64__
#include "core/life/kernel/avx512.h"

#define KERNEL_NAME KERNEL_AVX512
#define KERNEL_TARGET __attribute__((target("avx512f,avx512bw")))

#include "core/life/kernel/kernel_body.h"
#endif
