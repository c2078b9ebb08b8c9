#include "core/mines/solver/solver.h"

bool mine_solver_start(MineSolver *solver, MineSize size, const Host *host) {
    SolverGrid *grid = &solver->deducer.grid;
    *solver = (MineSolver){.host = host, .grid = grid};
    mine_deducer_create(&solver->deducer, size);
    solver->counter = layout_counter_create(grid);
    solver->trial = layout_counter_create(grid);
    for (size_t i = 0; i < COUNT_OF(solver->later_trials); i++) {
        solver->later_trials[i] = layout_counter_create(grid);
    }
    solver->chances = GRID_ZEROED_TABLE(grid, double);
    solver->numbers = GRID_LIST(grid);
    solver->listed = GRID_ZEROED_TABLE(grid, bool);
    return !grid->failed;
}

bool mine_solver_finish(MineSolver *solver, Error *error) {
    solver->grid->failed |= !layout_counter_finish(&solver->counter);
    solver->grid->failed |= !layout_counter_finish(&solver->trial);
    for (size_t i = 0; i < COUNT_OF(solver->later_trials); i++) {
        solver->grid->failed |= !layout_counter_finish(&solver->later_trials[i]);
    }
    solver_grid_free(solver->grid);
    return solver->grid->failed ? error_out_of_memory(error)
                                : !host_should_stop(solver->host) || error_cancelled(error);
}

void mine_solver_apply_odds(MineSolver *solver, const LayoutCounter *counter) {
    for (const GroupOdds *odds = counter->odds; odds < counter->odds + counter->odds_count; odds++) {
        const double chance = group_odds_chance(odds);
        for (int32_t i = 0; i < odds->group->size; i++) {
            solver->chances[odds->group->cells[i]] = chance;
            mine_deducer_decide(&solver->deducer, odds->group->cells[i], group_odds_status(odds));
        }
    }
}

bool mine_solver_must_stop(const MineSolver *solver, int64_t work_limit) {
    return solver->trial.work >= work_limit || host_should_stop(solver->host);
}

void mine_solver_mark(MineSolver *solver, CellIndexList indexes, bool listed) {
    for (int32_t i = 0; i < indexes.count; i++) {
        solver->listed[indexes.items[i]] = listed;
    }
}

static void list_numbers_in(MineSolver *solver, CellIndex centre, CellMask cells, int32_t most) {
    while (cells && solver->numbers.count < most) {
        const CellIndex index = take_cell(solver->grid, centre, &cells);
        if (cell_is(solver->grid, index, CELL_OPEN) && !solver->listed[index]) {
            solver->listed[index] = true;
            index_list_add(&solver->numbers, index);
        }
    }
}

void mine_solver_list_near(MineSolver *solver, CellIndex index, int32_t most) {
    CellIndexList *numbers = &solver->numbers;
    const bool is_number = cell_is(solver->grid, index, CELL_OPEN);
    numbers->count = 0;
    list_numbers_in(solver, index, is_number ? mask_of(MASK_CENTRE) : mask_neighbours(), most);
    for (int32_t i = 0; i < numbers->count; i++) {
        const CellIndex number = numbers->items[i];
        list_numbers_in(solver, number, mask_grow(solver->grid->cells[number].unknown), most);
    }
    mine_solver_mark(solver, *numbers, false);
}
