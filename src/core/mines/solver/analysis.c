#include "core/mines/solver/analysis.h"

#include "core/mines/solver/conflict.h"
#include "core/mines/solver/solve.h"

#include <float.h>
#include <stdlib.h>

enum { CONFLICT_WORK = 400000000 };

static void record_cell(const MineSolver *solver, Cell cell, MineAnalysis *analysis) {
    static const MineVerdict VERDICTS[] = {
        [CELL_UNKNOWN] = MINE_VERDICT_UNCERTAIN,
        [CELL_MINE] = MINE_VERDICT_MINE,
        [CELL_SAFE] = MINE_VERDICT_SAFE,
        [CELL_OPEN] = MINE_VERDICT_OPEN,
    };
    const CellIndex index = cell_index(solver->grid, cell);
    const size_t i = mine_size_index(solver->grid->size, cell);
    const MineVerdict verdict = VERDICTS[solver->grid->cells[index].status];
    analysis->verdicts[i] = (uint8_t)verdict;
    analysis->safe_count += verdict == MINE_VERDICT_SAFE;
    analysis->mine_count += verdict == MINE_VERDICT_MINE;
    if (verdict == MINE_VERDICT_UNCERTAIN) {
        analysis->chances[i] = CLAMP(solver->chances[index], DBL_MIN, 1 - DBL_EPSILON);
    } else {
        analysis->chances[i] = verdict == MINE_VERDICT_MINE;
    }
}

static Message blame_numbers(MineSolver *solver, CellIndex broken) {
    mine_solver_list_near(solver, broken, INT32_MAX);
    mine_conflict_minimize(solver, MINE_SCOPE_NUMBERS, solver->trial.work + CONFLICT_WORK);
    if (solver->numbers.count == 1) {
        return MESSAGE("The marked {0} has too few hidden neighbours to hold {0} {0|mine|mines}.",
                       solver_grid_number(solver->grid, solver->numbers.items[0]));
    }
    return MESSAGE("The marked numbers cannot all be right: no way of placing mines fits them.");
}

/* How many mines the whole board can hold, going by the numbers that were counted. */
typedef struct Bounds {
    int32_t least;
    int32_t most;
} Bounds;

static Bounds bounds_of(const SolverGrid *grid, const LayoutCounter *counter) {
    const int32_t known = grid->size.mines - grid->mines_left;
    return (Bounds){known + counter->least_mines, known + counter->most_mines + counter->interior_size};
}

/* `bounds` go by all the numbers, and stand if those are too complex to minimize. */
static Message blame_mine_count(MineSolver *solver, Bounds bounds) {
    const int32_t mines = solver->grid->size.mines;
    solver_grid_list_frontier(solver->grid, &solver->numbers);
    if (mine_conflict_minimize(solver, MINE_SCOPE_NUMBERS_AND_COUNT, solver->trial.work + CONFLICT_WORK) &&
        layout_counter_count(&solver->trial, solver->numbers, MINE_SCOPE_NUMBERS) == COUNT_DONE) {
        bounds = bounds_of(solver->grid, &solver->trial);
    }
    if (solver->numbers.count == 0) {
        return MESSAGE("The board has {0} {0|mine|mines}, but only {1} hidden {1|cell|cells}.", mines,
                       bounds.most);
    }
    if (bounds.least > mines) {
        return MESSAGE(
            "The marked {2|number needs|numbers need} at least {0} {0|mine|mines}, but the board has {1}.",
            bounds.least, mines, solver->numbers.count);
    }
    if (bounds.most < mines) {
        return MESSAGE("The marked {2|number leaves|numbers leave} room for at most {0} {0|mine|mines}, but "
                       "the board has {1}.",
                       bounds.most, mines, solver->numbers.count);
    }
    return MESSAGE("The marked numbers cannot all be right with exactly {0} {0|mine|mines} on the board.",
                   mines);
}

/* Goes back to the bare position, so that the conflict rests on no deduction. */
static void find_conflict(MineSolver *solver, const MinePosition *position, MineAnalysis *analysis) {
    const CellIndex broken = solver->deducer.broken;
    const Bounds bounds = bounds_of(solver->grid, &solver->counter);
    mine_deducer_load(&solver->deducer, position);
    analysis->problem = broken != NO_CELL ? blame_numbers(solver, broken) : blame_mine_count(solver, bounds);
    for (int32_t i = 0; i < solver->numbers.count; i++) {
        mine_cells_add(&analysis->conflict, cell_at(solver->grid, solver->numbers.items[i]));
    }
    mine_cells_sort(&analysis->conflict);
}

static void analyze(MineSolver *solver, const MinePosition *position, MineAnalysis *analysis) {
    mine_deducer_load(&solver->deducer, position);
    analysis->kind = mine_solve(solver);
    if (analysis->kind == MINE_ANALYSIS_IMPOSSIBLE) {
        find_conflict(solver, position, analysis);
    }
    FOR_EACH_CELL(cell, position->size) {
        record_cell(solver, cell, analysis);
    }
}

bool mine_analyze(const MinePosition *position, const Host *host, MineAnalysis *analysis, Error *error) {
    const size_t cells = mine_size_cells(position->size);
    *analysis = (MineAnalysis){
        .size = position->size, .verdicts = malloc(cells), .chances = malloc(cells * sizeof(double))};
    MineSolver solver;
    if (mine_solver_start(&solver, position->size, host) && analysis->verdicts && analysis->chances) {
        analyze(&solver, position, analysis);
    }
    solver.grid->failed |= !analysis->verdicts || !analysis->chances || analysis->conflict.failed;
    if (!mine_solver_finish(&solver, error)) {
        mine_analysis_free(analysis);
        return false;
    }
    return true;
}

void mine_analysis_free(MineAnalysis *analysis) {
    free(analysis->verdicts);
    free(analysis->chances);
    mine_cells_free(&analysis->conflict);
    *analysis = (MineAnalysis){0};
}

Message mine_analysis_describe(const MineAnalysis *analysis, Cell cell) {
    switch (mine_analysis_verdict(analysis, cell)) {
    case MINE_VERDICT_OPEN: return (Message){0};
    case MINE_VERDICT_SAFE: return MESSAGE("This cell is certainly safe.");
    case MINE_VERDICT_MINE: return MESSAGE("This cell is certainly a mine.");
    case MINE_VERDICT_UNCERTAIN: break;
    }
    const double chance = mine_analysis_chance(analysis, cell);
    switch (analysis->kind) {
    case MINE_ANALYSIS_EXACT: return MESSAGE("The chance of a mine here is {0:%}.", chance);
    case MINE_ANALYSIS_ESTIMATED:
        return MESSAGE("The chance of a mine here is roughly {0:%}: an estimate.", chance);
    case MINE_ANALYSIS_IMPOSSIBLE: break;
    }
    return MESSAGE("No way of placing the mines fits this position.");
}

Cell mine_analysis_safest(const MineAnalysis *analysis) {
    size_t safest = 0;
    for (size_t i = 0; i < mine_size_cells(analysis->size); i++) {
        if (analysis->verdicts[safest] == MINE_VERDICT_OPEN ||
            (analysis->verdicts[i] != MINE_VERDICT_OPEN &&
             analysis->chances[i] < analysis->chances[safest])) {
            safest = i;
        }
    }
    return mine_size_cell(analysis->size, safest);
}
