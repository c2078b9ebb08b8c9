#include "core/mines/solver/guess/outlook.h"

#include "core/mines/solver/solver.h"

/* The weights were fitted to Expert games; see docs/mines-solver.md. */
static const double MOVE_WEIGHTS[] = {0.55, 0.28, 0.17}; /* of the safest moves */
#define DOUBT_WEIGHT 0.025

enum { WEIGHED_MOVES = COUNT_OF(MOVE_WEIGHTS) };

static double doubt_in(const GroupOdds *odds, int32_t cells) {
    const double chance = cells > 0 ? group_odds_chance(odds) : 0;
    return cells * chance * (1 - chance);
}

double mine_outlook_doubt(const LayoutCounter *counter) {
    double doubt = doubt_in(&counter->interior, counter->interior_size);
    for (const GroupOdds *odds = counter->odds; odds < counter->odds + counter->odds_count; odds++) {
        doubt += doubt_in(odds, odds->group->size);
    }
    return doubt;
}

/* Whether a cell's number is known beforehand, because a number beside it has just the same cells. */
static bool is_predictable(const SolverGrid *grid, CellIndex cell) {
    const CellMask unknown = grid->cells[cell].unknown;
    for (CellMask rest = mask_neighbours() & ~unknown; rest;) {
        const MineConstraint number = mine_constraint_at(grid, cell, mask_take(&rest));
        if (number.cells == (unknown | mask_of(MASK_CENTRE)) &&
            cell_is(grid, cell + grid->offsets[number.bit], CELL_OPEN)) {
            return true;
        }
    }
    return !unknown;
}

/* Among cells as safe as each other, the number of one with few unknown neighbours says the most. */
static bool is_better(MineNextMove move, MineNextMove other) {
    return move.safety > other.safety + CHANCE_ROUNDING ||
           (move.safety > other.safety - CHANCE_ROUNDING &&
            move.unknown_neighbours < other.unknown_neighbours);
}

static void offer(MineOutlook *outlook, const SolverGrid *grid, CellIndex index, double safety) {
    const MineNextMove move = {index, mask_size(grid->cells[index].unknown), safety};
    int32_t place = MINE_OUTLOOK_MOVES - 1;
    if (!is_better(move, outlook->moves[place]) || is_predictable(grid, index)) {
        return;
    }
    for (; place > 0 && is_better(move, outlook->moves[place - 1]); place--) {
        outlook->moves[place] = outlook->moves[place - 1];
    }
    outlook->moves[place] = move;
}

static void offer_interior(MineOutlook *outlook, const MineOutlookBase *base, const LayoutCounter *counter) {
    for (int32_t i = 0, offered = 0; i < base->interior.count && offered < WEIGHED_MOVES; i++) {
        const CellIndex index = base->interior.items[i];
        if (cell_is(base->grid, index, CELL_UNKNOWN) && !solver_grid_around(base->grid, index, CELL_OPEN)) {
            offer(outlook, base->grid, index, 1 - group_odds_chance(&counter->interior));
            offered++;
        }
    }
}

MineOutlook mine_outlook_of(const MineOutlookBase *base, const LayoutCounter *counter) {
    MineOutlook outlook = {0};
    for (int32_t i = 0; i < MINE_OUTLOOK_MOVES; i++) {
        /* With nothing more to learn, one layout is won. */
        outlook.moves[i] = (MineNextMove){NO_CELL, INT32_MAX, big_fraction(big_of(1), counter->total)};
    }
    for (const GroupOdds *odds = counter->odds; odds < counter->odds + counter->odds_count; odds++) {
        const double safety = 1 - group_odds_chance(odds);
        for (int32_t i = 0; i < odds->group->size && safety > 0; i++) {
            offer(&outlook, base->grid, odds->group->cells[i], safety);
        }
    }
    offer_interior(&outlook, base, counter);
    outlook.value = DOUBT_WEIGHT * (base->doubt - mine_outlook_doubt(counter));
    for (int32_t i = 0; i < WEIGHED_MOVES; i++) {
        outlook.value += MOVE_WEIGHTS[i] * outlook.moves[i].safety;
    }
    outlook.value = MIN(outlook.value, MINE_OUTLOOK_BEST);
    outlook.is_open = outlook.moves[WEIGHED_MOVES - 1].safety == 1;
    return outlook;
}
