#include "core/grid/neighbours.h"

/* Counting works on groups of eight cells, each in one byte of a word, the leftmost in the lowest. */
enum { GROUP = 8 };
#define EACH_BYTE UINT64_C(0x0101010101010101)

Neighbours neighbours_of(Cell cell, int32_t width, int32_t height) {
    Neighbours around = {0};
    for (int32_t y = MAX(cell.y - 1, 0); y <= MIN(cell.y + 1, height - 1); y++) {
        for (int32_t x = MAX(cell.x - 1, 0); x <= MIN(cell.x + 1, width - 1); x++) {
            if (x != cell.x || y != cell.y) {
                around.cells[around.count++] = (Cell){x, y};
            }
        }
    }
    return around;
}

/* The group that starts at column `x`, as bytes of 0 and 1. */
static inline uint64_t group_at(const uint64_t *row, int32_t x) {
    if (!row) {
        return 0;
    }
    const uint64_t bits = row[x >> 6] >> (x & 63) & 0xFF;
    const uint64_t one_bit_each = bits * EACH_BYTE & UINT64_C(0x8040201008040201);
    return (one_bit_each + 0x7F * EACH_BYTE) >> 7 & EACH_BYTE;
}

static inline uint64_t column_sums(const uint64_t *const rows[3], int32_t x, int32_t width) {
    return x < width ? group_at(rows[0], x) + group_at(rows[1], x) + group_at(rows[2], x) : 0;
}

static inline void store_bytes(uint64_t group, int32_t count, uint8_t bytes[]) {
#pragma GCC unroll 8
    for (int32_t i = 0; i < count; i++) {
        bytes[i] = (uint8_t)(group >> 8 * i);
    }
}

void neighbours_count_row(const BitGrid *grid, int32_t y, uint8_t counts[]) {
    const int32_t width = grid->width;
    const uint64_t *const rows[3] = {y > 0 ? bit_grid_row(grid, y - 1) : NULL, bit_grid_row(grid, y),
                                     y + 1 < grid->height ? bit_grid_row(grid, y + 1) : NULL};
    uint64_t left = 0;
    uint64_t here = column_sums(rows, 0, width);
    for (int32_t x = 0; x < width; x += GROUP) {
        const uint64_t right = column_sums(rows, x + GROUP, width);
        const uint64_t sums =
            (here << 8 | left >> 56) + here + (here >> 8 | right << 56) - group_at(rows[1], x);
        if (width - x >= GROUP) {
            store_bytes(sums, GROUP, counts + x);
        } else {
            store_bytes(sums, width - x, counts + x);
        }
        left = here;
        here = right;
    }
}

void neighbours_count(const BitGrid *grid, uint8_t counts[]) {
    for (int32_t y = 0; y < grid->height; y++) {
        neighbours_count_row(grid, y, counts + (size_t)y * (size_t)grid->width);
    }
}
