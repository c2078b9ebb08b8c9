/* A list of cells. A zeroed one is empty and ready. As in a Buffer, running out of memory is sticky. */
#pragma once

#include "core/grid/bit_grid.h"

typedef struct MineCells {
    Cell *items;
    size_t count;
    size_t capacity;
    bool failed;
} MineCells;

void mine_cells_add(MineCells *cells, Cell cell);
/* Puts them in reading order, and drops repeats. */
void mine_cells_sort(MineCells *cells);
void mine_cells_free(MineCells *cells);
