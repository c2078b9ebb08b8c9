/* VBMI looks bytes up in a table, which makes every rule about as fast as the simplest diagram. */
#include "core/life/engine/kernel/kernel.h"

#ifdef __x86_64__
#include "core/life/engine/kernel/avx512.h"

#define KERNEL_NAME KERNEL_AVX512_VBMI
#define KERNEL_TARGET __attribute__((target("avx512f,avx512bw,avx512vbmi")))
#ifdef __clang__
#define LOOK_UP_BYTES(table, at) __builtin_ia32_permvarqi512(table, at)
#else
#define LOOK_UP_BYTES(table, at) __builtin_shuffle(table, at)
#endif

#include "core/life/engine/kernel/kernel_body.h"
#endif
