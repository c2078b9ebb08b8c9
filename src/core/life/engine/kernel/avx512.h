/* What the two AVX-512 kernels share. */
#pragma once

#include <stdint.h>

#define KERNEL_WORK 20
#define LANES 8

/* One instruction computes any formula of three inputs. Applied to these constants, a formula yields its own
 * truth table. */
#define GATE(formula, a, b, c)                                                                     \
    ((Lanes)__builtin_ia32_pternlogq512_mask((SignedLanes)(a), (SignedLanes)(b), (SignedLanes)(c), \
                                             formula(0xF0, 0xCC, 0xAA) & 0xFF, 0xFF))
typedef long long SignedLanes __attribute__((vector_size(64)));

typedef char Bytes __attribute__((vector_size(64)));

#ifdef __clang__
#define LOOK_UP_NIBBLES(table, at) ((Lanes)__builtin_ia32_pshufb512((Bytes)(table), (Bytes)(at)))
#else
#define LOOK_UP_NIBBLES(table, at) \
    ((Lanes)__builtin_ia32_pshufb512_mask((Bytes)(table), (Bytes)(at), (Bytes){0}, UINT64_MAX))

/* GCC would build this vector on the stack, and the load would then wait for four stores. */
typedef int32_t FourInts __attribute__((vector_size(16)));
typedef int32_t SixteenInts __attribute__((vector_size(64)));
#define REPEAT_PAIR(pair) \
    ((Lanes)__builtin_ia32_broadcasti32x4_512((FourInts)(pair), (SixteenInts){0}, UINT16_MAX))
#endif
