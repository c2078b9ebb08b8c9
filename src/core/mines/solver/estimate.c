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
    return deducer->broken == NO_CELL;
}

static bool count_window(MineSolver *solver, CellIndex number) {
    mine_solver_list_near(solver, number, WINDOW_NUMBERS);
    const CountResult count = layout_counter_count(&solver->trial, solver->numbers, MINE_SCOPE_NUMBERS);
    if (count == COUNT_NO_LAYOUT) {
        solver->deducer.broken = number;
    } else if (count == COUNT_DONE && layout_counter_find_odds(&solver->trial)) {
        mine_solver_apply_odds(solver, &solver->trial);
    }
    return deduce_all(&solver->deducer);
}

/* Numbers that share no cell are easily counted, and may be enough to show that the mine count is wrong. */
static bool mine_count_may_fit(MineSolver *solver) {
    CellIndexList *numbers = &solver->numbers;
    solver_grid_list_frontier(solver->grid, numbers);
    const CellIndexList all = *numbers;
    numbers->count = 0;
    for (int32_t i = 0; i < all.count; i++) {
        const CellIndex number = all.items[i];
        bool is_apart = true;
        for (CellMask rest = mask_grow(solver->grid->cells[number].unknown); rest && is_apart;) {
            is_apart = !solver->listed[take_cell(solver->grid, number, &rest)];
        }
        if (is_apart) {
            solver->listed[number] = true;
            index_list_add(numbers, number);
        }
    }
    mine_solver_mark(solver, *numbers, false);
    return layout_counter_count(&solver->counter, *numbers, MINE_SCOPE_NUMBERS_AND_COUNT) != COUNT_NO_LAYOUT;
}

bool mine_estimate_certain_cells(MineSolver *solver) {
    const SolverGrid *grid = solver->grid;
    const int64_t work_limit = solver->trial.work + WINDOWS_WORK;
    bool possible = deduce_all(&solver->deducer);
    for (CellIndex index = 0;
         possible && index < grid->index_count && !mine_solver_must_stop(solver, work_limit); index++) {
        if (cell_is(grid, index, CELL_OPEN) && grid->cells[index].unknown) {
            possible = count_window(solver, index);
        }
    }
    if (!possible || !mine_count_may_fit(solver)) {
        return false;
    }
    mine_deducer_apply_mine_count(&solver->deducer);
    return true;
}

/* Belief propagation. A cell's odds of being a mine are those of any cell, times a factor from each number
 * beside it. In turn, each number resets its factors to fit what the other numbers say of its cells. */
typedef struct Beliefs {
    const SolverGrid *grid;
    double base_odds;
    double *evidence; /* by CellIndex, the product of its factors */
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

static void update_number(Beliefs *beliefs, CellIndex number, Factors factors) {
    const SolverCell *cell = &beliefs->grid->cells[number];
    CellIndex cells[NEIGHBOURS_MOST];
    double odds[NEIGHBOURS_MOST];
    int32_t count = 0;
    for (CellMask rest = cell->unknown; rest; count++) {
        cells[count] = take_cell(beliefs->grid, number, &rest);
        odds[count] = beliefs->base_odds * beliefs->evidence[cells[count]] / factors[count];
    }
    for (int32_t i = 0; i < count; i++) {
        /* Going only half way keeps loops of numbers from swinging. */
        const double change = sqrt(factor_for(odds, count, i, cell->need) / factors[i]);
        factors[i] *= change;
        beliefs->evidence[cells[i]] *= change;
    }
}

static double chance_at(const Beliefs *beliefs, CellIndex index) {
    const double odds = bounded(beliefs->base_odds * beliefs->evidence[index]);
    return odds / (1 + odds);
}

/* Moves the base odds towards those at which the chances add up to the mines left. */
static void fit_mine_count(Beliefs *beliefs) {
    const SolverGrid *grid = beliefs->grid;
    double mines = 0;
    for (CellIndex index = 0; index < grid->index_count; index++) {
        mines += cell_is(grid, index, CELL_UNKNOWN) ? chance_at(beliefs, index) : 0;
    }
    const double wanted = (double)grid->mines_left / (grid->unknown_count - grid->mines_left);
    beliefs->base_odds = bounded(beliefs->base_odds * wanted * (grid->unknown_count - mines) / mines);
}

static void propagate(Beliefs *beliefs, CellIndexList numbers, Factors factors[]) {
    for (CellIndex index = 0; index < beliefs->grid->index_count; index++) {
        beliefs->evidence[index] = 1;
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
    const SolverGrid *grid = solver->grid;
    solver_grid_list_frontier(grid, &solver->numbers);
    Factors *factors = malloc(((size_t)solver->numbers.count + 1) * sizeof *factors);
    if (!factors) {
        solver->grid->failed = true;
        return;
    }
    Beliefs beliefs = {.grid = grid, .base_odds = 1, .evidence = solver->chances};
    propagate(&beliefs, solver->numbers, factors);
    for (CellIndex index = 0; index < grid->index_count; index++) {
        solver->chances[index] = chance_at(&beliefs, index);
    }
    free(factors);
}
