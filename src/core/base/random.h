/* Seeded random numbers: xoshiro256**, seeded through SplitMix64. A seed fixes a classic Minesweeper board in
 * every release, so these sequences must never change. */
#pragma once

#include "core/base/numbers.h"

typedef struct Random {
    uint64_t state[4];
} Random;

Random random_seeded(uint64_t seed);
/* The `index`th of a seed's independent sequences, so that work split over threads repeats. */
Random random_stream(uint64_t seed, uint64_t index);

uint64_t random_next(Random *random);
/* Uniform in [0, bound); `bound` is positive. */
uint64_t random_below(Random *random, uint64_t bound);
