/* Looking up every byte of a vector in a small table, with whatever the processor has for that. */
#pragma once

#include "core/life/engine/kernel/lanes.h"

#ifndef CHOOSE_BY_SIGN
#define CHOOSE_BY_SIGN(test, if_set, if_clear) choose((Lanes)((SignedBytes)(test) < 0), if_set, if_clear)
#endif

#define FROM_PAIR(lane) pair[(lane) % 2]

KERNEL_INLINE Lanes repeat_pair(WordPair pair) {
#ifdef REPEAT_PAIR
    return REPEAT_PAIR(pair);
#else
    return (Lanes){EACH_LANE(FROM_PAIR)};
#endif
}

/* Every byte of `at` is within the table. */
KERNEL_INLINE Lanes look_up_nibbles(const uint8_t table[LOOK_UP_SIZE], Lanes at) {
#ifdef LOOK_UP_NIBBLES
    WordPair pair;
    memcpy(&pair, table, sizeof pair);
    return LOOK_UP_NIBBLES(repeat_pair(pair), at);
#else
    uint8_t bytes[sizeof at];
    lanes_store(bytes, at);
    for (size_t i = 0; i < sizeof at; i++) {
        bytes[i] = table[bytes[i]];
    }
    return lanes_load(bytes);
#endif
}
