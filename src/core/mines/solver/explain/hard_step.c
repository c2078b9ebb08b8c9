#include "core/mines/solver/explain/hard_step.h"

#include "core/mines/solver/conflict.h"
#include "core/mines/solver/explain/sum.h"
#include "core/mines/solver/explain/supposition.h"
#include "core/mines/solver/explain/wording.h"

enum {
    SEARCH_WORK = 40000000, /* for comparing goals */
    PROOF_WORK = 400000000, /* for one of them */
    FEWEST_HARD_NUMBERS = 4,
};

typedef struct Claim {
    CellIndex cell;
    CellStatus status;
    MineScope scope;
} Claim;

/* Adds to the solver's numbers the rest of the frontier. */
static void list_far_numbers(MineSolver *solver) {
    CellIndexList *numbers = &solver->numbers;
    mine_solver_mark(solver, *numbers, true);
    for (CellIndex index = 0; index < solver->grid->index_count; index++) {
        if (cell_is(solver->grid, index, CELL_OPEN) && solver->grid->cells[index].unknown &&
            !solver->listed[index]) {
            index_list_add(numbers, index);
        }
    }
    mine_solver_mark(solver, *numbers, false);
}

/* Leaves the proof in the solver's numbers; or, if it finds none, all the numbers that it tried. */
static bool prove(MineSolver *solver, Claim claim) {
    mine_solver_list_near(solver, claim.cell, INT32_MAX);
    if (claim.scope == MINE_SCOPE_NUMBERS_AND_COUNT) {
        list_far_numbers(solver);
    }
    solver_grid_decide(solver->grid, claim.cell, claim.status == CELL_SAFE ? CELL_MINE : CELL_SAFE);
    const bool proved = mine_conflict_minimize(solver, claim.scope, solver->trial.work + PROOF_WORK);
    solver_grid_forget(solver->grid, claim.cell);
    return proved;
}

/* Sets the claim's cell to the goal that takes the fewest numbers, if any can be proved in its scope. */
static bool choose_goal(MineSolver *solver, CellIndexList goals, Claim *claim) {
    const int64_t work_limit = solver->trial.work + SEARCH_WORK;
    const int32_t good_enough = claim->scope == MINE_SCOPE_NUMBERS ? FEWEST_HARD_NUMBERS : 0;
    int32_t fewest = INT32_MAX;
    for (int32_t i = 0; i < goals.count && fewest > good_enough && !mine_solver_must_stop(solver, work_limit);
         i++) {
        if (prove(solver, (Claim){goals.items[i], claim->status, claim->scope}) &&
            solver->numbers.count < fewest) {
            fewest = solver->numbers.count;
            claim->cell = goals.items[i];
        }
    }
    return fewest < INT32_MAX;
}

static MineCells *conclusion_for(MineStep *step, CellStatus status) {
    return status == CELL_SAFE ? &step->safe : &step->mines;
}

/* Sets the status of each group that the solver's numbers decide. */
static bool find_statuses(MineSolver *solver, MineScope scope, Equations *equations) {
    LayoutCounter *trial = &solver->trial;
    if (layout_counter_count(trial, solver->numbers, scope) != COUNT_DONE ||
        !layout_counter_find_odds(trial)) {
        return false;
    }
    for (int32_t i = 0; i < equations->group_count && scope == MINE_SCOPE_NUMBERS_AND_COUNT; i++) {
        if (mask_size(equations->groups[i].equations) == 1) {
            equations->groups[i].status = group_odds_status(&trial->interior);
        }
    }
    for (const GroupOdds *odds = trial->odds; odds < trial->odds + trial->odds_count; odds++) {
        equations->groups[equations_group_of(equations, odds->group->cells[0])].status =
            group_odds_status(odds);
    }
    return true;
}

/* A sum has all its groups in view at once, so with many numbers a supposition is easier to follow. */
static bool argue(MineSolver *solver, Claim claim, MineStep *step) {
    Equations equations;
    if (!equations_make(&equations, solver->grid, solver->numbers, claim.scope) ||
        !find_statuses(solver, claim.scope, &equations)) {
        return false;
    }
    const int32_t goal = equations_group_of(&equations, claim.cell);
    if (goal < 0 || equations.groups[goal].status != claim.status) {
        return false;
    }
    MineSum sum;
    const bool has_sum = mine_sum_find(&equations, goal, &sum);
    const bool prefers_sum =
        claim.scope == MINE_SCOPE_NUMBERS_AND_COUNT || equations.count <= FEWEST_HARD_NUMBERS;
    if (!(has_sum && prefers_sum) && mine_supposition_word(&equations, goal, step)) {
        return true;
    }
    if (has_sum) {
        mine_sum_word(&equations, sum, step);
    }
    return has_sum;
}

static void word_count_alone(const SolverGrid *grid, CellStatus status, MineStep *step) {
    const int32_t left = grid->mines_left;
    for (CellIndex index = 0; index < grid->index_count; index++) {
        if (cell_is(grid, index, CELL_UNKNOWN)) {
            mine_cells_add(conclusion_for(step, status), cell_at(grid, index));
        }
    }
    mine_step_say(step,
                  left == 0
                      ? MESSAGE("No mines are left to find, so every other hidden cell is safe.")
                      : MESSAGE("{0} {0|mine is|mines are} left to find, and only {0} {0|cell is|cells are} "
                                "left to hold {0|it|them}.",
                                left));
}

static void word(MineSolver *solver, Claim claim, MineStep *step) {
    const bool uses_count = claim.scope == MINE_SCOPE_NUMBERS_AND_COUNT;
    for (int32_t i = 0; i < solver->numbers.count; i++) {
        mine_step_add_number(step, solver->grid, solver->numbers.items[i]);
    }
    for (CellIndex index = 0; uses_count && index < solver->grid->index_count; index++) {
        if (cell_is(solver->grid, index, CELL_MINE) || cell_is(solver->grid, index, CELL_SAFE)) {
            mine_cells_add(cell_is(solver->grid, index, CELL_MINE) ? &step->known : &step->cleared,
                           cell_at(solver->grid, index));
        }
    }
    step->kind = uses_count ? MINE_STEP_MINE_COUNT : MINE_STEP_MANY_NUMBERS;
    step->pattern = uses_count && solver->numbers.count > 0 ? MINE_PATTERN_MINE_COUNT : MINE_PATTERN_NONE;
    step->title =
        uses_count ? MESSAGE("Counting the mines") : MESSAGE("{0} numbers together", step->numbers.count);
    if (solver->numbers.count == 0) {
        word_count_alone(solver->grid, claim.status, step);
    } else if (!argue(solver, claim, step)) {
        mine_cells_add(conclusion_for(step, claim.status), cell_at(solver->grid, claim.cell));
        mine_word_too_long(solver->grid, step);
    }
}

CellIndex mine_hard_step_find(MineSolver *solver, CellIndexList goals, CellStatus status, MineStep *step) {
    const SolverGrid *grid = solver->grid;
    /* When the count alone decides every cell, nothing is simpler. */
    const bool count_decides_all = grid->mines_left == 0 || grid->mines_left == grid->unknown_count;
    Claim claim = {goals.items[0], status, MINE_SCOPE_NUMBERS};
    if (count_decides_all || !choose_goal(solver, goals, &claim)) {
        claim.scope = MINE_SCOPE_NUMBERS_AND_COUNT;
        choose_goal(solver, goals, &claim);
    }
    /* If even this fails, for being too complex, all the numbers stand as the proof. */
    prove(solver, claim);
    word(solver, claim, step);
    return claim.cell;
}
