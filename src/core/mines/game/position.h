/* What a Minesweeper player sees: numbers, hidden cells, flags and the mine count. It holds no layout, so
 * nothing that is given a position can cheat. */
#pragma once

#include "core/grid/neighbours.h"
#include "core/mines/game/board.h"

/* An open cell is its number, from 0 to MINE_TILE_EIGHT. */
typedef enum MineTile {
    MINE_TILE_EIGHT = 8,
    MINE_TILE_HIDDEN,
    MINE_TILE_FLAGGED, /* hidden too, and not trusted */
} MineTile;

/* A zeroed MinePosition is empty, and may be freed. */
typedef struct MinePosition {
    MineSize size;  /* its mines are those of the whole board, flagged or not */
    uint8_t *tiles; /* a MineTile per cell, row by row */
} MinePosition;

/* All hidden. */
bool mine_position_create(MinePosition *position, MineSize size, Error *error);
bool mine_position_copy(const MinePosition *source, MinePosition *copy, Error *error);
void mine_position_free(MinePosition *position);

/* The neighbours of a cell that show `tile`. */
Neighbours mine_position_around(const MinePosition *position, Cell cell, MineTile tile);
/* Neither it nor a neighbour is open. All such cells have the same odds. */
bool mine_position_is_far(const MinePosition *position, Cell cell);

static inline bool mine_tile_is_open(MineTile tile) {
    return tile <= MINE_TILE_EIGHT;
}

static inline MineTile mine_position_at(const MinePosition *position, Cell cell) {
    return (MineTile)position->tiles[mine_size_index(position->size, cell)];
}

static inline void mine_position_set(MinePosition *position, Cell cell, MineTile tile) {
    position->tiles[mine_size_index(position->size, cell)] = (uint8_t)tile;
}
