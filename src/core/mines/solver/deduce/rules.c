#include "core/mines/solver/deduce/rules.h"

#include <stdlib.h>

static int32_t apply_one(MineConstraint number, MineDeduction *found) {
    *found = (MineDeduction){.number_count = 1, .numbers = {MASK_CENTRE}};
    if (number.need == 0) {
        found->safe = number.cells;
    } else if (number.need == mask_size(number.cells)) {
        found->mines = number.cells;
    }
    return (found->safe | found->mines) != 0;
}

static int32_t apply_two(MineConstraint first, MineConstraint second, MineDeduction *found) {
    const bool first_is_greater = mine_constraint_dominates(first, second);
    if (first.cells == second.cells || !(first_is_greater || mine_constraint_dominates(second, first))) {
        return 0;
    }
    const CellMask greater = first_is_greater ? first.cells : second.cells;
    const CellMask lesser = first_is_greater ? second.cells : first.cells;
    *found =
        (MineDeduction){2, {first.bit, second.bit}, .safe = lesser & ~greater, .mines = greater & ~lesser};
    return 1;
}

/* Three numbers cut their cells into seven regions, each named by the numbers that touch it. */
enum { A = 1, B = 2, C = 4, REGION_END = 8 };

typedef struct Regions {
    CellMask cells[REGION_END];
    int32_t sizes[REGION_END];
    CellMask may_be_mines;
    CellMask may_be_safe;
} Regions;

static Regions cut_regions(CellMask a, CellMask b, CellMask c) {
    Regions regions = {0};
    for (int32_t region = A; region < REGION_END; region++) {
        regions.cells[region] = (region & A ? a : ~a) & (region & B ? b : ~b) & (region & C ? c : ~c);
        regions.sizes[region] = mask_size(regions.cells[region]);
    }
    return regions;
}

/* Takes note of a way to share out the mines, if it fits. */
static void consider(Regions *regions, const int32_t mines[REGION_END]) {
    for (int32_t region = A; region <= C; region *= 2) {
        if (mines[region] < 0 || mines[region] > regions->sizes[region]) {
            return;
        }
    }
    for (int32_t region = A; region < REGION_END; region++) {
        regions->may_be_mines |= mines[region] > 0 ? regions->cells[region] : 0;
        regions->may_be_safe |= mines[region] < regions->sizes[region] ? regions->cells[region] : 0;
    }
}

/* Tries every count in the four shared regions; the numbers then fix the other three. */
static int32_t apply_three(MineConstraint a, MineConstraint b, MineConstraint c, MineDeduction *found) {
    Regions regions = cut_regions(a.cells, b.cells, c.cells);
    const int32_t *sizes = regions.sizes;
    int32_t mines[REGION_END] = {0};
    for (mines[A | B | C] = 0; mines[A | B | C] <= sizes[A | B | C]; mines[A | B | C]++) {
        for (mines[A | B] = 0; mines[A | B] <= sizes[A | B]; mines[A | B]++) {
            for (mines[A | C] = 0; mines[A | C] <= sizes[A | C]; mines[A | C]++) {
                for (mines[B | C] = 0; mines[B | C] <= sizes[B | C]; mines[B | C]++) {
                    mines[A] = a.need - mines[A | B] - mines[A | C] - mines[A | B | C];
                    mines[B] = b.need - mines[A | B] - mines[B | C] - mines[A | B | C];
                    mines[C] = c.need - mines[A | C] - mines[B | C] - mines[A | B | C];
                    consider(&regions, mines);
                }
                if ((regions.may_be_mines & regions.may_be_safe) == (a.cells | b.cells | c.cells)) {
                    return 0;
                }
            }
        }
    }
    *found = (MineDeduction){3,
                             {a.bit, b.bit, c.bit},
                             .safe = regions.may_be_safe & ~regions.may_be_mines,
                             .mines = regions.may_be_mines & ~regions.may_be_safe};
    return (found->safe | found->mines) != 0;
}

static int32_t list_partners(const SolverGrid *grid, CellIndex centre,
                             MineConstraint partners[MINE_MAX_PARTNERS]) {
    int32_t count = 0;
    for (CellMask rest = mask_grow(grid->cells[centre].unknown) & ~mask_of(MASK_CENTRE); rest;) {
        const int32_t bit = mask_take(&rest);
        if (cell_is(grid, centre + grid->offsets[bit], CELL_OPEN)) {
            partners[count++] = mine_constraint_at(grid, centre, bit);
        }
    }
    return count;
}

int32_t mine_rule_apply(const SolverGrid *grid, MineRule rule, CellIndex centre,
                        MineDeduction found[MINE_MAX_DEDUCTIONS]) {
    const MineConstraint number = mine_constraint_at(grid, centre, MASK_CENTRE);
    if (rule == MINE_RULE_ONE) {
        return apply_one(number, found);
    }
    MineConstraint partners[MINE_MAX_PARTNERS];
    const int32_t partner_count = list_partners(grid, centre, partners);
    int32_t count = 0;
    for (int32_t i = 0; i < partner_count; i++) {
        if (rule == MINE_RULE_TWO) {
            count += apply_two(number, partners[i], &found[count]);
            continue;
        }
        for (int32_t j = 0; j < i; j++) {
            count += apply_three(number, partners[j], partners[i], &found[count]);
        }
    }
    return count;
}

bool mine_is_one_two_one(MineConstraint side, MineConstraint middle, MineConstraint other_side) {
    const int32_t step = middle.bit - side.bit;
    const bool in_line = (abs(step) == 1 || abs(step) == MASK_SIDE) && other_side.bit == middle.bit + step;
    return in_line && side.need == 1 && middle.need == 2 && other_side.need == 1 &&
           mask_size(middle.cells) == 3 && mine_constraint_dominates(middle, side) &&
           mine_constraint_dominates(middle, other_side) && !(middle.cells & ~side.cells & ~other_side.cells);
}
