/* A vector of LANES 64-bit words, and the few things that the kernel does with one besides arithmetic. */
#pragma once

#include "core/life/engine/kernel/kernel.h"

#include <string.h>

#ifndef KERNEL_TARGET
#define KERNEL_TARGET
#endif
#define KERNEL_FUNCTION KERNEL_TARGET static
#define KERNEL_INLINE KERNEL_TARGET __attribute__((always_inline)) static inline

#ifndef GATE
#define GATE(formula, a, b, c) formula(a, b, c)
#endif

typedef uint64_t Lanes __attribute__((vector_size(LANES * sizeof(uint64_t))));
typedef uint64_t WordPair __attribute__((vector_size(2 * sizeof(uint64_t))));
typedef uint8_t States __attribute__((vector_size(sizeof(Lanes))));
typedef int8_t SignedBytes __attribute__((vector_size(sizeof(Lanes))));

/* A list of `formula(lane)` for every lane. */
#if LANES == 2
#define EACH_LANE(formula) formula(0), formula(1)
#elif LANES == 4
#define EACH_LANE(formula) formula(0), formula(1), formula(2), formula(3)
#else
#define EACH_LANE(formula) \
    formula(0), formula(1), formula(2), formula(3), formula(4), formula(5), formula(6), formula(7)
#endif

/* Each lane takes the one that `source` names, counting through `a` and on through `b`. */
#define SHUFFLE(a, b, source) SHUFFLE_AS(Lanes, a, b, EACH_LANE(source))
#ifdef __clang__
#define SHUFFLE_AS(Type, a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE_AS(Type, a, b, ...) __builtin_shuffle(a, b, (Type){__VA_ARGS__})
#endif

#define FROM_PREVIOUS(lane) (((lane) + LANES - 1) % LANES)
#define FROM_NEXT(lane) (((lane) + 1) % LANES)
#define FROM_EVEN(lane) (2 * (lane))
#define FROM_ODD(lane) (2 * (lane) + 1)
#define ZIP_LOW(lane) ((lane) / 2 + (lane) % 2 * LANES)
#define ZIP_HIGH(lane) (ZIP_LOW(lane) + LANES / 2)

KERNEL_INLINE Lanes lanes_load(const void *words) {
    Lanes lanes;
    memcpy(&lanes, words, sizeof lanes);
    return lanes;
}

KERNEL_INLINE void lanes_store(void *words, Lanes lanes) {
    memcpy(words, &lanes, sizeof lanes);
}

KERNEL_INLINE Lanes lanes_filled(uint64_t word) {
    return (Lanes){0} | word;
}

KERNEL_INLINE Lanes each_byte(uint8_t byte) {
    return lanes_filled((uint64_t)0x0101010101010101 * byte);
}

#define LANE_BIT(lane) ((uint64_t)1 << (lane))

/* Each lane that is not zero becomes the bit of its own number. */
KERNEL_INLINE Lanes lanes_marked(Lanes lanes) {
    return (Lanes)(lanes != 0) & (Lanes){EACH_LANE(LANE_BIT)};
}

/* The bits that are set in any lane. */
KERNEL_INLINE uint64_t lanes_union(Lanes lanes) {
    UNROLLED for (int32_t width = LANES; width > 1; width /= 2) {
        lanes = SHUFFLE(lanes, lanes, FROM_EVEN) | SHUFFLE(lanes, lanes, FROM_ODD);
    }
    return lanes[0];
}

#define CHOICE(if_clear, if_set, test) ((if_clear) ^ (((if_clear) ^ (if_set)) & (test)))

KERNEL_INLINE Lanes choose(Lanes test, Lanes if_set, Lanes if_clear) {
    return GATE(CHOICE, if_clear, if_set, test);
}
