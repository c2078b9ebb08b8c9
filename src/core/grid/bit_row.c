#include "core/grid/bit_row.h"

#include <string.h>

/* Between a word of cells and the word whose bytes in memory hold them. It is its own inverse. */
static uint64_t reorder(uint64_t word, BitOrder order) {
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    return order == BIT_ORDER_HIGH_FIRST ? bits_mirror_each_byte(word) : word;
}

void bit_row_from_bytes(BitGrid *grid, int32_t y, const uint8_t *bytes, BitOrder order) {
    const size_t stride = grid->stride;
    if (stride == 0) {
        return;
    }
    uint64_t *row = bit_grid_row(grid, y);
    memcpy(row, bytes, bit_row_byte_count(grid->width));
    for (size_t i = 0; i < stride; i++) {
        row[i] = reorder(row[i], order);
    }
    row[stride - 1] &= bit_grid_last_word_mask(grid);
}

void bit_row_to_bytes(const BitGrid *grid, int32_t y, uint8_t *bytes, BitOrder order) {
    const uint64_t *row = bit_grid_row(grid, y);
    const size_t count = bit_row_byte_count(grid->width);
    for (size_t i = 0; i < count / 8; i++) {
        const uint64_t word = reorder(row[i], order);
        memcpy(bytes + 8 * i, &word, 8);
    }
    if (count % 8 > 0) {
        const uint64_t word = reorder(row[count / 8], order);
        memcpy(bytes + count - count % 8, &word, count % 8);
    }
}
