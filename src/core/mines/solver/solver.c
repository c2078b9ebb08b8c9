#include "core/mines/solver/solver.h"

#include <stdlib.h>

static void free_solver(MineSolver *solver) {
    mine_deducer_free(&solver->deducer);
    layout_counter_free(&solver->counter);
    layout_counter_free(&solver->trial);
    free(solver->chances);
    free(solver->numbers.items);
    free(solver->listed);
    free(solver);
}

static bool allocate_parts(MineSolver *solver, MineSize size) {
    if (!mine_deducer_create(&solver->deducer, size)) {
        return false;
    }
    SolverGrid *grid = solver->grid = &solver->deducer.grid;
    solver->chances = calloc((size_t)grid->index_count, sizeof *solver->chances);
    solver->listed = calloc((size_t)grid->index_count, sizeof *solver->listed);
    return solver->chances && solver->listed && solver_grid_create_list(grid, &solver->numbers) &&
           layout_counter_create(&solver->counter, grid) && layout_counter_create(&solver->trial, grid);
}

MineSolver *mine_solver_create(MineSize size, const Host *host, Error *error) {
    MineSolver *solver = calloc(1, sizeof *solver);
    if (solver && allocate_parts(solver, size)) {
        solver->host = host;
        return solver;
    }
    if (solver) {
        free_solver(solver);
    }
    error_out_of_memory(error);
    return NULL;
}

MineSolver *mine_solver_create_for(const MinePosition *position, const Host *host, Error *error) {
    MineSolver *solver = mine_solver_create(position->size, host, error);
    if (solver) {
        mine_deducer_load(&solver->deducer, position);
    }
    return solver;
}

bool mine_solver_finish(MineSolver *solver, Error *error) {
    const bool failed =
        solver->failed || layout_counter_failed(&solver->counter) || layout_counter_failed(&solver->trial);
    const bool stopped = host_should_stop(solver->host);
    free_solver(solver);
    if (failed) {
        return error_out_of_memory(error);
    }
    return !stopped || error_cancelled(error);
}

void mine_solver_decide_certain(MineSolver *solver, const LayoutCounter *counter) {
    for (const GroupOdds *odds = counter->odds; odds < counter->odds + counter->odds_count; odds++) {
        for (int32_t i = 0; i < odds->group->size; i++) {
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
