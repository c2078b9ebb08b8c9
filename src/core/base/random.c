#include "core/base/random.h"

static uint64_t split_mix(uint64_t *state) {
    uint64_t value = *state += 0x9E3779B97F4A7C15U;
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9U;
    value = (value ^ value >> 27) * 0x94D049BB133111EBU;
    return value ^ value >> 31;
}

static uint64_t rotate_left(uint64_t value, uint32_t count) {
    return value << count | value >> (64 - count);
}

Random random_seeded(uint64_t seed) {
    Random random;
    for (size_t i = 0; i < COUNT_OF(random.state); i++) {
        random.state[i] = split_mix(&seed);
    }
    return random;
}

Random random_stream(uint64_t seed, uint64_t index) {
    uint64_t mixed = split_mix(&seed) ^ index;
    return random_seeded(split_mix(&mixed));
}

uint64_t random_next(Random *random) {
    uint64_t *state = random->state;
    const uint64_t result = rotate_left(state[1] * 5, 7) * 9;
    const uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = rotate_left(state[3], 45);
    return result;
}

uint64_t random_below(Random *random, uint64_t bound) {
    Uint128 product = (Uint128)random_next(random) * bound;
    /* The lowest 2^64 mod bound fractions would favour some results. */
    while ((uint64_t)product < bound && (uint64_t)product < -bound % bound) {
        product = (Uint128)random_next(random) * bound;
    }
    return (uint64_t)(product >> 64);
}
