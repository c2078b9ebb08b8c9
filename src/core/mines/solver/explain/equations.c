#include "core/mines/solver/explain/equations.h"

#include <stdlib.h>

static bool touches(const SolverGrid *grid, CellIndex number, CellIndex index) {
    const Cell from = cell_at(grid, number);
    const Cell to = cell_at(grid, index);
    return abs(from.x - to.x) <= 1 && abs(from.y - to.y) <= 1;
}

static uint64_t equations_of_cell(const Equations *equations, CellIndex index) {
    uint64_t found = 0;
    for (int32_t i = 0; i < equations->count && cell_is(equations->grid, index, CELL_UNKNOWN); i++) {
        const CellIndex number = equations->items[i].number;
        found |= number == NO_CELL || touches(equations->grid, number, index) ? mask_of(i) : 0;
    }
    return found;
}

int32_t equations_group_of(const Equations *equations, CellIndex index) {
    const uint64_t own = equations_of_cell(equations, index);
    int32_t group = equations->group_count - 1;
    while (group >= 0 && equations->groups[group].equations != own) {
        group--;
    }
    return group;
}

static bool add_cell(Equations *equations, CellIndex index) {
    const uint64_t own = equations_of_cell(equations, index);
    if (!own) {
        return true;
    }
    int32_t group = equations_group_of(equations, index);
    if (group < 0) {
        if (equations->group_count == MINE_MOST_GROUPS) {
            return false;
        }
        group = equations->group_count++;
        equations->groups[group] = (CellGroup){own, 0, CELL_UNKNOWN};
    }
    equations->groups[group].size++;
    for (uint64_t rest = own; rest;) {
        equations->items[mask_take(&rest)].groups |= mask_of(group);
    }
    return true;
}

static int compare_equations(const void *left, const void *right) {
    return ((const Equation *)left)->number - ((const Equation *)right)->number;
}

bool equations_make(Equations *equations, const SolverGrid *grid, CellIndexList numbers, MineScope scope) {
    if (numbers.count >= MINE_MOST_EQUATIONS) {
        return false;
    }
    *equations = (Equations){.grid = grid, .count = numbers.count, .last_cell = grid->index_count - 1};
    for (int32_t i = 0; i < numbers.count; i++) {
        equations->items[i] = (Equation){numbers.items[i], grid->cells[numbers.items[i]].need, 0};
    }
    qsort(equations->items, (size_t)numbers.count, sizeof *equations->items, compare_equations);
    if (scope == MINE_SCOPE_NUMBERS_AND_COUNT) {
        equations->items[equations->count++] = (Equation){NO_CELL, grid->mines_left, 0};
    } else if (numbers.count > 0) {
        equations->first_cell = equations->items[0].number - grid->stride - 1;
        equations->last_cell = equations->items[numbers.count - 1].number + grid->stride + 1;
    }
    bool fits = true;
    for (CellIndex index = equations->first_cell; fits && index <= equations->last_cell; index++) {
        fits = add_cell(equations, index);
    }
    return fits;
}

int32_t equations_of_deduction(Equations *equations, const SolverGrid *grid, CellIndex centre,
                               const MineDeduction *deduction) {
    CellIndex numbers[COUNT_OF(deduction->numbers)];
    for (int32_t i = 0; i < deduction->number_count; i++) {
        numbers[i] = centre + grid->offsets[deduction->numbers[i]];
    }
    equations_make(equations, grid, (CellIndexList){numbers, deduction->number_count}, MINE_SCOPE_NUMBERS);
    for (CellMask rest = deduction->safe | deduction->mines; rest;) {
        const int32_t bit = mask_take(&rest);
        equations->groups[equations_group_of(equations, centre + grid->offsets[bit])].status =
            deduction->safe & mask_of(bit) ? CELL_SAFE : CELL_MINE;
    }
    CellMask goals = deduction->safe ? deduction->safe : deduction->mines;
    return equations_group_of(equations, take_cell(grid, centre, &goals));
}

void equations_fill_step(const Equations *equations, uint64_t concluded, MineStep *step) {
    step->group_count = (size_t)equations->group_count;
    for (CellIndex index = equations->first_cell; index <= equations->last_cell; index++) {
        const int32_t group = equations_group_of(equations, index);
        const Cell cell = cell_at(equations->grid, index);
        if (group >= 0) {
            mine_cells_add(&step->groups[group], cell);
        }
        if (group >= 0 && concluded & mask_of(group)) {
            mine_cells_add(equations->groups[group].status == CELL_SAFE ? &step->safe : &step->mines, cell);
        }
    }
}

void equations_write_groups(uint64_t groups, const char *between, Buffer *out) {
    while (groups) {
        buffer_add_byte(out, mine_group_letter((size_t)mask_take(&groups)));
        buffer_add_text(out, groups ? between : "");
    }
}

MineSentence equations_sentence(const Equations *equations, const Equation *equation, Message text) {
    return (MineSentence){text, equation->number != NO_CELL,
                          .number = cell_at(equations->grid, equation->number)};
}
