#include "core/mines/solver/explain/deduction_log.h"

#include "core/mines/solver/explain/sum.h"

#include <stdlib.h>

DeductionLog deduction_log_create(MineDeducer *deducer) {
    SolverGrid *grid = &deducer->grid;
    return (DeductionLog){deducer, .causes = GRID_ZEROED_TABLE(grid, LogCause), .decided = GRID_LIST(grid)};
}

/* Players know the 1-2-1 as one pattern, so a 1-2 that is half of one is explained as the whole. */
static void widen_to_one_two_one(const SolverGrid *grid, LogEntry *entry) {
    const int32_t partner = entry->deduction.numbers[1];
    const bool is_middle = grid->cells[entry->centre].need == 2;
    const CellIndex centre = is_middle ? entry->centre : entry->centre + grid->offsets[partner];
    const int32_t bits[] = {MASK_CENTRE, partner, mask_opposite(partner)};
    if (!(mask_of(partner) & mask_neighbours()) ||
        !cell_is(grid, centre + grid->offsets[bits[1]], CELL_OPEN) ||
        !cell_is(grid, centre + grid->offsets[bits[2]], CELL_OPEN)) {
        return;
    }
    const MineConstraint middle = mine_constraint_at(grid, centre, bits[0]);
    const MineConstraint side = mine_constraint_at(grid, centre, bits[1]);
    const MineConstraint other_side = mine_constraint_at(grid, centre, bits[2]);
    if (mine_is_one_two_one(side, middle, other_side)) {
        const CellMask mines = middle.cells & (side.cells ^ other_side.cells);
        entry->centre = centre;
        entry->deduction = (MineDeduction){
            3, {bits[0], bits[1], bits[2]}, .safe = (side.cells | other_side.cells) & ~mines, .mines = mines};
    }
}

/* The same for a 1-2-2-1. The 2 of the pair becomes the centre. */
static void widen_to_one_two_two_one(const SolverGrid *grid, LogEntry *entry) {
    const int32_t partner = entry->deduction.numbers[1];
    const bool is_two = grid->cells[entry->centre].need == 2;
    const CellIndex centre = is_two ? entry->centre : entry->centre + grid->offsets[partner];
    const int32_t step = is_two ? MASK_CENTRE - partner : partner - MASK_CENTRE;
    const int32_t bits[] = {MASK_CENTRE, MASK_CENTRE - step, MASK_CENTRE + step, MASK_CENTRE + 2 * step};
    MineConstraint numbers[COUNT_OF(bits)];
    for (size_t i = 0; i < COUNT_OF(bits); i++) {
        if ((abs(step) != 1 && abs(step) != MASK_SIDE) ||
            !cell_is(grid, centre + grid->offsets[bits[i]], CELL_OPEN)) {
            return;
        }
        numbers[i] = mine_constraint_at(grid, centre, bits[i]);
        if (numbers[i].need != (i % 2 == 0 ? 2 : 1)) {
            return;
        }
    }
    const CellMask mines = numbers[0].cells & numbers[2].cells;
    if (mask_size(mines) == 2 && mask_size(numbers[0].cells) == 3 && mask_size(numbers[2].cells) == 3 &&
        mine_constraint_dominates(numbers[0], numbers[1]) &&
        mine_constraint_dominates(numbers[2], numbers[3]) &&
        ((numbers[0].cells & ~numbers[1].cells) | (numbers[2].cells & ~numbers[3].cells)) == mines) {
        entry->centre = centre;
        entry->deduction = (MineDeduction){4,
                                           {bits[0], bits[1], bits[2], bits[3]},
                                           .safe = (numbers[1].cells | numbers[3].cells) & ~mines,
                                           .mines = mines};
    }
}

/* Keeps what one sum, or else one supposition, shows. The rest follows in later rounds. */
static void narrow_to_one_argument(const SolverGrid *grid, LogEntry *entry) {
    Equations equations;
    const int32_t goal = equations_of_deduction(&equations, grid, entry->centre, &entry->whole);
    MineSum sum = {.concluded = mask_of(goal)};
    mine_sum_find(&equations, goal, &sum);
    for (CellMask rest = entry->whole.safe | entry->whole.mines; rest;) {
        const int32_t bit = mask_take(&rest);
        if (!(sum.concluded & mask_of(equations_group_of(&equations, entry->centre + grid->offsets[bit])))) {
            entry->deduction.safe &= ~mask_of(bit);
            entry->deduction.mines &= ~mask_of(bit);
        }
    }
}

static double effort_of(const DeductionLog *log, const LogEntry *entry) {
    const SolverGrid *grid = &log->deducer->grid;
    CellMask around = 0;
    for (int32_t i = 0; i < entry->deduction.number_count; i++) {
        around |= mask_move(mask_neighbours(), entry->deduction.numbers[i]);
    }
    double effort = entry->deduction.number_count;
    while (around) {
        const LogCause cause = log->causes[take_cell(grid, entry->centre, &around)];
        effort += cause.round > 0 ? log->entries[cause.entry].effort : 0;
    }
    return effort;
}

static void add_entry(DeductionLog *log, CellIndex centre, const MineDeduction *deduction) {
    if (!ARRAY_RESERVE(log->entries, log->capacity, log->count + 1)) {
        log->deducer->grid.failed = true;
        return;
    }
    LogEntry entry = {
        .centre = centre, .deduction = *deduction, .whole = *deduction, .round = log->round + 1};
    if (deduction->number_count == 2) {
        widen_to_one_two_one(&log->deducer->grid, &entry);
    } else if (deduction->number_count == 3) {
        narrow_to_one_argument(&log->deducer->grid, &entry);
    }
    if (entry.deduction.number_count == 2) {
        widen_to_one_two_two_one(&log->deducer->grid, &entry);
    }
    entry.effort = effort_of(log, &entry);
    log->entries[log->count++] = entry;
}

static void collect(DeductionLog *log, MineRule rule) {
    for (CellIndex number; (number = mine_deducer_take(log->deducer, rule)) != NO_CELL;) {
        MineDeduction found[MINE_MAX_DEDUCTIONS];
        const int32_t count = mine_rule_apply(&log->deducer->grid, rule, number, found);
        for (int32_t i = 0; i < count; i++) {
            add_entry(log, number, &found[i]);
        }
    }
}

static int32_t cells_decided(const LogEntry *entry) {
    return mask_size(entry->deduction.safe | entry->deduction.mines);
}

static bool is_better(const LogEntry *entry, const LogEntry *rival) {
    return entry->effort != rival->effort ? entry->effort < rival->effort
                                          : cells_decided(entry) > cells_decided(rival);
}

static void conclude(DeductionLog *log, size_t index, CellMask cells, CellStatus status) {
    const LogEntry *entry = &log->entries[index];
    while (cells) {
        const CellIndex cell = take_cell(&log->deducer->grid, entry->centre, &cells);
        LogCause *cause = &log->causes[cell];
        if (cause->round == 0) {
            mine_deducer_decide(log->deducer, cell, status);
            index_list_add(&log->decided, cell);
        }
        if (cause->round == 0 || is_better(entry, &log->entries[cause->entry])) {
            *cause = (LogCause){entry->round, index};
        }
    }
}

bool deduction_log_advance(DeductionLog *log) {
    const size_t first = log->count;
    for (MineRule rule = 0; rule < MINE_RULE_COUNT && log->count == first && !log->deducer->grid.failed;
         rule++) {
        collect(log, rule);
    }
    for (size_t i = first; i < log->count; i++) {
        conclude(log, i, log->entries[i].deduction.safe, CELL_SAFE);
        conclude(log, i, log->entries[i].deduction.mines, CELL_MINE);
    }
    log->round++;
    return log->count > first;
}

void deduction_log_rewind(DeductionLog *log, int32_t round) {
    CellIndexList *decided = &log->decided;
    while (decided->count > 0 && log->causes[decided->items[decided->count - 1]].round >= round) {
        solver_grid_forget(&log->deducer->grid, decided->items[--decided->count]);
    }
}

void deduction_log_need(DeductionLog *log, CellIndex index) {
    const LogCause cause = log->causes[index];
    if (cause.round == 0) {
        return;
    }
    LogEntry *entry = &log->entries[cause.entry];
    entry->is_needed = true;
    /* Making it the cause of all its cells saves the proof any other entry for them. */
    for (CellMask rest = entry->deduction.safe | entry->deduction.mines; rest;) {
        log->causes[take_cell(&log->deducer->grid, entry->centre, &rest)] = cause;
    }
}

void deduction_log_need_around(DeductionLog *log, CellIndex number, int32_t round) {
    for (CellMask rest = mask_neighbours(); rest;) {
        const CellIndex neighbour = take_cell(&log->deducer->grid, number, &rest);
        if (log->causes[neighbour].round < round) {
            deduction_log_need(log, neighbour);
        }
    }
}

size_t deduction_log_trace(DeductionLog *log) {
    const int32_t *offsets = log->deducer->grid.offsets;
    size_t needed = 0;
    for (size_t index = log->count; index-- > 0;) {
        const LogEntry *entry = &log->entries[index];
        for (int32_t i = 0; entry->is_needed && i < entry->deduction.number_count; i++) {
            deduction_log_need_around(log, entry->centre + offsets[entry->deduction.numbers[i]],
                                      entry->round);
        }
        needed += entry->is_needed;
    }
    return needed;
}
