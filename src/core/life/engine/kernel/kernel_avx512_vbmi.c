/* VBMI looks bytes up in a table, which makes every rule about as fast as the simplest diagram. */
#include "core/life/engine/kernel/kernel.h"

#ifdef __x86_64__
#include "core/life/engine/kernel/avx512.h"

#include <immintrin.h>

#define KERNEL_NAME KERNEL_AVX512_VBMI
#define KERNEL_TARGET __attribute__((target("avx512f,avx512bw,avx512vbmi")))
#define LOOK_UP_BYTES(table, at) ((Lanes)_mm512_permutexvar_epi8((__m512i)(at), (__m512i)(table)))
#define ADD_WHERE_SHARED(sum, more, a, b)                                                           \
    ((Lanes)_mm512_mask_add_epi8((__m512i)(sum), _mm512_test_epi8_mask((__m512i)(a), (__m512i)(b)), \
                                 (__m512i)(sum), (__m512i)(more)))

#include "core/life/engine/kernel/kernel_body.h"
#endif
