/* Swapping the axes of a bitmap is a transpose, done in tiles of 512 by 512 cells so that each cache line is
 * read once and written once. The reversals that may follow it cost nothing: they are the order in which rows
 * are read and written. */
#include "core/grid/turn.h"

#include "core/grid/bit_row.h"

#include <string.h>

enum { TILE_WORDS = 8, TILE_SIDE = 64 * TILE_WORDS, PREFETCH_ROWS = 16 };

/* The same row of two neighbouring blocks of 64 by 64 cells, which are transposed side by side. */
typedef uint64_t Lanes __attribute__((vector_size(16)));

/* A cache line. */
typedef union TileRow {
    uint64_t words[TILE_WORDS];
    Lanes lanes[TILE_WORDS / 2];
} TileRow;

/* In every square of side 2 * `half`, swaps the top right quarter with the bottom left. */
static inline void swap_quarters(Lanes *top, Lanes *bottom, int32_t half) {
    const uint64_t left_halves = UINT64_MAX / (((uint64_t)1 << half) + 1);
    const Lanes differing = (*top >> half ^ *bottom) & left_halves;
    *top ^= differing << half;
    *bottom ^= differing;
}

/* Three of a transpose's six rounds, on eight rows that lie `gap` apart and stay in registers. */
static inline __attribute__((always_inline)) void swap_rounds(TileRow *rows, size_t lane, int32_t gap) {
    Lanes held[8];
#pragma GCC unroll 8
    for (int32_t i = 0; i < 8; i++) {
        held[i] = rows[i * gap].lanes[lane];
    }
#pragma GCC unroll 12
    for (int32_t swap = 0; swap < 12; swap++) {
        const int32_t apart = 4 >> swap / 4;
        const int32_t top = swap % 4 / apart * 2 * apart + swap % apart;
        swap_quarters(&held[top], &held[top + apart], apart * gap);
    }
#pragma GCC unroll 8
    for (int32_t i = 0; i < 8; i++) {
        rows[i * gap].lanes[lane] = held[i];
    }
}

static void transpose_blocks(TileRow rows[64]) {
    for (size_t lane = 0; lane < COUNT_OF(rows->lanes); lane++) {
        for (int32_t y = 0; y < 8; y++) {
            swap_rounds(rows + y, lane, 8);
        }
        for (int32_t y = 0; y < 64; y += 8) {
            swap_rounds(rows + y, lane, 1);
        }
    }
}

/* The tile's part of its row `y`. A tile's rows lie far apart, where the processor would not look ahead. */
static inline uint64_t *tile_row_in(const BitGrid *grid, Cell corner, int32_t y, bool bottom_up) {
    const int32_t row = corner.y + y;
    const int32_t ahead = row + MIN(PREFETCH_ROWS, grid->height - 1 - row);
    const uint64_t *next = bit_grid_row(grid, bottom_up ? grid->height - 1 - ahead : ahead) + corner.x / 64;
    __builtin_prefetch(next);
    __builtin_prefetch(next + MIN(TILE_WORDS - 1, (grid->width - corner.x) / 64));
    return bit_grid_row(grid, bottom_up ? grid->height - 1 - row : row) + corner.x / 64;
}

static void load_tile(const BitGrid *source, Cell corner, bool bottom_up, TileRow tile[TILE_SIDE]) {
    const size_t words = MIN((size_t)TILE_WORDS, source->stride - (size_t)corner.x / 64);
    const int32_t rows = MIN(TILE_SIDE, source->height - corner.y);
    for (int32_t y = 0; y < ((rows + 63) & ~63); y++) {
        if (y < rows && words == TILE_WORDS) {
            memcpy(&tile[y], tile_row_in(source, corner, y, bottom_up), sizeof *tile);
        } else {
            tile[y] = (TileRow){0};
            if (y < rows) {
                memcpy(&tile[y], tile_row_in(source, corner, y, bottom_up), words * sizeof(uint64_t));
            }
        }
        if (y % 64 == 63) {
            transpose_blocks(&tile[y - 63]);
        }
    }
}

/* Each block is transposed already; this moves it across the tile's diagonal. */
static void store_tile(const TileRow tile[TILE_SIDE], Cell corner, bool bottom_up, BitGrid *turned) {
    const size_t words = MIN((size_t)TILE_WORDS, turned->stride - (size_t)corner.x / 64);
    const int32_t rows = MIN(TILE_SIDE, turned->height - corner.y);
    for (int32_t y = 0; y < rows; y++) {
        uint64_t *row = tile_row_in(turned, corner, y, bottom_up);
        for (size_t word = 0; word < words; word++) {
            row[word] = tile[64 * word + (size_t)y % 64].words[y / 64];
        }
    }
}

static void turn_swapping_axes(const BitGrid *source, OrientationSteps steps, BitGrid *turned) {
    TileRow tile[TILE_SIDE];
    for (int64_t x = 0; x < source->width; x += TILE_SIDE) {
        for (int64_t y = 0; y < source->height; y += TILE_SIDE) {
            load_tile(source, (Cell){(int32_t)x, (int32_t)y}, steps.reverse_x, tile);
            store_tile(tile, (Cell){(int32_t)y, (int32_t)x}, steps.reverse_y, turned);
        }
    }
}

static void mirror_row(const BitGrid *source, int32_t y, uint64_t *mirrored) {
    for (size_t i = 0; i < source->stride; i++) {
        const uint64_t cells = bit_row_window(source, source->width - 64 * (int64_t)(i + 1), y);
        mirrored[i] = __builtin_bswap64(cells);
    }
    bits_mirror_each_byte(mirrored, mirrored, source->stride * sizeof *mirrored);
}

static void turn_keeping_axes(const BitGrid *source, OrientationSteps steps, BitGrid *turned) {
    for (int32_t y = 0; y < source->height; y++) {
        uint64_t *row = bit_grid_row(turned, steps.reverse_y ? source->height - 1 - y : y);
        if (steps.reverse_x) {
            mirror_row(source, y, row);
        } else {
            memcpy(row, bit_grid_row(source, y), source->stride * sizeof *row);
        }
    }
}

bool bit_grid_turn(const BitGrid *source, Orientation orientation, BitGrid *turned, Error *error) {
    const OrientationSteps steps = orientation_steps(orientation);
    if (!bit_grid_create(turned, steps.swap_axes ? source->height : source->width,
                         steps.swap_axes ? source->width : source->height, error)) {
        return false;
    }
    (steps.swap_axes ? turn_swapping_axes : turn_keeping_axes)(source, steps, turned);
    return true;
}

bool value_grid_turn(const ValueGrid *source, Orientation orientation, ValueGrid *turned, Error *error) {
    const bool swap_axes = orientation_steps(orientation).swap_axes;
    if (!value_grid_create(turned, swap_axes ? source->height : source->width,
                           swap_axes ? source->width : source->height, error)) {
        return false;
    }
    for (int32_t y = 0; y < source->height; y++) {
        for (int32_t x = 0; x < source->width; x++) {
            const Cell to = orientation_map(orientation, (Cell){x, y}, source->width, source->height);
            value_grid_row(turned, to.y)[to.x] = value_grid_row(source, y)[x];
        }
    }
    return true;
}
