#include "core/life/engine/kernel/kernel.h"

#ifdef __x86_64__
#define KERNEL_NAME KERNEL_AVX2
#define KERNEL_WORK 36
#define KERNEL_TARGET __attribute__((target("avx2")))
#define LANES 4

typedef char Bytes __attribute__((vector_size(32)));

#define LOOK_UP_NIBBLES(table, at) ((Lanes)__builtin_ia32_pshufb256((Bytes)(table), (Bytes)(at)))
#define CHOOSE_BY_SIGN(test, if_set, if_clear) \
    ((Lanes)__builtin_ia32_pblendvb256((Bytes)(if_clear), (Bytes)(if_set), (Bytes)(test)))

#include "core/life/engine/kernel/kernel_body.h"
#endif
