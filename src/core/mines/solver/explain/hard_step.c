#include "core/mines/solver/explain/hard_step.h"

#include "core/mines/solver/conflict.h"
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

/* The claim, and whatever else the same numbers decide among their cells. */
static void conclude_all(MineSolver *solver, Claim claim, MineStep *step) {
    LayoutCounter *trial = &solver->trial;
    mine_cells_add(conclusion_for(step, claim.status), cell_at(solver->grid, claim.cell));
    if (layout_counter_count(trial, solver->numbers, claim.scope) != COUNT_DONE ||
        !layout_counter_find_odds(trial)) {
        return;
    }
    for (const GroupOdds *odds = trial->odds; odds < trial->odds + trial->odds_count; odds++) {
        const CellStatus status = group_odds_status(odds);
        for (int32_t i = 0; status != CELL_UNKNOWN && i < odds->group->size; i++) {
            mine_cells_add(conclusion_for(step, status), cell_at(solver->grid, odds->group->cells[i]));
        }
    }
    mine_cells_sort(conclusion_for(step, claim.status));
}

static void say_count(const MineSolver *solver, CellStatus status, MineStep *step) {
    const int32_t left = solver->grid->mines_left;
    if (left == 0) {
        mine_step_say(step, MESSAGE("No mines are left to find, so every other hidden cell is safe."));
        return;
    }
    mine_step_say(step, MESSAGE("{0} {0|mine is|mines are} left to find.", left));
    if (step->numbers.count == 0) {
        mine_step_say(step,
                      MESSAGE("Only {0} {0|cell|cells} can still hold one, so {0|it is a mine|they are all "
                              "mines}.",
                              left));
    } else if (status == CELL_SAFE) {
        mine_step_say(step,
                      MESSAGE("The marked {1|number needs|numbers need} at least {0} in the shaded cells.",
                              left, step->numbers.count));
        mine_step_say(step, MESSAGE("That leaves none for the other hidden cells, so they are safe."));
    } else {
        mine_step_say(step,
                      MESSAGE("The marked {1|number allows|numbers allow} at most {0} in the shaded cells.",
                              solver->trial.most_mines, step->numbers.count));
        mine_step_say(step, MESSAGE("The other {0} must fill the {0} {0|cell|cells} outside the shading.",
                                    solver->trial.interior_size));
    }
}

/* The usual use of the mine count: the numbers leave no mines for the other cells, or just enough for all. */
static bool word_leftover(MineSolver *solver, Claim claim, MineStep *step) {
    const SolverGrid *grid = solver->grid;
    const LayoutCounter *trial = &solver->trial;
    if (layout_counter_count(&solver->trial, solver->numbers, MINE_SCOPE_NUMBERS) != COUNT_DONE ||
        mine_frontier_has_gathered(&trial->frontier, claim.cell) ||
        grid->mines_left !=
            (claim.status == CELL_SAFE ? trial->least_mines : trial->most_mines + trial->interior_size)) {
        return false;
    }
    for (CellIndex index = 0; index < grid->index_count; index++) {
        if (cell_is(grid, index, CELL_UNKNOWN)) {
            const bool is_shaded = mine_frontier_has_gathered(&trial->frontier, index);
            mine_cells_add(is_shaded ? &step->shaded : conclusion_for(step, claim.status),
                           cell_at(grid, index));
        }
    }
    say_count(solver, claim.status, step);
    return true;
}

static void word(MineSolver *solver, Claim claim, MineStep *step) {
    const bool uses_count = claim.scope == MINE_SCOPE_NUMBERS_AND_COUNT;
    for (int32_t i = 0; i < solver->numbers.count; i++) {
        mine_step_add_number(step, solver->grid, solver->numbers.items[i]);
    }
    step->kind = uses_count ? MINE_STEP_MINE_COUNT : MINE_STEP_MANY_NUMBERS;
    step->title =
        uses_count ? MESSAGE("Counting the mines") : MESSAGE("{0} numbers together", step->numbers.count);
    if (uses_count ? !word_leftover(solver, claim, step)
                   : !mine_word_supposition(solver->grid, claim.cell, claim.status, step)) {
        conclude_all(solver, claim, step);
        mine_word_every_way(solver->grid, step);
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
