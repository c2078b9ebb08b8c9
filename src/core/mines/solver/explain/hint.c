#include "core/mines/solver/explain/hint.h"

#include "core/mines/solver/explain/proof.h"
#include "core/mines/solver/explain/step.h"
#include "core/mines/solver/guess/guess.h"

#include <math.h>
#include <stdlib.h>

/* A smaller difference would not show in a percentage. */
#define LEAST_SHOWN_CHANCE 0.001

typedef struct HintRequest {
    const MinePosition *position;
    const MineAnalysis *analysis;
    const Cell *cell; /* or NULL, for the next move */
} HintRequest;

static bool is_flagged(const HintRequest *request, Cell cell) {
    return mine_position_at(request->position, cell) == MINE_TILE_FLAGGED;
}

/* A proof need not show again the mines that the player has flagged rightly. */
static void accept_right_flags(MineSolver *solver, const HintRequest *request) {
    FOR_EACH_CELL(cell, solver->grid->size) {
        const bool is_asked = request->cell && cell_equals(cell, *request->cell);
        if (is_flagged(request, cell) &&
            mine_analysis_verdict(request->analysis, cell) == MINE_VERDICT_MINE && !is_asked) {
            mine_deducer_decide(&solver->deducer, cell_index(solver->grid, cell), CELL_MINE);
        }
    }
}

static void prove(MineSolver *solver, const HintRequest *request, CellIndexList goals, CellStatus status,
                  MineHint *hint) {
    accept_right_flags(solver, request);
    mine_proof_find(solver, goals, status, hint);
    hint->chance = status == CELL_MINE;
    if (status == CELL_MINE) {
        hint->kind = MINE_HINT_MINE;
        hint->summary = MESSAGE("This cell is certainly a mine.");
    } else if (!solver->grid->failed && is_flagged(request, hint->cell)) {
        hint->kind = MINE_HINT_WRONG_FLAG;
        hint->summary = MESSAGE("This flag is wrong: the cell under it is safe to open.");
    } else {
        hint->kind = MINE_HINT_SAFE;
        hint->summary = MESSAGE("This cell is safe to open.");
    }
}

/* Those under a flag, if there are any. */
static CellIndexList list_safe_cells(SolverGrid *grid, const HintRequest *request) {
    CellIndexList safe[2] = {GRID_LIST(grid), GRID_LIST(grid)}; /* without a flag, and with one */
    FOR_EACH_CELL(cell, grid->size) {
        if (!grid->failed && mine_analysis_verdict(request->analysis, cell) == MINE_VERDICT_SAFE) {
            index_list_add(&safe[is_flagged(request, cell)], cell_index(grid, cell));
        }
    }
    return safe[safe[1].count > 0];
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
        return MESSAGE("This guess is more likely than a safer one to show a number that helps.");
    case MINE_GUESS_ESTIMATE: break;
    }
    return MESSAGE("By the estimated odds, no cell is safer.");
}

static bool is_half(double chance) {
    return fabs(chance - 0.5) < CHANCE_ROUNDING;
}

static void compare_with_safest(const MineAnalysis *analysis, MineGuess guess, MineHint *hint) {
    hint->safer = mine_analysis_safest(analysis);
    const double least = mine_analysis_chance(analysis, hint->safer);
    const bool is_searched = guess.reason == MINE_GUESS_ENDGAME || guess.reason == MINE_GUESS_POCKET;
    hint->has_safer = hint->chance - least > LEAST_SHOWN_CHANCE;
    hint->is_coin_toss = is_half(hint->chance) && (guess.reason == MINE_GUESS_FIFTY_FIFTY ||
                                                   (is_searched && is_half(guess.win_chance)) ||
                                                   (guess.reason == MINE_GUESS_ENDGAME && !hint->has_safer));
    if (hint->is_coin_toss) {
        hint->summary =
            MESSAGE("This is a coin toss: the chance of a mine is 50%, and no skill can improve it.");
    }
    if (hint->is_coin_toss && guess.reason == MINE_GUESS_ENDGAME && is_half(guess.win_chance) &&
        !hint->has_safer) {
        hint->reason = (Message){0};
    }
    if (hint->has_safer) {
        hint->comparison =
            MESSAGE("The ringed cell is safer for this one move: its risk is {0:%}, against {1:%} here.",
                    least, hint->chance);
    }
}

static void suggest_a_guess(MineSolver *solver, const HintRequest *request, MineHint *hint) {
    const MineAnalysisKind kind = mine_solve(solver);
    if (solver->grid->unknown_count == 0) {
        hint->summary = MESSAGE("Nothing is left to open: every hidden cell is a mine.");
        return;
    }
    const MineGuess guess = mine_guess_choose(solver, kind);
    hint->kind = MINE_HINT_GUESS;
    hint->cell = cell_at(solver->grid, guess.index);
    hint->chance = mine_analysis_chance(request->analysis, hint->cell);
    hint->reason = reason_for(guess);
    hint->summary =
        kind == MINE_ANALYSIS_EXACT
            ? MESSAGE("No cell is certainly safe. This is the best guess: its chance of a mine is {0:%}.",
                      hint->chance)
            : MESSAGE("This position is too tangled to work out exactly, and no safe cell was found. The "
                      "chance of a mine here is roughly {0:%}.",
                      hint->chance);
    if (kind == MINE_ANALYSIS_EXACT) {
        compare_with_safest(request->analysis, guess, hint);
    }
}

static void answer(MineSolver *solver, const HintRequest *request, MineHint *hint) {
    mine_deducer_load(&solver->deducer, request->position);
    if (request->cell) {
        CellIndex goal = cell_index(solver->grid, *request->cell);
        const bool is_safe = mine_analysis_verdict(request->analysis, *request->cell) == MINE_VERDICT_SAFE;
        prove(solver, request, (CellIndexList){&goal, 1}, is_safe ? CELL_SAFE : CELL_MINE, hint);
    } else if (request->analysis->safe_count > 0) {
        prove(solver, request, list_safe_cells(solver->grid, request), CELL_SAFE, hint);
    } else {
        suggest_a_guess(solver, request, hint);
    }
}

static bool ask(HintRequest request, const Host *host, MineHint *hint, Error *error) {
    MineSolver solver;
    *hint = (MineHint){0};
    if (mine_solver_start(&solver, request.position->size, host)) {
        answer(&solver, &request, hint);
    }
    if (!mine_solver_finish(&solver, error)) {
        mine_hint_free(hint);
        return false;
    }
    return true;
}

bool mine_hint_next(const MinePosition *position, const MineAnalysis *analysis, const Host *host,
                    MineHint *hint, Error *error) {
    if (analysis->kind == MINE_ANALYSIS_IMPOSSIBLE) {
        *hint = (MineHint){.summary = analysis->problem};
        return true;
    }
    return ask((HintRequest){position, analysis, NULL}, host, hint, error);
}

bool mine_hint_explain(const MinePosition *position, const MineAnalysis *analysis, Cell cell,
                       const Host *host, MineHint *hint, Error *error) {
    const MineVerdict verdict = mine_analysis_verdict(analysis, cell);
    if (verdict == MINE_VERDICT_SAFE || verdict == MINE_VERDICT_MINE) {
        return ask((HintRequest){position, analysis, &cell}, host, hint, error);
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

const MineStep *mine_hint_hardest_step(const MineHint *hint) {
    const MineStep *hardest = hint->steps;
    for (size_t i = 1; i < hint->step_count; i++) {
        hardest = hint->steps[i].kind > hardest->kind ? &hint->steps[i] : hardest;
    }
    return hardest;
}
