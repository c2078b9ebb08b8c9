#include "core/mines/solver/hard_step.h"

#include "core/mines/solver/clash.h"
#include "core/mines/solver/wording.h"

enum {
    SEARCH_WORK = 40000000, /* for comparing goals */
    PROOF_WORK = 400000000, /* for one of them */
    FEWEST_HARD_NUMBERS = 4,
};

typedef struct Claim {
    Spot cell;
    SquareState state;
    MineScope scope;
} Claim;

/* Adds to the solver's numbers the rest of the frontier. */
static void list_far_numbers(MineSolver *solver) {
    SpotList *numbers = &solver->numbers;
    mine_solver_mark(solver, *numbers, true);
    for (Spot spot = 0; spot < solver->sheet->spot_count; spot++) {
        if (sheet_is(solver->sheet, spot, SQUARE_OPEN) && solver->sheet->squares[spot].unknown &&
            !solver->listed[spot]) {
            spot_list_add(numbers, spot);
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
    mine_sheet_settle(solver->sheet, claim.cell, claim.state == SQUARE_SAFE ? SQUARE_MINE : SQUARE_SAFE);
    const bool proved = mine_clash_narrow(solver, claim.scope, solver->trial.work + PROOF_WORK);
    mine_sheet_forget(solver->sheet, claim.cell);
    return proved;
}

/* Sets the claim's cell to the goal that takes the fewest numbers, if any can be proved in its scope. */
static bool choose_goal(MineSolver *solver, SpotList goals, Claim *claim) {
    const int64_t work_limit = solver->trial.work + SEARCH_WORK;
    const int32_t good_enough = claim->scope == MINE_SCOPE_NUMBERS ? FEWEST_HARD_NUMBERS : 0;
    int32_t fewest = INT32_MAX;
    for (int32_t i = 0; i < goals.count && fewest > good_enough && !mine_solver_is_spent(solver, work_limit);
         i++) {
        if (prove(solver, (Claim){goals.items[i], claim->state, claim->scope}) &&
            solver->numbers.count < fewest) {
            fewest = solver->numbers.count;
            claim->cell = goals.items[i];
        }
    }
    return fewest < INT32_MAX;
}

static MineCells *conclusion_for(MineStep *step, SquareState state) {
    return state == SQUARE_SAFE ? &step->safe : &step->mines;
}

/* The claim, and whatever else the same numbers decide among their cells. */
static void conclude_all(MineSolver *solver, Claim claim, MineStep *step) {
    MineCensus *trial = &solver->trial;
    mine_cells_add(conclusion_for(step, claim.state), sheet_cell(solver->sheet, claim.cell));
    if (mine_census_take(trial, solver->numbers, claim.scope) != MINE_COUNT_DONE ||
        !mine_census_weigh(trial)) {
        return;
    }
    for (const MineShare *share = trial->shares; share < trial->shares + trial->share_count; share++) {
        const SquareState state = mine_share_state(share);
        for (int32_t i = 0; state != SQUARE_UNKNOWN && i < share->group->size; i++) {
            mine_cells_add(conclusion_for(step, state), sheet_cell(solver->sheet, share->group->cells[i]));
        }
    }
    mine_cells_sort(conclusion_for(step, claim.state));
}

static void say_count(const MineSolver *solver, SquareState state, MineStep *step) {
    const int32_t left = solver->sheet->mines_left;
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
    } else if (state == SQUARE_SAFE) {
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
    const MineSheet *sheet = solver->sheet;
    const MineCensus *trial = &solver->trial;
    if (mine_census_take(&solver->trial, solver->numbers, MINE_SCOPE_NUMBERS) != MINE_COUNT_DONE ||
        mine_frontier_has_gathered(&trial->frontier, claim.cell) ||
        sheet->mines_left !=
            (claim.state == SQUARE_SAFE ? trial->least_mines : trial->most_mines + trial->interior_size)) {
        return false;
    }
    for (Spot spot = 0; spot < sheet->spot_count; spot++) {
        if (sheet_is(sheet, spot, SQUARE_UNKNOWN)) {
            const bool is_shaded = mine_frontier_has_gathered(&trial->frontier, spot);
            mine_cells_add(is_shaded ? &step->shaded : conclusion_for(step, claim.state),
                           sheet_cell(sheet, spot));
        }
    }
    say_count(solver, claim.state, step);
    return true;
}

static void word(MineSolver *solver, Claim claim, MineStep *step) {
    const bool uses_count = claim.scope == MINE_SCOPE_NUMBERS_AND_COUNT;
    for (int32_t i = 0; i < solver->numbers.count; i++) {
        mine_step_add_number(step, solver->sheet, solver->numbers.items[i]);
    }
    step->kind = uses_count ? MINE_STEP_MINE_COUNT : MINE_STEP_MANY_NUMBERS;
    step->title =
        uses_count ? MESSAGE("Counting the mines") : MESSAGE("{0} numbers together", step->numbers.count);
    if (uses_count ? !word_leftover(solver, claim, step)
                   : !mine_word_supposition(solver->sheet, claim.cell, claim.state, step)) {
        conclude_all(solver, claim, step);
        mine_word_every_way(solver->sheet, step);
    }
}

Spot mine_hard_step_find(MineSolver *solver, SpotList goals, SquareState state, MineStep *step) {
    const MineSheet *sheet = solver->sheet;
    /* When the count alone decides every cell, nothing is simpler. */
    const bool counts_out = sheet->mines_left == 0 || sheet->mines_left == sheet->unknown_count;
    Claim claim = {goals.items[0], state, MINE_SCOPE_NUMBERS};
    if (counts_out || !choose_goal(solver, goals, &claim)) {
        claim.scope = MINE_SCOPE_NUMBERS_AND_COUNT;
        choose_goal(solver, goals, &claim);
    }
    /* If even this fails, for being too tangled, all the numbers stand as the proof. */
    prove(solver, claim);
    word(solver, claim, step);
    return claim.cell;
}
