#include "core/life/engine/kernel/kernel.h"

#ifdef __x86_64__
#include "core/life/engine/kernel/avx512.h"

#define KERNEL_NAME KERNEL_AVX512
#define KERNEL_TARGET __attribute__((target("avx512f,avx512bw")))

#include "core/life/engine/kernel/kernel_body.h"
#endif
