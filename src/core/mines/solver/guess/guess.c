#include "core/mines/solver/guess/guess.h"

#include "core/mines/solver/guess/endgame.h"
#include "core/mines/solver/guess/fifty_fifty.h"
#include "core/mines/solver/guess/lookahead.h"

#include <math.h>
#include <stdlib.h>

enum { FIFTY_FIFTY_WORK = 10000000, LOOKAHEAD_WORK = 30000000 };

static CellIndex safest_cell(const MineSolver *solver) {
    CellIndex safest = NO_CELL;
    for (CellIndex index = 0; index < solver->grid->index_count; index++) {
        if (cell_is(solver->grid, index, CELL_UNKNOWN) &&
            (safest == NO_CELL || solver->chances[index] < solver->chances[safest])) {
            safest = index;
        }
    }
    return safest;
}

static bool is_small(int32_t cells, BigCount layouts) {
    return cells <= MINE_ENDGAME_MAX_CELLS && layouts.scale == 0 &&
           layouts.amount <= MINE_ENDGAME_MAX_LAYOUTS;
}

static void add_component(MineEndgame *endgame, const MineComponent *component) {
    for (const MineGroup *group = component->groups; group < component->groups + component->group_count;
         group++) {
        for (int32_t i = 0; i < group->size; i++) {
            endgame->cells[endgame->cell_count++] = group->cells[i];
        }
    }
}

static bool guess_in_endgame(MineSolver *solver, MineGuess *guess) {
    const SolverGrid *grid = solver->grid;
    const LayoutCounter *counter = &solver->counter;
    if (!is_small(grid->unknown_count, counter->total)) {
        return false;
    }
    MineEndgame endgame = {.mines = grid->mines_left, .layout_count = (int32_t)lround(counter->total.amount)};
    for (int32_t i = 0; i < counter->sweep_count; i++) {
        add_component(&endgame, &counter->sweeps[i].component);
    }
    for (CellIndex index = 0; index < grid->index_count; index++) {
        if (cell_is(grid, index, CELL_UNKNOWN) && !mine_frontier_has_gathered(&counter->frontier, index)) {
            endgame.cells[endgame.cell_count++] = index;
        }
    }
    guess->reason = MINE_GUESS_ENDGAME;
    return mine_endgame_solve(&endgame, solver->grid, &guess->index, &guess->win_chance);
}

static bool is_enclosed(MineSolver *solver, CellIndexList cells) {
    bool enclosed = true;
    mine_solver_mark(solver, cells, true);
    for (int32_t i = 0; i < cells.count; i++) {
        for (CellMask rest = solver->grid->cells[cells.items[i]].unknown; rest && enclosed;) {
            enclosed = solver->listed[take_cell(solver->grid, cells.items[i], &rest)];
        }
    }
    mine_solver_mark(solver, cells, false);
    return enclosed;
}

/* A component with a fixed number of mines, that touches no other unknown cell, is a game of its own. */
static bool guess_in_pocket(MineSolver *solver, MineGuess *guess) {
    const LayoutCounter *counter = &solver->counter;
    for (const MineSweep *sweep = counter->sweeps; sweep < counter->sweeps + counter->sweep_count; sweep++) {
        const MineHistogram layouts = sweep->layouts;
        if (layouts.length > 1 || !is_small(sweep->component.cell_count, layouts.ways[0])) {
            continue;
        }
        MineEndgame endgame = {.mines = layouts.least, .layout_count = (int32_t)layouts.ways[0].amount};
        add_component(&endgame, &sweep->component);
        if (is_enclosed(solver, (CellIndexList){endgame.cells, endgame.cell_count})) {
            guess->reason = MINE_GUESS_POCKET;
            return mine_endgame_solve(&endgame, solver->grid, &guess->index, &guess->win_chance);
        }
    }
    return false;
}

static bool guess_by_looking_ahead(MineSolver *solver, MineGuess *guess) {
    double *influence = calloc((size_t)solver->grid->index_count, sizeof *influence);
    if (!influence) {
        solver->grid->failed = true;
        return false;
    }
    CellIndex index = mine_fifty_fifty_find(solver, solver->trial.work + FIFTY_FIFTY_WORK, influence);
    MineGuessReason reason = MINE_GUESS_FIFTY_FIFTY;
    if (index == NO_CELL) {
        index = mine_lookahead_choose(solver, influence, LOOKAHEAD_WORK);
        const bool is_safest =
            solver->chances[index] <= solver->chances[safest_cell(solver)] + CHANCE_ROUNDING;
        reason = is_safest ? MINE_GUESS_SAFEST : MINE_GUESS_LOOKAHEAD;
    }
    free(influence);
    *guess = (MineGuess){.index = index, .reason = reason};
    return index != NO_CELL;
}

MineGuess mine_guess_choose(MineSolver *solver, MineAnalysisKind kind) {
    MineGuess guess;
    if (kind == MINE_ANALYSIS_EXACT && (guess_in_endgame(solver, &guess) || guess_in_pocket(solver, &guess) ||
                                        guess_by_looking_ahead(solver, &guess))) {
        return guess;
    }
    return (MineGuess){.index = safest_cell(solver), .reason = MINE_GUESS_ESTIMATE};
}
