#include "core/mines/solver/guess/autoplay.h"

#include "core/mines/solver/guess/guess.h"

/* The board is shown to the solver here, one opened cell at a time, and nowhere else. */
static void open_safe_cells(MineDeducer *deducer, const MineBoard *board) {
    do {
        while (deducer->safe.count > 0) {
            const CellIndex index = deducer->safe.items[--deducer->safe.count];
            mine_deducer_open(deducer, index, mine_board_number(board, cell_at(&deducer->grid, index)));
        }
    } while (mine_deducer_step(deducer, MINE_RULE_TWO));
}

static bool click(MineSolver *solver, const MineBoard *board, Cell cell) {
    mine_deducer_decide(&solver->deducer, cell_index(solver->grid, cell), CELL_SAFE);
    return !mine_board_has_mine(board, cell);
}

static bool play_to_the_end(MineSolver *solver, const MineBoard *board, MineCells *guesses) {
    while (!solver->grid->failed && !host_should_stop(solver->host)) {
        open_safe_cells(&solver->deducer, board);
        if (solver->grid->unknown_count == solver->grid->mines_left) {
            return true;
        }
        const MineAnalysisKind kind = mine_solve(solver);
        if (solver->deducer.safe.count == 0) {
            const Cell cell = cell_at(solver->grid, mine_guess_choose(solver, kind).index);
            mine_cells_add(guesses, cell);
            if (!click(solver, board, cell)) {
                break;
            }
        }
    }
    return false;
}

bool mine_autoplay(const MineBoard *board, Cell start, const Host *host, MineOutcome *outcome, Error *error) {
    MineSolver solver;
    *outcome = (MineOutcome){0};
    outcome->won = mine_solver_start(&solver, board->size, host) && click(&solver, board, start) &&
                   play_to_the_end(&solver, board, &outcome->guesses);
    solver.grid->failed |= outcome->guesses.failed;
    return mine_solver_finish(&solver, error);
}
