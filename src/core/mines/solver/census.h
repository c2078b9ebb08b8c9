/* Counts the layouts that fit some numbers of a sheet, and from that the exact odds of every unknown cell.
 *
 * Each part is swept by itself. Only the mine count ties the parts to one another, and to the interior: the
 * unknown cells that touch none of the numbers. */
#pragma once

#include "core/mines/solver/sweep.h"

typedef enum MineScope { MINE_SCOPE_NUMBERS, MINE_SCOPE_NUMBERS_AND_COUNT } MineScope;

typedef enum MineCount {
    MINE_COUNT_DONE,
    MINE_COUNT_NO_LAYOUT,
    MINE_COUNT_TOO_TANGLED, /* or out of memory: see `mine_census_failed` */
} MineCount;

typedef struct MineBranch MineBranch;

typedef struct MineCensus {
    MineFrontier frontier;
    Arena arena;
    Arena scratch;
    Tally *factorials; /* up to the number of cells */
    int64_t work;      /* of every count so far, in bytes laid out and products taken */

    /* The last count. */
    MineScope scope;
    MineSweep *sweeps;
    int32_t sweep_count;
    MineBranch *root;
    int32_t interior_size;
    int32_t least_mines; /* that the numbers' cells can hold, */
    int32_t most_mines;  /* once all parts are swept */
    Tally total;
    Spot broken; /* with no layout, a number in a part that has none; SPOT_NONE blames the mine count */

    /* Its odds, once weighed. */
    MineShare *shares;
    int32_t share_count;
    MineShare interior; /* has no group; means nothing without the mine count */
} MineCensus;

/* Fails only for lack of memory, and must be freed even then. `sheet` must outlive it. */
bool mine_census_create(MineCensus *census, const MineSheet *sheet);
void mine_census_free(MineCensus *census);
/* Whether memory ever ran out. */
bool mine_census_failed(const MineCensus *census);

MineCount mine_census_take(MineCensus *census, SpotList numbers, MineScope scope);
/* Counts again after a few changes to the sheet, borrowing the parts of `base` that they left alone. `opened`
 * is a new number, or SPOT_NONE. */
MineCount mine_census_revise(MineCensus *census, const MineCensus *base, Spot opened);
/* Finds the odds after a count that was done. False if that is too much work. */
bool mine_census_weigh(MineCensus *census);
