#include "core/mines/game/cells.h"

#include <stdlib.h>

void mine_cells_add(MineCells *cells, Cell cell) {
    if (ARRAY_RESERVE(cells->items, cells->capacity, cells->count + 1)) {
        cells->items[cells->count++] = cell;
    } else {
        cells->failed = true;
    }
}

static int compare_cells(const void *left, const void *right) {
    const Cell *first = left;
    const Cell *second = right;
    return first->y != second->y ? first->y - second->y : first->x - second->x;
}

void mine_cells_sort(MineCells *cells) {
    if (cells->count == 0) {
        return;
    }
    qsort(cells->items, cells->count, sizeof *cells->items, compare_cells);
    size_t kept = 1;
    for (size_t i = 1; i < cells->count; i++) {
        if (!cell_equals(cells->items[i], cells->items[kept - 1])) {
            cells->items[kept++] = cells->items[i];
        }
    }
    cells->count = kept;
}

void mine_cells_free(MineCells *cells) {
    free(cells->items);
    *cells = (MineCells){0};
}
