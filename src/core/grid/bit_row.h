/* One row of a BitGrid, read at any offset, and as the bytes that files and displays use. */
#pragma once

#include "core/grid/bit_grid.h"

/* Which bit of a byte holds the first of its eight cells. */
typedef enum BitOrder { BIT_ORDER_HIGH_FIRST, BIT_ORDER_LOW_FIRST } BitOrder;

static inline size_t bit_row_byte_count(int32_t width) {
    return ((size_t)width + 7) / 8;
}

/* Both take `bit_row_byte_count` bytes. Bits past the width are ignored, and written as zero. */
void bit_row_from_bytes(BitGrid *grid, int32_t y, const uint8_t *bytes, BitOrder order);
void bit_row_to_bytes(const BitGrid *grid, int32_t y, uint8_t *bytes, BitOrder order);

/* The 64 cells from (x, y) rightwards. Those beyond either end of the row are clear. */
static inline uint64_t bit_row_window(const BitGrid *grid, int64_t x, int32_t y) {
    const uint64_t *row = bit_grid_row(grid, y);
    const size_t word = (size_t)floor_divide(x, 64); /* a negative one wraps, and so lies outside */
    const int64_t shift = floor_modulo(x, 64);
    const uint64_t low = word < grid->stride ? row[word] : 0;
    const uint64_t high = word + 1 < grid->stride ? row[word + 1] : 0;
    return low >> shift | high << 1 << (63 - shift);
}

/* Sets those of the 16 cells from (x, y) rightwards that are set in `cells`. At least one lies in the row. */
static inline void bit_row_add(BitGrid *grid, int32_t x, int32_t y, uint16_t cells) {
    uint64_t *row = bit_grid_row(grid, y);
    const uint64_t inside = grid->width - x < 16 ? cells & ((1U << (grid->width - x)) - 1) : cells;
    if (x < 0) {
        row[0] |= inside >> -x;
        return;
    }
    const size_t word = (size_t)x / 64;
    row[word] |= inside << x % 64;
    if (x % 64 > 64 - 16 && word + 1 < grid->stride) {
        row[word + 1] |= inside >> (64 - x % 64);
    }
}

/* Copies `count` bytes, reversing the bits of each. `target` may be `source`. */
void bits_mirror_each_byte(void *target, const void *source, size_t count);
