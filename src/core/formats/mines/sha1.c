#include "core/formats/mines/sha1.h"

#include <string.h>

enum { BLOCK_SIZE = 64, LENGTH_SIZE = 8, ROUNDS = 80, STATE_WORDS = 5 };

static uint32_t rotated(uint32_t word, int32_t count) {
    return word << count | word >> (32 - count);
}

/* The round's function of three words, plus its constant. */
static uint32_t mixed(size_t round, uint32_t b, uint32_t c, uint32_t d) {
    switch (round / 20) {
    case 0: return ((b & c) | (~b & d)) + 0x5A827999U;
    case 1: return (b ^ c ^ d) + 0x6ED9EBA1U;
    case 2: return ((b & c) | (b & d) | (c & d)) + 0x8F1BBCDCU;
    default: return (b ^ c ^ d) + 0xCA62C1D6U;
    }
}

static void add_block(uint32_t state[STATE_WORDS], const uint8_t block[BLOCK_SIZE]) {
    uint32_t words[ROUNDS] = {0};
    for (size_t i = 0; i < BLOCK_SIZE; i++) {
        words[i / 4] = words[i / 4] << 8 | block[i];
    }
    for (size_t i = BLOCK_SIZE / 4; i < ROUNDS; i++) {
        words[i] = rotated(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
    }
    uint32_t v[STATE_WORDS];
    memcpy(v, state, sizeof v);
    for (size_t i = 0; i < ROUNDS; i++) {
        const uint32_t next[STATE_WORDS] = {rotated(v[0], 5) + mixed(i, v[1], v[2], v[3]) + v[4] + words[i],
                                            v[0], rotated(v[1], 30), v[2], v[3]};
        memcpy(v, next, sizeof v);
    }
    for (size_t i = 0; i < STATE_WORDS; i++) {
        state[i] += v[i];
    }
}

void sha1(Span bytes, uint8_t digest[SHA1_SIZE]) {
    uint32_t state[STATE_WORDS] = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
    const size_t padded = (bytes.size + LENGTH_SIZE) / BLOCK_SIZE * BLOCK_SIZE + BLOCK_SIZE;
    uint8_t block[BLOCK_SIZE];
    for (size_t i = 0; i < padded; i++) {
        const size_t left = padded - 1 - i;
        const uint64_t padding =
            left < LENGTH_SIZE ? (uint64_t)bytes.size * 8 >> 8 * left : (uint64_t)(i == bytes.size) << 7;
        block[i % BLOCK_SIZE] = i < bytes.size ? (uint8_t)bytes.data[i] : (uint8_t)padding;
        if (left % BLOCK_SIZE == 0) {
            add_block(state, block);
        }
    }
    for (size_t i = 0; i < SHA1_SIZE; i++) {
        digest[i] = (uint8_t)(state[i / 4] >> (24 - i % 4 * 8));
    }
}
