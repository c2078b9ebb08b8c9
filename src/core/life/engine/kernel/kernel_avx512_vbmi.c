/* VBMI looks bytes up in a table of 64, which makes any rule fast without skipping rows. */
#include "core/life/engine/kernel/kernel.h"

#ifdef __x86_64__
#include "core/life/engine/kernel/avx512.h"

#define KERNEL_NAME KERNEL_AVX512_VBMI
#define KERNEL_TARGET __attribute__((target("avx512f,avx512bw,avx512vbmi")))
#ifdef __clang__
#define LOOK_UP_BYTES(table, at) ((Lanes)__builtin_ia32_permvarqi512((Bytes)(table), (Bytes)(at)))
#define ADD_WHERE_SHARED(sum, more, a, b) \
    ((Lanes)((Bytes)(sum) + ((Bytes)(more) & (Bytes)((Bytes)((a) & (b)) != 0))))
#else
#define LOOK_UP_BYTES(table, at) ((Lanes)__builtin_shuffle((Bytes)(table), (Bytes)(at)))
#define ADD_WHERE_SHARED(sum, more, a, b)                                           \
    ((Lanes)__builtin_ia32_paddb512_mask((Bytes)(sum), (Bytes)(more), (Bytes)(sum), \
                                         __builtin_ia32_ptestmb512((Bytes)(a), (Bytes)(b), UINT64_MAX)))
#endif

#include "core/life/engine/kernel/kernel_body.h"
#endif
