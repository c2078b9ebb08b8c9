/* Applies the rules to a grid, simplest first, and looks at a number again only if its neighbours change. */
#pragma once

#include "core/mines/solver/deduce/rules.h"

typedef struct MineDeducer {
    SolverGrid grid;
    CellIndexList queues[MINE_RULE_COUNT]; /* the numbers that wait for each rule */
    uint8_t *waiting;                      /* by CellIndex: a bit for each queue that the cell is in */
    CellIndexList safe;                    /* proved and not yet opened */
    CellIndex broken;                      /* a number that cannot be satisfied, or NO_CELL */
} MineDeducer;

/* Fails only for lack of memory. Free its grid, even then. */
bool mine_deducer_create(MineDeducer *deducer, MineSize size);

/* Both start afresh: with every cell unknown, or with the open cells of a position of the same size. */
void mine_deducer_clear(MineDeducer *deducer);
void mine_deducer_load(MineDeducer *deducer, const MinePosition *position);

/* Does nothing to a cell that is known already, or for CELL_UNKNOWN. */
void mine_deducer_decide(MineDeducer *deducer, CellIndex index, CellStatus status);
/* For a cell taken from `safe`. */
void mine_deducer_open(MineDeducer *deducer, CellIndex index, int32_t number);
/* Puts the numbers around `index` in the queue, after a change made straight to the grid. */
void mine_deducer_revisit(MineDeducer *deducer, CellIndex index);

/* Takes a number from a rule's queue and passes it on to the next rule's; NO_CELL if there is none. */
CellIndex mine_deducer_take(MineDeducer *deducer, MineRule rule);
/* Examines one number, by the simplest rule that has one waiting. False if none has, up to `hardest`. */
bool mine_deducer_step(MineDeducer *deducer, MineRule hardest);
/* Decides every unknown cell if the mine count alone decides them, and says whether it did. */
bool mine_deducer_apply_mine_count(MineDeducer *deducer);
