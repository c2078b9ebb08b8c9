#include "core/mines/solver/guess/fifty_fifty.h"

/* A 50/50 is counted exactly only if a rough estimate makes it at least this likely. */
#define LEAST_CHANCE 0.004

enum { MOST_WITNESSES = 2 };

/* The mines lie in `first` or in `second`. `witnesses` are the cells whose numbers would tell which. */
typedef struct FiftyFifty {
    CellMask first;
    CellMask second;
    CellMask witnesses;
} FiftyFifty;

static FiftyFifty pair_shape(CellMask other) {
    const CellMask centre = mask_at(0, 0);
    return (FiftyFifty){centre, other, mask_grow(centre) ^ mask_grow(other)};
}

static FiftyFifty square_shape(void) {
    return (FiftyFifty){mask_at(0, 0) | mask_at(1, 1), mask_at(1, 0) | mask_at(0, 1),
                        mask_at(-1, -1) | mask_at(2, -1) | mask_at(-1, 2) | mask_at(2, 2)};
}

/* Leaves only the witnesses that are still unknown. False if the shape cannot lie here. */
static bool place(const SolverGrid *grid, CellIndex centre, FiftyFifty *shape) {
    if ((shape->first | shape->second) & ~(grid->cells[centre].unknown | mask_at(0, 0))) {
        return false;
    }
    for (CellMask rest = shape->witnesses; rest;) {
        const int32_t bit = mask_take(&rest);
        const CellStatus status = grid->cells[centre + grid->offsets[bit]].status;
        if (status == CELL_OPEN) {
            return false;
        }
        shape->witnesses ^= status == CELL_UNKNOWN ? 0 : mask_of(bit);
    }
    return mask_size(shape->witnesses) <= MOST_WITNESSES;
}

static double rough_chance(const MineSolver *solver, CellIndex centre, CellMask mines) {
    double chance = 1;
    while (mines) {
        chance *= solver->chances[take_cell(solver->grid, centre, &mines)];
    }
    return chance;
}

/* Leaves in `trial` the odds of the other cells when these are so, unless the chance is 0. */
static double exact_chance(MineSolver *solver, CellIndex centre, CellMask mines, CellMask safe) {
    SolverGrid *grid = solver->grid;
    for (CellMask rest = mines | safe; rest;) {
        const int32_t bit = mask_take(&rest);
        solver_grid_decide(grid, centre + grid->offsets[bit], mines & mask_of(bit) ? CELL_MINE : CELL_SAFE);
    }
    const bool fits = layout_counter_recount(&solver->trial, &solver->counter, NO_CELL) == COUNT_DONE &&
                      layout_counter_find_odds(&solver->trial);
    for (CellMask rest = mines | safe; rest;) {
        solver_grid_forget(grid, take_cell(grid, centre, &rest));
    }
    return fits ? big_fraction(solver->trial.total, solver->counter.total) : 0;
}

/* A cell gains as far as the 50/50 makes it less safe, and loses as far as it makes it safer. */
static void influence_others(const MineSolver *solver, double chance, double influence[]) {
    const LayoutCounter *trial = &solver->trial;
    for (const GroupOdds *odds = trial->odds; odds < trial->odds + trial->odds_count; odds++) {
        const double safety = 1 - group_odds_chance(odds);
        for (int32_t i = 0; i < odds->group->size; i++) {
            const CellIndex cell = odds->group->cells[i];
            influence[cell] += chance * (1 - safety / MAX(1 - solver->chances[cell], CHANCE_ROUNDING));
        }
    }
}

static CellIndex weigh_shape(MineSolver *solver, CellIndex centre, FiftyFifty shape, double influence[]) {
    if (!place(solver->grid, centre, &shape) ||
        rough_chance(solver, centre, shape.first | shape.witnesses) < LEAST_CHANCE) {
        return NO_CELL;
    }
    const double chance = exact_chance(solver, centre, shape.first | shape.witnesses, shape.second);
    if (chance == 0) {
        return NO_CELL;
    }
    for (CellMask rest = shape.first | shape.second; rest;) {
        const CellIndex cell = take_cell(solver->grid, centre, &rest);
        if (chance > solver->chances[cell] * (1 - CHANCE_ROUNDING)) {
            return cell;
        }
    }
    for (CellMask rest = shape.first | shape.second | shape.witnesses; rest;) {
        influence[take_cell(solver->grid, centre, &rest)] += chance;
    }
    influence_others(solver, chance, influence);
    return NO_CELL;
}

CellIndex mine_fifty_fifty_find(MineSolver *solver, int64_t work_limit, double influence[]) {
    const FiftyFifty shapes[] = {pair_shape(mask_at(1, 0)), pair_shape(mask_at(0, 1)), square_shape()};
    for (CellIndex centre = 0; centre < solver->grid->index_count && solver->trial.work < work_limit;
         centre++) {
        for (size_t i = 0; i < COUNT_OF(shapes) && cell_is(solver->grid, centre, CELL_UNKNOWN); i++) {
            const CellIndex forced = weigh_shape(solver, centre, shapes[i], influence);
            if (forced != NO_CELL) {
                return forced;
            }
        }
    }
    return NO_CELL;
}
