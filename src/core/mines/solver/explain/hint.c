#include "core/mines/solver/explain/hint.h"

#include "core/mines/solver/explain/proof.h"
#include "core/mines/solver/explain/step.h"
#include "core/mines/solver/guess/guess.h"

#include <stdlib.h>

/* What a hint is asked about. */
typedef struct Question {
    const MinePosition *position;
    const MineAnalysis *analysis;
    const Cell *cell; /* or NULL, for the next move */
} Question;

static bool is_flagged(const Question *question, Cell cell) {
    return mine_position_at(question->position, cell) == MINE_TILE_FLAGGED;
}

/* A proof need not show again the mines that the player has flagged rightly. */
static void accept_right_flags(MineSolver *solver, const Question *question) {
    const MineSize size = solver->grid->size;
    for (size_t i = 0; i < mine_size_cells(size); i++) {
        const Cell cell = mine_size_cell(size, i);
        const bool is_asked = question->cell && cell_equals(cell, *question->cell);
        if (is_flagged(question, cell) &&
            mine_analysis_verdict(question->analysis, cell) == MINE_VERDICT_MINE && !is_asked) {
            mine_deducer_decide(&solver->deducer, cell_index(solver->grid, cell), CELL_MINE);
        }
    }
}

static void prove(MineSolver *solver, const Question *question, CellIndexList goals, CellStatus status,
                  MineHint *hint) {
    accept_right_flags(solver, question);
    mine_proof_find(solver, goals, status, hint);
    if (solver->failed) {
        return;
    }
    hint->chance = status == CELL_MINE;
    if (status == CELL_MINE) {
        hint->kind = MINE_HINT_MINE;
        hint->summary = MESSAGE("This cell is certainly a mine.");
    } else if (is_flagged(question, hint->cell)) {
        hint->kind = MINE_HINT_WRONG_FLAG;
        hint->summary = MESSAGE("This flag is wrong: the cell under it is safe to open.");
    } else {
        hint->kind = MINE_HINT_SAFE;
        hint->summary = MESSAGE("This cell is safe to open.");
    }
}

static void list_safe_cells(const SolverGrid *grid, const Question *question, bool flagged,
                            CellIndexList *goals) {
    for (size_t i = 0; i < mine_size_cells(grid->size); i++) {
        const Cell cell = mine_size_cell(grid->size, i);
        if (mine_analysis_verdict(question->analysis, cell) == MINE_VERDICT_SAFE &&
            is_flagged(question, cell) == flagged) {
            index_list_add(goals, cell_index(grid, cell));
        }
    }
}

static void prove_a_safe_cell(MineSolver *solver, const Question *question, MineHint *hint) {
    CellIndexList goals;
    if (!solver_grid_create_list(solver->grid, &goals)) {
        solver->failed = true;
        return;
    }
    list_safe_cells(solver->grid, question, true, &goals);
    if (goals.count == 0) {
        list_safe_cells(solver->grid, question, false, &goals);
    }
    prove(solver, question, goals, CELL_SAFE, hint);
    free(goals.items);
}

static Message reason_for(MineGuess guess) {
    switch (guess.reason) {
    case MINE_GUESS_ENDGAME:
        return MESSAGE(
            "Every way to finish the game was tried. Starting here wins most often: {0:%} of the time.",
            guess.win_chance);
    case MINE_GUESS_POCKET:
        return MESSAGE("Nothing elsewhere on the board can help with this pocket, so there is no use in "
                       "waiting. Starting here clears it most often: {0:%} of the time.",
                       guess.win_chance);
    case MINE_GUESS_FIFTY_FIFTY:
        return MESSAGE("If this cell is a mine, it is part of a 50/50 that no number can ever settle. Guess "
                       "it now: what it shows may help elsewhere.");
    case MINE_GUESS_SAFEST:
        return MESSAGE("It has the lowest risk on the board, and the best outlook for the move after it.");
    case MINE_GUESS_LOOKAHEAD:
        return MESSAGE("Another cell is safer, but this one is more likely to show a number that helps.");
    case MINE_GUESS_ESTIMATE: break;
    }
    return MESSAGE("By the estimated odds, no cell is safer.");
}

static void suggest_a_guess(MineSolver *solver, const Question *question, MineHint *hint) {
    const MineAnalysisKind kind = mine_solve(solver);
    if (solver->grid->unknown_count == 0) {
        hint->summary = MESSAGE("Nothing is left to open: every hidden cell is a mine.");
        return;
    }
    const MineGuess guess = mine_guess_choose(solver, kind);
    hint->kind = MINE_HINT_GUESS;
    hint->cell = cell_at(solver->grid, guess.index);
    hint->chance = mine_analysis_chance(question->analysis, hint->cell);
    hint->reason = reason_for(guess);
    hint->summary =
        kind == MINE_ANALYSIS_EXACT
            ? MESSAGE("No cell is certainly safe. This is the best guess: its chance of a mine is {0:%}.",
                      hint->chance)
            : MESSAGE("This position is too tangled to work out exactly, and no safe cell was found. The "
                      "chance of a mine here is roughly {0:%}.",
                      hint->chance);
}

static void answer(MineSolver *solver, const Question *question, MineHint *hint) {
    if (question->cell) {
        CellIndex goal = cell_index(solver->grid, *question->cell);
        const bool is_safe = mine_analysis_verdict(question->analysis, *question->cell) == MINE_VERDICT_SAFE;
        prove(solver, question, (CellIndexList){&goal, 1}, is_safe ? CELL_SAFE : CELL_MINE, hint);
    } else if (question->analysis->safe_count > 0) {
        prove_a_safe_cell(solver, question, hint);
    } else {
        suggest_a_guess(solver, question, hint);
    }
}

static bool ask(Question question, const Host *host, MineHint *hint, Error *error) {
    MineSolver *solver = mine_solver_create_for(question.position, host, error);
    if (!solver) {
        return false;
    }
    MineHint made = {0};
    answer(solver, &question, &made);
    if (!mine_solver_finish(solver, error)) {
        mine_hint_free(&made);
        return false;
    }
    *hint = made;
    return true;
}

bool mine_hint_next(const MinePosition *position, const MineAnalysis *analysis, const Host *host,
                    MineHint *hint, Error *error) {
    if (analysis->kind == MINE_ANALYSIS_IMPOSSIBLE) {
        *hint = (MineHint){.summary = analysis->problem};
        return true;
    }
    return ask((Question){position, analysis, NULL}, host, hint, error);
}

bool mine_hint_explain(const MinePosition *position, const MineAnalysis *analysis, Cell cell,
                       const Host *host, MineHint *hint, Error *error) {
    const MineVerdict verdict = mine_analysis_verdict(analysis, cell);
    if (verdict == MINE_VERDICT_SAFE || verdict == MINE_VERDICT_MINE) {
        return ask((Question){position, analysis, &cell}, host, hint, error);
    }
    const bool has_odds = verdict == MINE_VERDICT_UNCERTAIN && analysis->kind != MINE_ANALYSIS_IMPOSSIBLE;
    *hint = (MineHint){.kind = has_odds ? MINE_HINT_GUESS : MINE_HINT_NONE,
                       .cell = cell,
                       .chance = mine_analysis_chance(analysis, cell),
                       .summary = mine_analysis_describe(analysis, cell)};
    return true;
}

void mine_hint_free(MineHint *hint) {
    for (size_t i = 0; i < hint->step_count; i++) {
        mine_step_free(&hint->steps[i]);
    }
    free(hint->steps);
    *hint = (MineHint){0};
}
