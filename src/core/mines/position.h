/* What a Minesweeper player sees: numbers, hidden cells, flags and the mine count. It holds no layout, so
 * nothing that is given a position can cheat. */
#pragma once

#include "core/grid/bit_grid.h"

/* An open cell is its number, from 0 to MINE_TILE_EIGHT. */
typedef enum MineTile {
    MINE_TILE_EIGHT = 8,
    MINE_TILE_HIDDEN,
    MINE_TILE_FLAGGED, /* hidden too, and not trusted */
} MineTile;

/* A zeroed MinePosition is empty, and may be freed. */
typedef struct MinePosition {
    int32_t width;
    int32_t height;
    int32_t mines;  /* on the whole board, flagged or not */
    uint8_t *tiles; /* a MineTile per cell, row by row */
} MinePosition;

/* All hidden. Refuses a side past the limit, and more mines than cells. */
bool mine_position_create(MinePosition *position, int64_t width, int64_t height, int64_t mines, Error *error);
bool mine_position_copy(const MinePosition *source, MinePosition *copy, Error *error);
void mine_position_free(MinePosition *position);

static inline bool mine_tile_is_open(MineTile tile) {
    return tile <= MINE_TILE_EIGHT;
}

static inline size_t mine_position_area(const MinePosition *position) {
    return (size_t)position->width * (size_t)position->height;
}

static inline MineTile mine_position_at(const MinePosition *position, Cell cell) {
    return (MineTile)position->tiles[cell.y * position->width + cell.x];
}

static inline void mine_position_set(MinePosition *position, Cell cell, MineTile tile) {
    position->tiles[cell.y * position->width + cell.x] = (uint8_t)tile;
}
