#include "core/mines/solver/explain/step.h"

void mine_step_add_number(MineStep *step, const SolverGrid *grid, CellIndex number) {
    mine_cells_add(&step->numbers, cell_at(grid, number));
    mine_step_add_mask(&step->known, grid, number, solver_grid_around(grid, number, CELL_MINE));
}

void mine_step_add_mask(MineCells *cells, const SolverGrid *grid, CellIndex centre, CellMask mask) {
    while (mask) {
        mine_cells_add(cells, cell_at(grid, take_cell(grid, centre, &mask)));
    }
}

void mine_step_say(MineStep *step, Message sentence) {
    step->sentences[step->sentence_count++] = sentence;
}

bool mine_step_finish(MineStep *step) {
    MineCells *const lists[] = {&step->numbers, &step->known, &step->shaded, &step->safe, &step->mines};
    bool failed = false;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        mine_cells_sort(lists[i]);
        failed |= lists[i]->failed;
    }
    return !failed;
}

void mine_step_free(MineStep *step) {
    mine_cells_free(&step->numbers);
    mine_cells_free(&step->known);
    mine_cells_free(&step->shaded);
    mine_cells_free(&step->safe);
    mine_cells_free(&step->mines);
}
