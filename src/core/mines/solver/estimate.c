#include "core/mines/solver/estimate.h"

#include <math.h>
#include <stdlib.h>

enum {
    WINDOW_NUMBERS = 20,
    WINDOWS_WORK = 400000000,
    BELIEF_ROUNDS = 24,
};

/* No estimate is surer than these odds, either way. */
#define SUREST_ODDS 999.0

static bool deduce_all(MineDeducer *deducer) {
    while (mine_deducer_step(deducer, MINE_RULE_THREE)) {
    }
    return deducer->broken == SPOT_NONE;
}

static bool count_window(MineSolver *solver, Spot number) {
    mine_solver_list_near(solver, number, WINDOW_NUMBERS);
    const MineCount count = mine_census_take(&solver->trial, solver->numbers, MINE_SCOPE_NUMBERS);
    if (count == MINE_COUNT_NO_LAYOUT) {
        solver->deducer.broken = number;
    } else if (count == MINE_COUNT_DONE && mine_census_weigh(&solver->trial)) {
        mine_solver_settle_shares(solver, &solver->trial);
    }
    return deduce_all(&solver->deducer);
}

/* Numbers that share no cell are easily counted, and may be enough to show that the mine count is wrong. */
static bool mine_count_may_fit(MineSolver *solver) {
    SpotList *numbers = &solver->numbers;
    mine_sheet_list_frontier(solver->sheet, numbers);
    const SpotList all = *numbers;
    numbers->count = 0;
    for (int32_t i = 0; i < all.count; i++) {
        const Spot number = all.items[i];
        bool is_apart = true;
        for (Patch rest = patch_grow(solver->sheet->squares[number].unknown); rest && is_apart;) {
            is_apart = !solver->listed[sheet_take(solver->sheet, number, &rest)];
        }
        if (is_apart) {
            solver->listed[number] = true;
            spot_list_add(numbers, number);
        }
    }
    mine_solver_mark(solver, *numbers, false);
    return mine_census_take(&solver->census, *numbers, MINE_SCOPE_NUMBERS_AND_COUNT) != MINE_COUNT_NO_LAYOUT;
}

bool mine_estimate_certain_cells(MineSolver *solver) {
    const MineSheet *sheet = solver->sheet;
    const int64_t work_limit = solver->trial.work + WINDOWS_WORK;
    bool possible = deduce_all(&solver->deducer);
    for (Spot spot = 0; possible && spot < sheet->spot_count && !mine_solver_is_spent(solver, work_limit);
         spot++) {
        if (sheet_is(sheet, spot, SQUARE_OPEN) && sheet->squares[spot].unknown) {
            possible = count_window(solver, spot);
        }
    }
    if (!possible || !mine_count_may_fit(solver)) {
        return false;
    }
    mine_deducer_count_out(&solver->deducer);
    return true;
}

/* Belief propagation. A cell's odds of being a mine are those of any cell, times a factor from each number
 * beside it. In turn, each number resets its factors to fit what the other numbers say of its cells. */
typedef struct Beliefs {
    const MineSheet *sheet;
    double base_odds;
    double *evidence; /* per spot, the product of its factors */
} Beliefs;

typedef double Factors[NEIGHBOURS_MOST];

static double bounded(double odds) {
    return CLAMP(odds, 1 / SUREST_ODDS, SUREST_ODDS);
}

/* How much more likely the other cells are to hold one mine less than `need`, than all of it. */
static double factor_for(const double odds[], int32_t count, int32_t skipped, int32_t need) {
    if (need <= 0 || need >= count) {
        return need <= 0 ? 1 / SUREST_ODDS : SUREST_ODDS;
    }
    double weights[NEIGHBOURS_MOST + 1] = {1};
    for (int32_t i = 0; i < count; i++) {
        for (int32_t mines = need; i != skipped && mines > 0; mines--) {
            weights[mines] += weights[mines - 1] * odds[i];
        }
    }
    return bounded(weights[need - 1] / weights[need]);
}

static void update_number(Beliefs *beliefs, Spot number, Factors factors) {
    const Square *square = &beliefs->sheet->squares[number];
    Spot cells[NEIGHBOURS_MOST];
    double odds[NEIGHBOURS_MOST];
    int32_t count = 0;
    for (Patch rest = square->unknown; rest; count++) {
        cells[count] = sheet_take(beliefs->sheet, number, &rest);
        odds[count] = beliefs->base_odds * beliefs->evidence[cells[count]] / factors[count];
    }
    for (int32_t i = 0; i < count; i++) {
        /* Going only half way keeps loops of numbers from swinging. */
        const double change = sqrt(factor_for(odds, count, i, square->need) / factors[i]);
        factors[i] *= change;
        beliefs->evidence[cells[i]] *= change;
    }
}

static double chance_at(const Beliefs *beliefs, Spot spot) {
    const double odds = bounded(beliefs->base_odds * beliefs->evidence[spot]);
    return odds / (1 + odds);
}

/* Moves the base odds towards those at which the chances add up to the mines left. */
static void fit_mine_count(Beliefs *beliefs) {
    const MineSheet *sheet = beliefs->sheet;
    double mines = 0;
    for (Spot spot = 0; spot < sheet->spot_count; spot++) {
        mines += sheet_is(sheet, spot, SQUARE_UNKNOWN) ? chance_at(beliefs, spot) : 0;
    }
    const double wanted = (double)sheet->mines_left / (sheet->unknown_count - sheet->mines_left);
    beliefs->base_odds = bounded(beliefs->base_odds * wanted * (sheet->unknown_count - mines) / mines);
}

static void propagate(Beliefs *beliefs, SpotList numbers, Factors factors[]) {
    for (Spot spot = 0; spot < beliefs->sheet->spot_count; spot++) {
        beliefs->evidence[spot] = 1;
    }
    for (int32_t i = 0; i < numbers.count * NEIGHBOURS_MOST; i++) {
        factors[i / NEIGHBOURS_MOST][i % NEIGHBOURS_MOST] = 1;
    }
    for (int32_t round = 0; round < BELIEF_ROUNDS; round++) {
        fit_mine_count(beliefs);
        for (int32_t i = 0; i < numbers.count; i++) {
            update_number(beliefs, numbers.items[i], factors[i]);
        }
    }
}

void mine_estimate_chances(MineSolver *solver) {
    const MineSheet *sheet = solver->sheet;
    mine_sheet_list_frontier(sheet, &solver->numbers);
    Factors *factors = malloc(((size_t)solver->numbers.count + 1) * sizeof *factors);
    if (!factors) {
        solver->failed = true;
        return;
    }
    Beliefs beliefs = {.sheet = sheet, .base_odds = 1, .evidence = solver->chances};
    propagate(&beliefs, solver->numbers, factors);
    for (Spot spot = 0; spot < sheet->spot_count; spot++) {
        solver->chances[spot] = chance_at(&beliefs, spot);
    }
    free(factors);
}
