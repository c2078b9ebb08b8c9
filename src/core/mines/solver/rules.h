/* Everything that follows from one, two or three numbers: the deductions that a person can see. */
#pragma once

#include "core/mines/solver/sheet.h"

typedef enum MineRule { MINE_RULE_ONE, MINE_RULE_TWO, MINE_RULE_THREE, MINE_RULE_COUNT } MineRule;

typedef struct MineDeduction {
    int32_t number_count;
    int32_t numbers[MINE_RULE_COUNT]; /* bits of the patch; the first is the centre */
    Patch safe;
    Patch mines;
} MineDeduction;

/* A number shares cells with at most 24 others, and they make this many pairs. */
enum { MINE_MAX_PARTNERS = 24, MINE_MAX_DEDUCTIONS = MINE_MAX_PARTNERS * (MINE_MAX_PARTNERS - 1) / 2 };

/* Finds what follows from the number at `centre` with others that share a cell with it, and returns how many
 * deductions that makes. A rule may miss what a simpler one finds. */
int32_t mine_rule_apply(const MineSheet *sheet, MineRule rule, Spot centre,
                        MineDeduction found[MINE_MAX_DEDUCTIONS]);

/* A number, as seen from a centre nearby. */
typedef struct MineDemand {
    int32_t bit;
    int32_t need;
    Patch cells;
} MineDemand;

static inline MineDemand mine_demand_at(const MineSheet *sheet, Spot centre, int32_t bit) {
    const Square *number = &sheet->squares[centre + sheet->offsets[bit]];
    return (MineDemand){bit, number->need, patch_move(number->unknown, bit)};
}

/* Whether `greater` can only be satisfied by filling every cell that `lesser` does not touch. Then the cells
 * they share hold all the mines of `lesser`. */
static inline bool mine_demand_outweighs(MineDemand greater, MineDemand lesser) {
    return greater.need >= lesser.need &&
           greater.need - lesser.need == patch_size(greater.cells & ~lesser.cells);
}

/* Three numbers in a line, where each side pins one of the middle's two mines to a cell of its own. */
bool mine_demands_make_one_two_one(MineDemand side, MineDemand middle, MineDemand other_side);
