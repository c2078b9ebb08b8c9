#include "core/life/engine/kernel/kernel.h"

#ifdef __x86_64__
#include "core/life/engine/kernel/avx512.h"

#define KERNEL_NAME KERNEL_AVX512
#define KERNEL_TARGET __attribute__((target("avx512f,avx512bw")))

typedef char Bytes __attribute__((vector_size(64)));

#ifdef __clang__
#define LOOK_UP_NIBBLES(table, at) ((Lanes)__builtin_ia32_pshufb512((Bytes)(table), (Bytes)(at)))
#else
#define LOOK_UP_NIBBLES(table, at) \
    ((Lanes)__builtin_ia32_pshufb512_mask((Bytes)(table), (Bytes)(at), (Bytes){0}, UINT64_MAX))
#endif

#include "core/life/engine/kernel/kernel_body.h"
#endif
