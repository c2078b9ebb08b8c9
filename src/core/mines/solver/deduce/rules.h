/* Everything that follows from one, two or three numbers: the deductions that a person can see. */
#pragma once

#include "core/mines/solver/deduce/solver_grid.h"

typedef enum MineRule { MINE_RULE_ONE, MINE_RULE_TWO, MINE_RULE_THREE, MINE_RULE_COUNT } MineRule;

typedef struct MineDeduction {
    int32_t number_count;
    int32_t
        numbers[MINE_RULE_COUNT + 1]; /* as bits of a CellMask; the first is the centre. A 1-2-2-1 has four */
    CellMask safe;
    CellMask mines;
} MineDeduction;

/* A number shares cells with at most 24 others, and they make this many pairs. */
enum { MINE_MAX_PARTNERS = 24, MINE_MAX_DEDUCTIONS = MINE_MAX_PARTNERS * (MINE_MAX_PARTNERS - 1) / 2 };

/* Finds what follows from the number at `centre` with others that share a cell with it, and returns how many
 * deductions that makes. A rule may miss what a simpler one finds. */
int32_t mine_rule_apply(const SolverGrid *grid, MineRule rule, CellIndex centre,
                        MineDeduction found[MINE_MAX_DEDUCTIONS]);

/* What a number says: `cells` hold `need` mines. The mask, and its own `bit`, are around a nearby centre. */
typedef struct MineConstraint {
    int32_t bit;
    int32_t need;
    CellMask cells;
} MineConstraint;

static inline MineConstraint mine_constraint_at(const SolverGrid *grid, CellIndex centre, int32_t bit) {
    const SolverCell *number = &grid->cells[centre + grid->offsets[bit]];
    return (MineConstraint){bit, number->need, mask_move(number->unknown, bit)};
}

/* Whether `greater` can only be satisfied by filling every cell that `lesser` does not touch. Then the cells
 * they share hold all the mines of `lesser`. */
static inline bool mine_constraint_dominates(MineConstraint greater, MineConstraint lesser) {
    return greater.need >= lesser.need &&
           greater.need - lesser.need == mask_size(greater.cells & ~lesser.cells);
}

/* Three numbers in a line, where each side pins one of the middle's two mines to a cell of its own. */
bool mine_is_one_two_one(MineConstraint side, MineConstraint middle, MineConstraint other_side);
