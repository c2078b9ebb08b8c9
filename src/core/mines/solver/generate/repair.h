/* Turns a random layout into one that needs no guess.
 *
 * It plays the layout with the rules that a person can follow. Wherever they get stuck, it moves a few mines
 * so that they go on. That may spoil an earlier deduction, so it then plays again from the first click, until
 * a whole game goes through with nothing moved. That last game is the proof.
 *
 * For a grade, it plays with that grade's steps, and in its first game it seeks to get stuck: it deals the
 * unseen cells around each new number so that nothing easy follows. Once stuck, it looks for a mine to move
 * so that a step of the grade leads on. From then on it keeps off the cells beside the numbers that were
 * open, since a change there could open an easier way round. */
#pragma once

#include "core/base/host.h"
#include "core/base/random.h"
#include "core/mines/solver/solver.h"

#include <stdlib.h>

typedef struct MineRepair {
    MineSolver solver;
    Random *random;
    const Host *host;
    Cell start;
    int32_t clear_reach;
    MineGrade grade;
    int32_t wanted_steps;  /* of that grade */
    int32_t steps;         /* in the last game */
    int32_t early_steps;   /* those of them that left room for more */
    int32_t kept_steps;    /* it leaves a layout alone up to so many steps, which an earlier run has made */
    bool *mines;           /* by CellIndex */
    int8_t *numbers;       /* by CellIndex */
    uint8_t *kept_for;     /* by CellIndex: the first of those steps that rests on the cell; or 0 */
    CellIndexList edge;    /* the cells that may be changed where it is stuck */
    CellIndexList choices; /* for picking one at random */
    int64_t work;
    int64_t work_limit;
} MineRepair;

/* Cells within `clear_reach` of the start never get a mine. False if memory runs out. Finish the solver,
 * even then. The caller may then set `grade`, `wanted_steps` and `kept_steps`. */
bool mine_repair_create(MineRepair *repair, MineSize size, Cell start, int32_t clear_reach, Random *random,
                        const Host *host);

static inline bool cell_is_within(Cell cell, Cell centre, int32_t reach) {
    return abs(cell.x - centre.x) <= reach && abs(cell.y - centre.y) <= reach;
}

/* False if it gave up on this layout. */
bool mine_repair_run(MineRepair *repair, BitGrid *layout);
/* Whether the runs so far have used up the work budget, or the host wants to stop. */
bool mine_repair_must_stop(const MineRepair *repair);
