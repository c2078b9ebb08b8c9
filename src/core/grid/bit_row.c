#include "core/grid/bit_row.h"

#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__,
               "a row's bytes are taken to lie in the order of its cells");

typedef uint64_t WordPair __attribute__((vector_size(16)));

static inline void mirror_some(uint8_t *target, const uint8_t *source, size_t count) {
    WordPair bits = {0};
    memcpy(&bits, source, count);
    bits = (bits & 0x5555555555555555) << 1 | (bits >> 1 & 0x5555555555555555);
    bits = (bits & 0x3333333333333333) << 2 | (bits >> 2 & 0x3333333333333333);
    bits = (bits & 0x0F0F0F0F0F0F0F0F) << 4 | (bits >> 4 & 0x0F0F0F0F0F0F0F0F);
    memcpy(target, &bits, count);
}

void bits_mirror_each_byte(void *target, const void *source, size_t count) {
    const size_t whole = count - count % sizeof(WordPair);
    for (size_t i = 0; i < whole; i += sizeof(WordPair)) {
        mirror_some((uint8_t *)target + i, (const uint8_t *)source + i, sizeof(WordPair));
    }
    mirror_some((uint8_t *)target + whole, (const uint8_t *)source + whole, count % sizeof(WordPair));
}

static void copy_bytes(void *target, const void *source, size_t count, BitOrder order) {
    if (order == BIT_ORDER_HIGH_FIRST) {
        bits_mirror_each_byte(target, source, count);
    } else {
        memcpy(target, source, count);
    }
}

void bit_row_from_bytes(BitGrid *grid, int32_t y, const uint8_t *bytes, BitOrder order) {
    if (grid->width > 0) {
        uint64_t *row = bit_grid_row(grid, y);
        copy_bytes(row, bytes, bit_row_byte_count(grid->width), order);
        row[grid->stride - 1] &= bit_grid_last_word_mask(grid);
    }
}

void bit_row_to_bytes(const BitGrid *grid, int32_t y, uint8_t *bytes, BitOrder order) {
    copy_bytes(bytes, bit_grid_row(grid, y), bit_row_byte_count(grid->width), order);
}
