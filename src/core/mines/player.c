#include "core/mines/player.h"

#include "core/mines/solver/guess.h"

/* The board is shown to the solver here, one opened cell at a time, and nowhere else. */
static void open_safe_cells(MineDeducer *deducer, const MineBoard *board) {
    do {
        while (deducer->safe.count > 0) {
            const Spot spot = deducer->safe.items[--deducer->safe.count];
            mine_deducer_open(deducer, spot, mine_board_number(board, sheet_cell(&deducer->sheet, spot)));
        }
    } while (mine_deducer_step(deducer, MINE_RULE_TWO));
}

static bool click(MineSolver *solver, const MineBoard *board, Cell cell) {
    mine_deducer_settle(&solver->deducer, sheet_spot(solver->sheet, cell), SQUARE_SAFE);
    return !mine_board_has_mine(board, cell);
}

static bool play_to_the_end(MineSolver *solver, const MineBoard *board, MineCells *guesses) {
    while (!solver->failed && !host_should_stop(solver->host)) {
        open_safe_cells(&solver->deducer, board);
        if (solver->sheet->unknown_count == solver->sheet->mines_left) {
            return true;
        }
        const MineAnalysisKind kind = mine_solver_study(solver);
        if (solver->deducer.safe.count == 0) {
            const Cell cell = sheet_cell(solver->sheet, mine_guess_choose(solver, kind).spot);
            mine_cells_add(guesses, cell);
            if (!click(solver, board, cell)) {
                break;
            }
        }
    }
    return false;
}

bool mine_play(const MineBoard *board, Cell start, const Host *host, MineOutcome *outcome, Error *error) {
    MineSolver *solver = mine_solver_create(board->size, host, error);
    if (!solver) {
        return false;
    }
    MineOutcome played = {0};
    played.won = click(solver, board, start) && play_to_the_end(solver, board, &played.guesses);
    solver->failed |= played.guesses.failed;
    if (!mine_solver_finish(solver, error)) {
        mine_cells_free(&played.guesses);
        return false;
    }
    *outcome = played;
    return true;
}
