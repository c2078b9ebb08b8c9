/* What the two AVX-512 kernels share. */
#pragma once

#define KERNEL_WORK 20
#define LANES 8

/* One instruction computes any formula of three inputs. Applied to these constants, a formula yields its own
 * truth table. */
#define GATE(formula, a, b, c)                                                                     \
    ((Lanes)__builtin_ia32_pternlogq512_mask((SignedLanes)(a), (SignedLanes)(b), (SignedLanes)(c), \
                                             formula(0xF0, 0xCC, 0xAA) & 0xFF, 0xFF))
typedef long long SignedLanes __attribute__((vector_size(64)));
