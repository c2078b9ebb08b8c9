#include "core/mines/solver/step.h"

void mine_step_add_number(MineStep *step, const MineSheet *sheet, Spot number) {
    mine_cells_add(&step->numbers, sheet_cell(sheet, number));
    mine_step_add_patch(&step->known, sheet, number, mine_sheet_around(sheet, number, SQUARE_MINE));
}

void mine_step_add_patch(MineCells *cells, const MineSheet *sheet, Spot centre, Patch patch) {
    while (patch) {
        mine_cells_add(cells, sheet_cell(sheet, sheet_take(sheet, centre, &patch)));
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
