/* A rectangle of bits, packed 64 to a word.
 *
 * Cell (x, y) is bit x % 64 of word x / 64 in row y, so the leftmost cell is the lowest bit. Bits past the
 * width are always zero, which lets whole words be counted and compared. */
#pragma once

#include "core/base/error.h"

/* x is the column and grows to the right; y is the row and grows down. */
typedef struct Cell {
    int32_t x;
    int32_t y;
} Cell;

/* A zeroed BitGrid is empty, 0 by 0. */
typedef struct BitGrid {
    int32_t width;
    int32_t height;
    size_t stride; /* words per row */
    uint64_t *words;
} BitGrid;

/* All clear. Neither side is negative; callers hold them to their own limits. */
bool bit_grid_create(BitGrid *grid, int32_t width, int32_t height, Error *error);
bool bit_grid_copy(const BitGrid *source, BitGrid *copy, Error *error);
void bit_grid_free(BitGrid *grid);

bool bit_grid_equals(const BitGrid *left, const BitGrid *right);
int64_t bit_grid_population(const BitGrid *grid);

static inline bool cell_equals(Cell left, Cell right) {
    return left.x == right.x && left.y == right.y;
}

static inline bool bit_grid_contains(const BitGrid *grid, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && x < grid->width && y < grid->height;
}

static inline uint64_t *bit_grid_row(const BitGrid *grid, int32_t y) {
    return grid->words + (size_t)y * grid->stride;
}

/* The bits of a row's last word that lie inside the grid. */
static inline uint64_t bit_grid_last_word_mask(const BitGrid *grid) {
    return UINT64_MAX >> (-(uint32_t)grid->width & 63);
}

static inline bool bit_grid_get(const BitGrid *grid, int32_t x, int32_t y) {
    return bit_grid_row(grid, y)[x >> 6] >> (x & 63) & 1;
}

static inline void bit_grid_set(BitGrid *grid, int32_t x, int32_t y, bool value) {
    uint64_t *word = &bit_grid_row(grid, y)[x >> 6];
    *word = (*word & ~((uint64_t)1 << (x & 63))) | (uint64_t)value << (x & 63);
}
