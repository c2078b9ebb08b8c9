#include "core/mines/solver/guess.h"

#include "core/mines/solver/endgame.h"
#include "core/mines/solver/lookahead.h"
#include "core/mines/solver/tosses.h"

#include <math.h>
#include <stdlib.h>

enum { TOSSES_WORK = 10000000, LOOKAHEAD_WORK = 30000000 };

static Spot safest_cell(const MineSolver *solver) {
    Spot safest = SPOT_NONE;
    for (Spot spot = 0; spot < solver->sheet->spot_count; spot++) {
        if (sheet_is(solver->sheet, spot, SQUARE_UNKNOWN) &&
            (safest == SPOT_NONE || solver->chances[spot] < solver->chances[safest])) {
            safest = spot;
        }
    }
    return safest;
}

static bool is_small(int32_t cells, Tally layouts) {
    return cells <= MINE_ENDGAME_MAX_CELLS && layouts.scale == 0 &&
           layouts.amount <= MINE_ENDGAME_MAX_LAYOUTS;
}

static void add_part(MineEndgame *endgame, const MinePart *part) {
    for (const MineGroup *group = part->groups; group < part->groups + part->group_count; group++) {
        for (int32_t i = 0; i < group->size; i++) {
            endgame->cells[endgame->cell_count++] = group->cells[i];
        }
    }
}

static bool solve(MineSolver *solver, MineEndgame *endgame, MineGuessReason reason, MineGuess *guess) {
    const MineEndgameResult result = mine_endgame_solve(endgame, solver->sheet);
    solver->failed |= result == MINE_ENDGAME_NO_MEMORY;
    *guess = (MineGuess){endgame->best, reason, endgame->win_chance};
    return result == MINE_ENDGAME_SOLVED;
}

static bool guess_in_endgame(MineSolver *solver, MineGuess *guess) {
    const MineSheet *sheet = solver->sheet;
    const MineCensus *census = &solver->census;
    if (!is_small(sheet->unknown_count, census->total)) {
        return false;
    }
    MineEndgame endgame = {.mines = sheet->mines_left, .layout_count = (int32_t)lround(census->total.amount)};
    for (int32_t i = 0; i < census->sweep_count; i++) {
        add_part(&endgame, &census->sweeps[i].part);
    }
    for (Spot spot = 0; spot < sheet->spot_count; spot++) {
        if (sheet_is(sheet, spot, SQUARE_UNKNOWN) && !mine_frontier_has_gathered(&census->frontier, spot)) {
            endgame.cells[endgame.cell_count++] = spot;
        }
    }
    return solve(solver, &endgame, MINE_GUESS_ENDGAME, guess);
}

static bool is_enclosed(MineSolver *solver, SpotList cells) {
    bool enclosed = true;
    mine_solver_mark(solver, cells, true);
    for (int32_t i = 0; i < cells.count; i++) {
        for (Patch rest = solver->sheet->squares[cells.items[i]].unknown; rest && enclosed;) {
            enclosed = solver->listed[sheet_take(solver->sheet, cells.items[i], &rest)];
        }
    }
    mine_solver_mark(solver, cells, false);
    return enclosed;
}

/* A part with a fixed number of mines, that touches no other unknown cell, is a game of its own. */
static bool guess_in_pocket(MineSolver *solver, MineGuess *guess) {
    const MineCensus *census = &solver->census;
    for (const MineSweep *sweep = census->sweeps; sweep < census->sweeps + census->sweep_count; sweep++) {
        const MineSpread layouts = sweep->layouts;
        if (layouts.length > 1 || !is_small(sweep->part.cell_count, layouts.ways[0])) {
            continue;
        }
        MineEndgame endgame = {.mines = layouts.least, .layout_count = (int32_t)layouts.ways[0].amount};
        add_part(&endgame, &sweep->part);
        if (is_enclosed(solver, (SpotList){endgame.cells, endgame.cell_count})) {
            return solve(solver, &endgame, MINE_GUESS_POCKET, guess);
        }
    }
    return false;
}

static bool guess_by_looking_ahead(MineSolver *solver, MineGuess *guess) {
    double *stakes = calloc((size_t)solver->sheet->spot_count, sizeof *stakes);
    if (!stakes) {
        solver->failed = true;
        return false;
    }
    Spot spot = mine_tosses_weigh(solver, solver->trial.work + TOSSES_WORK, stakes);
    MineGuessReason reason = MINE_GUESS_TOSS;
    if (spot == SPOT_NONE) {
        spot = mine_lookahead_choose(solver, stakes, solver->trial.work + LOOKAHEAD_WORK);
        const bool is_safest =
            solver->chances[spot] <= solver->chances[safest_cell(solver)] + CHANCE_ROUNDING;
        reason = is_safest ? MINE_GUESS_SAFEST : MINE_GUESS_LOOKAHEAD;
    }
    free(stakes);
    *guess = (MineGuess){.spot = spot, .reason = reason};
    return spot != SPOT_NONE;
}

MineGuess mine_guess_choose(MineSolver *solver, MineAnalysisKind kind) {
    MineGuess guess;
    if (kind == MINE_ANALYSIS_EXACT && (guess_in_endgame(solver, &guess) || guess_in_pocket(solver, &guess) ||
                                        guess_by_looking_ahead(solver, &guess))) {
        return guess;
    }
    return (MineGuess){.spot = safest_cell(solver), .reason = MINE_GUESS_ESTIMATE};
}
