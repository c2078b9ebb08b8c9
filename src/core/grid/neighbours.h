/* The eight cells around a cell, and how many of them are set. */
#pragma once

#include "core/grid/bit_grid.h"

enum { NEIGHBOURS_MOST = 8 };

typedef struct Neighbours {
    Cell cells[NEIGHBOURS_MOST]; /* in reading order */
    int32_t count;
} Neighbours;

/* Those that lie inside a `width` by `height` grid. */
Neighbours neighbours_of(Cell cell, int32_t width, int32_t height);

/* Writes one count, 0 to 8, for each cell of row `y`. Everything outside the grid is clear. */
void neighbours_count_row(const BitGrid *grid, int32_t y, uint8_t counts[]);
/* The same for every row: `width * height` counts. */
void neighbours_count(const BitGrid *grid, uint8_t counts[]);
