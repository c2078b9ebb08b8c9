#include "core/mines/solver/deduce/solver_grid.h"

#include <stdlib.h>
#include <string.h>

typedef struct GridTable {
    struct GridTable *older;
    max_align_t items[];
} GridTable;

void *solver_grid_table(SolverGrid *grid, size_t item_size, bool zeroed) {
    const size_t size = sizeof(GridTable) + (size_t)grid->index_count * item_size;
    GridTable *table = zeroed ? calloc(1, size) : malloc(size);
    if (!table) {
        grid->failed = true;
        return NULL;
    }
    table->older = grid->tables;
    grid->tables = table;
    return table->items;
}

bool solver_grid_create(SolverGrid *grid, MineSize size) {
    const int32_t stride = size.width + 2;
    *grid = (SolverGrid){.size = size, .stride = stride, .index_count = stride * (size.height + 2)};
    for (int32_t bit = 0; bit < MASK_BITS; bit++) {
        grid->offsets[bit] = (bit / MASK_SIDE - MASK_REACH) * stride + bit % MASK_SIDE - MASK_REACH;
    }
    grid->cells = GRID_TABLE(grid, SolverCell);
    if (grid->cells) {
        solver_grid_clear(grid);
    }
    return grid->cells != NULL;
}

static CellMask neighbours_on_board(MineSize size, Cell cell) {
    const CellMask centre = mask_of(MASK_CENTRE);
    const CellMask row =
        centre | (cell.x > 0 ? centre >> 1 : 0) | (cell.x + 1 < size.width ? centre << 1 : 0);
    const CellMask above = cell.y > 0 ? row >> MASK_SIDE : 0;
    const CellMask below = cell.y + 1 < size.height ? row << MASK_SIDE : 0;
    return above | (row ^ centre) | below;
}

void solver_grid_clear(SolverGrid *grid) {
    memset(grid->cells, 0, (size_t)grid->index_count * sizeof *grid->cells);
    FOR_EACH_CELL(cell, grid->size) {
        grid->cells[cell_index(grid, cell)] =
            (SolverCell){.unknown = neighbours_on_board(grid->size, cell), .status = CELL_UNKNOWN};
    }
    grid->unknown_count = grid->size.width * grid->size.height;
    grid->mines_left = grid->size.mines;
}

void solver_grid_free(SolverGrid *grid) {
    for (GridTable *older; grid->tables; grid->tables = older) {
        older = grid->tables->older;
        free(grid->tables);
    }
}

/* `index` has become known, or unknown again, and its neighbours need `change` more mines. */
static void update_neighbours(SolverGrid *grid, CellIndex index, int32_t change) {
    for (CellMask rest = mask_neighbours(); rest;) {
        const int32_t bit = mask_take(&rest);
        SolverCell *neighbour = &grid->cells[index + grid->offsets[bit]];
        neighbour->unknown ^= mask_of(mask_opposite(bit));
        neighbour->need += change;
    }
    grid->mines_left += change;
}

void solver_grid_decide(SolverGrid *grid, CellIndex index, CellStatus status) {
    update_neighbours(grid, index, status == CELL_MINE ? -1 : 0);
    grid->cells[index].status = status;
    grid->unknown_count--;
}

void solver_grid_forget(SolverGrid *grid, CellIndex index) {
    update_neighbours(grid, index, cell_is(grid, index, CELL_MINE) ? 1 : 0);
    grid->cells[index].status = CELL_UNKNOWN;
    grid->unknown_count++;
}

void solver_grid_open(SolverGrid *grid, CellIndex index, int32_t number) {
    grid->cells[index].need += number;
    grid->cells[index].status = CELL_OPEN;
}

void solver_grid_close(SolverGrid *grid, CellIndex index) {
    grid->cells[index].need -= solver_grid_number(grid, index);
    grid->cells[index].status = CELL_SAFE;
}

CellMask solver_grid_around(const SolverGrid *grid, CellIndex index, CellStatus status) {
    CellMask found = 0;
    for (CellMask rest = mask_neighbours(); rest;) {
        const int32_t bit = mask_take(&rest);
        found |= (CellMask)cell_is(grid, index + grid->offsets[bit], status) << bit;
    }
    return found;
}

int32_t solver_grid_number(const SolverGrid *grid, CellIndex index) {
    return grid->cells[index].need + mask_size(solver_grid_around(grid, index, CELL_MINE));
}

void solver_grid_list_frontier(const SolverGrid *grid, CellIndexList *numbers) {
    numbers->count = 0;
    for (CellIndex index = 0; index < grid->index_count; index++) {
        const SolverCell *cell = &grid->cells[index];
        if (cell->status == CELL_OPEN && (cell->unknown || cell->need != 0)) {
            index_list_add(numbers, index);
        }
    }
}
