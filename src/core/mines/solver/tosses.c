#include "core/mines/solver/tosses.h"

/* A toss is looked into only if a rough reckoning makes it at least this likely. */
#define LEAST_CHANCE 0.004

enum { MOST_ONLOOKERS = 2 };

/* The mines lie in `heads` or in `tails`. `onlookers` could tell which. */
typedef struct Toss {
    Patch heads;
    Patch tails;
    Patch onlookers;
} Toss;

static Patch cell_at(int32_t dx, int32_t dy) {
    return patch_of(patch_bit_at(dx, dy));
}

static Toss pair_toss(Patch other) {
    const Patch centre = cell_at(0, 0);
    return (Toss){centre, other, patch_grow(centre) ^ patch_grow(other)};
}

static Toss square_toss(void) {
    return (Toss){cell_at(0, 0) | cell_at(1, 1), cell_at(1, 0) | cell_at(0, 1),
                  cell_at(-1, -1) | cell_at(2, -1) | cell_at(-1, 2) | cell_at(2, 2)};
}

/* Leaves only the onlookers that are still unknown. False if the toss cannot lie here. */
static bool place(const MineSheet *sheet, Spot centre, Toss *toss) {
    if ((toss->heads | toss->tails) & ~(sheet->squares[centre].unknown | cell_at(0, 0))) {
        return false;
    }
    for (Patch rest = toss->onlookers; rest;) {
        const int32_t bit = patch_take(&rest);
        const SquareState state = sheet->squares[centre + sheet->offsets[bit]].state;
        if (state == SQUARE_OPEN) {
            return false;
        }
        toss->onlookers ^= state == SQUARE_UNKNOWN ? 0 : patch_of(bit);
    }
    return patch_size(toss->onlookers) <= MOST_ONLOOKERS;
}

static double rough_chance(const MineSolver *solver, Spot centre, Patch mines) {
    double chance = 1;
    while (mines) {
        chance *= solver->chances[sheet_take(solver->sheet, centre, &mines)];
    }
    return chance;
}

static double exact_chance(MineSolver *solver, Spot centre, Patch mines, Patch safe) {
    MineSheet *sheet = solver->sheet;
    for (Patch rest = mines | safe; rest;) {
        const int32_t bit = patch_take(&rest);
        mine_sheet_settle(sheet, centre + sheet->offsets[bit],
                          mines & patch_of(bit) ? SQUARE_MINE : SQUARE_SAFE);
    }
    const MineCount count = mine_census_revise(&solver->trial, &solver->census, SPOT_NONE);
    for (Patch rest = mines | safe; rest;) {
        mine_sheet_forget(sheet, sheet_take(sheet, centre, &rest));
    }
    return count == MINE_COUNT_DONE ? tally_fraction(solver->trial.total, solver->census.total) : 0;
}

static Spot weigh_toss(MineSolver *solver, Spot centre, Toss toss, double stakes[]) {
    if (!place(solver->sheet, centre, &toss) ||
        rough_chance(solver, centre, toss.heads | toss.onlookers) < LEAST_CHANCE) {
        return SPOT_NONE;
    }
    const double chance = exact_chance(solver, centre, toss.heads | toss.onlookers, toss.tails);
    for (Patch rest = toss.heads | toss.tails; rest;) {
        const Spot cell = sheet_take(solver->sheet, centre, &rest);
        if (chance > solver->chances[cell] * (1 - CHANCE_ROUNDING)) {
            return cell;
        }
    }
    for (Patch rest = toss.heads | toss.tails | toss.onlookers; rest;) {
        stakes[sheet_take(solver->sheet, centre, &rest)] += chance;
    }
    return SPOT_NONE;
}

Spot mine_tosses_weigh(MineSolver *solver, int64_t work_limit, double stakes[]) {
    const Toss tosses[] = {pair_toss(cell_at(1, 0)), pair_toss(cell_at(0, 1)), square_toss()};
    for (Spot centre = 0; centre < solver->sheet->spot_count && solver->trial.work < work_limit; centre++) {
        for (size_t i = 0; i < COUNT_OF(tosses) && sheet_is(solver->sheet, centre, SQUARE_UNKNOWN); i++) {
            const Spot forced = weigh_toss(solver, centre, tosses[i], stakes);
            if (forced != SPOT_NONE) {
                return forced;
            }
        }
    }
    return SPOT_NONE;
}
