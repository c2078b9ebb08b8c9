/* Turns a random layout into one that needs no guess.
 *
 * It plays the layout with the rules that a person can follow. Wherever they get stuck, it moves a few mines
 * so that they go on. That may spoil an earlier deduction, so it then plays again from the first click, until
 * a whole game goes through with nothing moved. That last game is the proof. */
#pragma once

#include "core/base/host.h"
#include "core/base/random.h"
#include "core/mines/solver/deduce/deducer.h"

#include <stdlib.h>

typedef struct MineRepair {
    MineDeducer deducer;
    Random *random;
    const Host *host;
    Cell start;
    int32_t clear_reach;
    bool *mines;           /* by CellIndex */
    int8_t *numbers;       /* by CellIndex */
    CellIndexList choices; /* for picking one at random */
    int64_t work;
    int64_t work_limit;
} MineRepair;

/* Cells within `clear_reach` of the start never get a mine. False if memory runs out. Free the deducer's
 * grid, even then. */
bool mine_repair_create(MineRepair *repair, MineSize size, Cell start, int32_t clear_reach, Random *random,
                        const Host *host);

static inline bool cell_is_within(Cell cell, Cell centre, int32_t reach) {
    return abs(cell.x - centre.x) <= reach && abs(cell.y - centre.y) <= reach;
}

/* False if it gave up on this layout. */
bool mine_repair_run(MineRepair *repair, BitGrid *layout);
/* Whether the runs so far have used up the work budget, or the host wants to stop. */
bool mine_repair_must_stop(const MineRepair *repair);
