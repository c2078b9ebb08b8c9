/* Swapping the axes of a bitmap is a transpose, done in tiles of 512 by 512 cells so that each cache line is
 * read once and written once. The reversals that may follow it cost nothing: they are the order in which rows
 * are read and written. */
#include "core/grid/turn.h"

#include "core/grid/bit_row.h"

#include <string.h>

enum { TILE_WORDS = 8, TILE_SIDE = 64 * TILE_WORDS };

/* One row of a tile. Its lanes belong to eight blocks of 64 by 64, which are transposed side by side. */
typedef uint64_t TileRow __attribute__((vector_size(8 * TILE_WORDS)));

/* Swaps the off-diagonal halves of every block, then of every quarter of it, down to single cells. */
static void transpose_blocks(TileRow rows[64]) {
    uint64_t mask = UINT32_MAX;
    for (int32_t half = 32; half > 0; half /= 2, mask ^= mask << half) {
        for (int32_t y = 0; y < 64; y = (y + half + 1) & ~half) {
            const TileRow differing = (rows[y] >> half ^ rows[y + half]) & mask;
            rows[y] ^= differing << half;
            rows[y + half] ^= differing;
        }
    }
}

static void load_tile(const BitGrid *source, Cell corner, bool bottom_up, TileRow tile[TILE_SIDE]) {
    const size_t first = (size_t)corner.x / 64;
    const size_t words = MIN((size_t)TILE_WORDS, source->stride - first);
    const int32_t rows = MIN(TILE_SIDE, source->height - corner.y);
    memset(tile, 0, (size_t)((rows + 63) & ~63) * sizeof *tile);
    for (int32_t y = 0; y < rows; y++) {
        const int32_t from = bottom_up ? source->height - 1 - (corner.y + y) : corner.y + y;
        memcpy(&tile[y], bit_grid_row(source, from) + first, words * sizeof(uint64_t));
    }
    for (int32_t y = 0; y < rows; y += 64) {
        transpose_blocks(&tile[y]);
    }
}

/* Each block is transposed already; this moves it across the tile's diagonal. */
static void store_tile(const TileRow tile[TILE_SIDE], Cell corner, bool bottom_up, BitGrid *turned) {
    const size_t first = (size_t)corner.x / 64;
    const size_t words = MIN((size_t)TILE_WORDS, turned->stride - first);
    const int32_t rows = MIN(TILE_SIDE, turned->height - corner.y);
    for (int32_t y = 0; y < rows; y++) {
        const int32_t to = bottom_up ? turned->height - 1 - (corner.y + y) : corner.y + y;
        uint64_t *row = bit_grid_row(turned, to) + first;
        for (size_t word = 0; word < words; word++) {
            row[word] = tile[64 * word + (size_t)y % 64][y / 64];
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
        mirrored[i] = __builtin_bswap64(bits_mirror_each_byte(cells));
    }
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
