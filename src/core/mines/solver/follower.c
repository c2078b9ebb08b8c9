#include "core/mines/solver/follower.h"

#include "core/mines/solver/solve.h"

/* In the layout counter's units of work. */
enum {
    FIRST_ALLOWANCE = 100000000,
    ALLOWANCE_PER_MOVE = 40000,
    SOLVING_PER_CELL = 60,
    ESTIMATING_PER_CELL = 4000,
};

enum { NEAR_NUMBERS = 12, MOST_CELLS_ALWAYS_SOLVED = 1024 };

bool mine_follower_start(MineFollower *follower, MineSize size, const Host *host) {
    *follower = (MineFollower){.allowance = FIRST_ALLOWANCE};
    mine_solver_start(&follower->solver, size, host);
    SolverGrid *grid = follower->solver.grid;
    follower->proved_at = GRID_TABLE(grid, size_t);
    for (CellIndex index = 0; !grid->failed && index < grid->index_count; index++) {
        follower->proved_at[index] = NEVER_PROVED;
    }
    return !grid->failed;
}

static void take_safe_cells(MineFollower *follower) {
    CellIndexList *safe = &follower->solver.deducer.safe;
    for (; safe->count > 0; follower->safe_count++) {
        follower->proved_at[safe->items[--safe->count]] = follower->moves;
    }
}

/* If the game has opened the cell, and the solver has not, it goes on the list of those to look around. */
static void open_if_new(MineFollower *follower, const MinePosition *position, CellIndex index) {
    MineSolver *solver = &follower->solver;
    if (cell_is(solver->grid, index, CELL_BORDER) || cell_is(solver->grid, index, CELL_OPEN) ||
        !mine_tile_is_open(mine_position_at(position, cell_at(solver->grid, index)))) {
        return;
    }
    if (cell_is(solver->grid, index, CELL_SAFE)) {
        follower->safe_count--;
    } else {
        solver_grid_decide(solver->grid, index, CELL_SAFE);
        mine_deducer_revisit(&solver->deducer, index);
    }
    mine_deducer_open(&solver->deducer, index,
                      (int32_t)mine_position_at(position, cell_at(solver->grid, index)));
    index_list_add(&solver->numbers, index);
    follower->is_solved = follower->is_exact = false;
}

void mine_follower_follow(MineFollower *follower, const MineGame *game, const Neighbours *targets) {
    MineSolver *solver = &follower->solver;
    follower->moves++;
    follower->allowance += ALLOWANCE_PER_MOVE;
    solver->numbers.count = 0;
    for (int32_t i = 0; i < targets->count; i++) {
        open_if_new(follower, &game->position, cell_index(solver->grid, targets->cells[i]));
    }
    for (int32_t i = 0; i < solver->numbers.count; i++) {
        for (CellMask rest = mask_neighbours(); rest;) {
            open_if_new(follower, &game->position, take_cell(solver->grid, solver->numbers.items[i], &rest));
        }
    }
    while (mine_deducer_step(&solver->deducer, MINE_RULE_THREE) ||
           mine_deducer_apply_mine_count(&solver->deducer)) {
    }
    take_safe_cells(follower);
}

void mine_follower_solve(MineFollower *follower) {
    MineSolver *solver = &follower->solver;
    if (!follower->is_solved) {
        follower->is_solved = true;
        follower->is_exact = mine_solve(solver) == MINE_ANALYSIS_EXACT;
        follower->allowance -= (int64_t)solver->grid->index_count *
                               (follower->is_exact ? SOLVING_PER_CELL : ESTIMATING_PER_CELL);
        take_safe_cells(follower);
    }
}

/* The cells that these numbers do not touch are taken to touch none, which keeps every verdict sound. */
static void count_near(MineFollower *follower, CellIndex index) {
    MineSolver *solver = &follower->solver;
    solver->chances[index] = solver->grid->mines_left / (double)solver->grid->unknown_count;
    mine_solver_list_near(solver, index, NEAR_NUMBERS);
    if (layout_counter_count(&solver->trial, solver->numbers, MINE_SCOPE_NUMBERS_AND_COUNT) == COUNT_DONE &&
        layout_counter_find_odds(&solver->trial)) {
        mine_solver_apply_odds(solver, &solver->trial);
        take_safe_cells(follower);
    }
}

double mine_follower_chance(MineFollower *follower, Cell cell) {
    MineSolver *solver = &follower->solver;
    const CellIndex index = cell_index(solver->grid, cell);
    if (cell_is(solver->grid, index, CELL_UNKNOWN) && !follower->is_solved) {
        if (mine_size_cells(solver->grid->size) <= MOST_CELLS_ALWAYS_SOLVED ||
            solver->counter.work + solver->trial.work < follower->allowance) {
            mine_follower_solve(follower);
        } else {
            count_near(follower, index);
        }
    }
    return cell_is(solver->grid, index, CELL_UNKNOWN) ? solver->chances[index]
                                                      : cell_is(solver->grid, index, CELL_MINE);
}
