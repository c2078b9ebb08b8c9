#include "core/mines/solver/solve.h"

#include "core/mines/solver/estimate.h"

static void record_odds(MineSolver *solver) {
    const LayoutCounter *counter = &solver->counter;
    mine_solver_apply_odds(solver, counter);
    if (counter->interior_size == 0) {
        return;
    }
    const double chance = group_odds_chance(&counter->interior);
    const CellStatus status = group_odds_status(&counter->interior);
    for (CellIndex index = 0; index < solver->grid->index_count; index++) {
        if (cell_is(solver->grid, index, CELL_UNKNOWN) &&
            !mine_frontier_has_gathered(&counter->frontier, index)) {
            solver->chances[index] = chance;
            mine_deducer_decide(&solver->deducer, index, status);
        }
    }
}

static MineAnalysisKind count_exactly(MineSolver *solver) {
    solver_grid_list_frontier(solver->grid, &solver->numbers);
    const CountResult count =
        layout_counter_count(&solver->counter, solver->numbers, MINE_SCOPE_NUMBERS_AND_COUNT);
    if (count == COUNT_NO_LAYOUT) {
        solver->deducer.broken = solver->counter.broken;
        return MINE_ANALYSIS_IMPOSSIBLE;
    }
    if (count == COUNT_TOO_COMPLEX || !layout_counter_find_odds(&solver->counter)) {
        return MINE_ANALYSIS_ESTIMATED;
    }
    record_odds(solver);
    return MINE_ANALYSIS_EXACT;
}

/* A guess builds on the last count, so with no safe cell to open, that count must match the grid. */
static MineAnalysisKind count_until_current(MineSolver *solver) {
    const int32_t unknown_before = solver->grid->unknown_count;
    const MineAnalysisKind kind = count_exactly(solver);
    const bool is_stale = solver->grid->unknown_count < unknown_before && solver->deducer.safe.count == 0;
    return is_stale ? count_exactly(solver) : kind;
}

static MineAnalysisKind solve_by_estimate(MineSolver *solver) {
    const int32_t unknown_before = solver->grid->unknown_count;
    if (!mine_estimate_certain_cells(solver)) {
        return MINE_ANALYSIS_IMPOSSIBLE;
    }
    const bool may_be_cut = solver->grid->unknown_count < unknown_before;
    const MineAnalysisKind kind = may_be_cut ? count_until_current(solver) : MINE_ANALYSIS_ESTIMATED;
    if (kind == MINE_ANALYSIS_ESTIMATED) {
        mine_estimate_chances(solver);
    }
    return kind;
}

MineAnalysisKind mine_solve(MineSolver *solver) {
    while (mine_deducer_step(&solver->deducer, MINE_RULE_TWO)) {
    }
    if (solver->deducer.broken != NO_CELL) {
        return MINE_ANALYSIS_IMPOSSIBLE;
    }
    const MineAnalysisKind kind = count_until_current(solver);
    return kind == MINE_ANALYSIS_ESTIMATED ? solve_by_estimate(solver) : kind;
}
