#include "core/mines/solver/explain/step.h"

void mine_step_add_number(MineStep *step, const SolverGrid *grid, CellIndex number) {
    mine_cells_add(&step->numbers, cell_at(grid, number));
    mine_step_add_mask(&step->known, grid, number, solver_grid_around(grid, number, CELL_MINE));
    mine_step_add_mask(&step->cleared, grid, number, solver_grid_around(grid, number, CELL_SAFE));
}

void mine_step_add_mask(MineCells *cells, const SolverGrid *grid, CellIndex centre, CellMask mask) {
    while (mask) {
        mine_cells_add(cells, cell_at(grid, take_cell(grid, centre, &mask)));
    }
}

void mine_step_say(MineStep *step, Message text) {
    mine_step_add_sentence(step, (MineSentence){.text = text});
}

void mine_step_add_sentence(MineStep *step, MineSentence sentence) {
    if (ARRAY_RESERVE(step->sentences, step->sentence_capacity, step->sentence_count + 1)) {
        step->sentences[step->sentence_count++] = sentence;
    } else {
        step->failed = true;
    }
}

bool mine_step_finish(MineStep *step) {
    MineCells *const lists[] = {&step->numbers, &step->known, &step->cleared,
                                &step->shaded,  &step->safe,  &step->mines};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        mine_cells_sort(lists[i]);
        step->failed |= lists[i]->failed;
    }
    for (size_t i = 0; i < step->group_count; i++) {
        step->failed |= step->groups[i].failed;
    }
    return !step->failed;
}

void mine_step_free(MineStep *step) {
    mine_cells_free(&step->numbers);
    mine_cells_free(&step->known);
    mine_cells_free(&step->cleared);
    mine_cells_free(&step->shaded);
    mine_cells_free(&step->safe);
    mine_cells_free(&step->mines);
    for (size_t i = 0; i < step->group_count; i++) {
        mine_cells_free(&step->groups[i]);
    }
    free(step->sentences);
}
