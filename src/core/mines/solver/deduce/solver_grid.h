/* The solver's own grid: a position, and what has been worked out about it.
 *
 * Cells are numbered row by row inside a border one cell wide, so that every cell has eight neighbours. Each
 * cell keeps a summary of its neighbours up to date, and every change can be undone. */
#pragma once

#include "core/mines/game/position.h"
#include "core/mines/solver/deduce/cell_mask.h"

typedef int32_t CellIndex;
enum { NO_CELL = 0 }; /* a corner of the border */

/* With room for every cell of a grid, once each. */
typedef struct CellIndexList {
    CellIndex *items;
    int32_t count;
} CellIndexList;

typedef enum CellStatus {
    CELL_BORDER,
    CELL_UNKNOWN,
    CELL_MINE,
    CELL_SAFE, /* proved, but its number is not seen yet */
    CELL_OPEN,
} CellStatus;

typedef struct SolverCell {
    CellMask unknown; /* among its neighbours */
    int32_t need;     /* its number, or 0 until it is open, less the known mines around it */
    CellStatus status;
} SolverCell;

typedef struct SolverGrid {
    MineSize size;
    int32_t stride;
    int32_t index_count;        /* with the border */
    int32_t offsets[MASK_BITS]; /* from a centre to each bit of a CellMask around it */
    SolverCell *cells;
    int32_t unknown_count;
    int32_t mines_left; /* in the unknown cells */
    struct GridTable *tables;
    bool failed; /* memory ran out, for a table or for any other part of the solver */
} SolverGrid;

/* These two leave every cell unknown. Even a grid that has failed must be freed. */
bool solver_grid_create(SolverGrid *grid, MineSize size);
void solver_grid_clear(SolverGrid *grid);
void solver_grid_free(SolverGrid *grid);

/* An array with an item for each CellIndex, which is freed with the grid. NULL if memory runs out. */
#define GRID_TABLE(grid, Type) ((Type *)solver_grid_table(grid, sizeof(Type), false))
#define GRID_ZEROED_TABLE(grid, Type) ((Type *)solver_grid_table(grid, sizeof(Type), true))
#define GRID_LIST(grid) ((CellIndexList){GRID_TABLE(grid, CellIndex), 0})
void *solver_grid_table(SolverGrid *grid, size_t item_size, bool zeroed);

/* An unknown cell becomes a mine or safe, and back. */
void solver_grid_decide(SolverGrid *grid, CellIndex index, CellStatus status);
void solver_grid_forget(SolverGrid *grid, CellIndex index);
/* A safe cell becomes open, and back. */
void solver_grid_open(SolverGrid *grid, CellIndex index, int32_t number);
void solver_grid_close(SolverGrid *grid, CellIndex index);

/* The neighbours of a cell that are in `status`. */
CellMask solver_grid_around(const SolverGrid *grid, CellIndex index, CellStatus status);
/* What an open cell shows. */
int32_t solver_grid_number(const SolverGrid *grid, CellIndex index);

/* Every number that has unknown neighbours, or the wrong count of mines around it. */
void solver_grid_list_frontier(const SolverGrid *grid, CellIndexList *numbers);

static inline void index_list_add(CellIndexList *list, CellIndex index) {
    list->items[list->count++] = index;
}

static inline CellIndex cell_index(const SolverGrid *grid, Cell cell) {
    return (cell.y + 1) * grid->stride + cell.x + 1;
}

static inline Cell cell_at(const SolverGrid *grid, CellIndex index) {
    return (Cell){index % grid->stride - 1, index / grid->stride - 1};
}

static inline bool cell_is(const SolverGrid *grid, CellIndex index, CellStatus status) {
    return grid->cells[index].status == status;
}

/* Removes the first cell from a mask around `centre`, and returns its index. */
static inline CellIndex take_cell(const SolverGrid *grid, CellIndex centre, CellMask *mask) {
    return centre + grid->offsets[mask_take(mask)];
}

/* Whether a number has too many mines around it, or too few cells left. */
static inline bool number_is_broken(const SolverCell *number) {
    return number->need < 0 || number->need > mask_size(number->unknown);
}
