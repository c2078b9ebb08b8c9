/* Counts the layouts that fit some numbers of a grid, and from that the exact odds of every unknown cell.
 *
 * Each component is swept by itself. Only the mine count ties the components to one another, and to the
 * interior: the unknown cells that touch none of the numbers. */
#pragma once

#include "core/mines/solver/count/sweep.h"

/* Whether a layout must have the right mine count, as well as fit the numbers. */
typedef enum MineScope { MINE_SCOPE_NUMBERS, MINE_SCOPE_NUMBERS_AND_COUNT } MineScope;

typedef enum CountResult {
    COUNT_DONE,
    COUNT_NO_LAYOUT,
    COUNT_TOO_COMPLEX, /* or out of memory: see `layout_counter_finish` */
} CountResult;

typedef struct ProductNode ProductNode;

typedef struct LayoutCounter {
    MineFrontier frontier;
    Arena arena;
    Arena scratch;
    BigCount *factorials; /* up to the number of cells */
    int64_t work;         /* of every count so far, in bytes laid out and products taken */

    /* The result of the last count. */
    MineScope scope;
    MineSweep *sweeps;
    int32_t sweep_count;
    int32_t clue_count; /* in all the sweeps */
    ProductNode *root;
    int32_t interior_size;
    int32_t least_mines; /* the range that the numbers' cells can hold */
    int32_t most_mines;
    BigCount total;
    CellIndex broken; /* with no layout: a number near the fault, or NO_CELL for the mine count */

    /* After `layout_counter_find_odds`. */
    GroupOdds *odds;
    int32_t odds_count;
    GroupOdds interior; /* has no group; means nothing without the mine count */
} LayoutCounter;

/* Not to be used if the grid has then failed. */
LayoutCounter layout_counter_create(SolverGrid *grid);
/* False if memory ever ran out. */
bool layout_counter_finish(LayoutCounter *counter);

CountResult layout_counter_count(LayoutCounter *counter, CellIndexList numbers, MineScope scope);
/* Counts again after a few changes to the grid, reusing the components of `base` that they left alone.
 * `base` may itself be a recount. `opened` is a new number, or NO_CELL. */
CountResult layout_counter_recount(LayoutCounter *counter, const LayoutCounter *base, CellIndex opened);
/* Finds the odds after a count that was done. False if that is too much work. */
bool layout_counter_find_odds(LayoutCounter *counter);
