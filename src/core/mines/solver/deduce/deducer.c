#include "core/mines/solver/deduce/deducer.h"

#include <string.h>

bool mine_deducer_create(MineDeducer *deducer, MineSize size) {
    SolverGrid *grid = &deducer->grid;
    *deducer = (MineDeducer){0};
    solver_grid_create(grid, size);
    for (MineRule rule = 0; rule < MINE_RULE_COUNT; rule++) {
        deducer->queues[rule] = GRID_LIST(grid);
    }
    deducer->waiting = GRID_ZEROED_TABLE(grid, uint8_t);
    deducer->safe = GRID_LIST(grid);
    return !grid->failed;
}

void mine_deducer_clear(MineDeducer *deducer) {
    solver_grid_clear(&deducer->grid);
    for (MineRule rule = 0; rule < MINE_RULE_COUNT; rule++) {
        deducer->queues[rule].count = 0;
    }
    memset(deducer->waiting, 0, (size_t)deducer->grid.index_count);
    deducer->safe.count = 0;
    deducer->broken = NO_CELL;
}

static void enqueue(MineDeducer *deducer, MineRule rule, CellIndex number) {
    const uint8_t bit = (uint8_t)(1 << rule);
    if (!(deducer->waiting[number] & bit)) {
        deducer->waiting[number] |= bit;
        index_list_add(&deducer->queues[rule], number);
    }
}

void mine_deducer_load(MineDeducer *deducer, const MinePosition *position) {
    mine_deducer_clear(deducer);
    FOR_EACH_CELL(cell, position->size) {
        const MineTile tile = mine_position_at(position, cell);
        const CellIndex index = cell_index(&deducer->grid, cell);
        if (mine_tile_is_open(tile)) {
            solver_grid_decide(&deducer->grid, index, CELL_SAFE);
            mine_deducer_open(deducer, index, (int32_t)tile);
        }
    }
}

void mine_deducer_revisit(MineDeducer *deducer, CellIndex index) {
    for (CellMask rest = mask_neighbours() & ~deducer->grid.cells[index].unknown; rest;) {
        const CellIndex neighbour = take_cell(&deducer->grid, index, &rest);
        if (cell_is(&deducer->grid, neighbour, CELL_OPEN)) {
            enqueue(deducer, MINE_RULE_ONE, neighbour);
        }
    }
}

void mine_deducer_decide(MineDeducer *deducer, CellIndex index, CellStatus status) {
    if (status == CELL_UNKNOWN || !cell_is(&deducer->grid, index, CELL_UNKNOWN)) {
        return;
    }
    solver_grid_decide(&deducer->grid, index, status);
    mine_deducer_revisit(deducer, index);
    if (status == CELL_SAFE) {
        index_list_add(&deducer->safe, index);
    }
}

void mine_deducer_open(MineDeducer *deducer, CellIndex index, int32_t number) {
    solver_grid_open(&deducer->grid, index, number);
    enqueue(deducer, MINE_RULE_ONE, index);
}

/* A change to any number of a trio must bring up the one that shares cells with both of the others. */
static void enqueue_with_partners(MineDeducer *deducer, MineRule rule, CellIndex number) {
    for (CellMask rest = mask_grow(deducer->grid.cells[number].unknown); rest;) {
        const CellIndex partner = take_cell(&deducer->grid, number, &rest);
        if (cell_is(&deducer->grid, partner, CELL_OPEN)) {
            enqueue(deducer, rule, partner);
        }
    }
}

CellIndex mine_deducer_take(MineDeducer *deducer, MineRule rule) {
    CellIndexList *queue = &deducer->queues[rule];
    while (queue->count > 0) {
        const CellIndex number = queue->items[--queue->count];
        const SolverCell *cell = &deducer->grid.cells[number];
        deducer->waiting[number] &= (uint8_t) ~(1 << rule);
        if (cell->status != CELL_OPEN || (!cell->unknown && cell->need == 0)) {
            continue;
        }
        if (number_is_broken(cell)) {
            deducer->broken = deducer->broken == NO_CELL ? number : deducer->broken;
            continue;
        }
        if (rule == MINE_RULE_ONE) {
            enqueue(deducer, MINE_RULE_TWO, number);
        } else if (rule == MINE_RULE_TWO) {
            enqueue_with_partners(deducer, MINE_RULE_THREE, number);
        }
        return number;
    }
    return NO_CELL;
}

static void decide_all(MineDeducer *deducer, CellIndex centre, CellMask cells, CellStatus status) {
    while (cells) {
        mine_deducer_decide(deducer, take_cell(&deducer->grid, centre, &cells), status);
    }
}

bool mine_deducer_step(MineDeducer *deducer, MineRule hardest) {
    for (MineRule rule = 0; rule <= hardest; rule++) {
        const CellIndex number = mine_deducer_take(deducer, rule);
        if (number == NO_CELL) {
            continue;
        }
        MineDeduction found[MINE_MAX_DEDUCTIONS];
        const int32_t count = mine_rule_apply(&deducer->grid, rule, number, found);
        for (int32_t i = 0; i < count; i++) {
            decide_all(deducer, number, found[i].safe, CELL_SAFE);
            decide_all(deducer, number, found[i].mines, CELL_MINE);
        }
        return true;
    }
    return false;
}

bool mine_deducer_apply_mine_count(MineDeducer *deducer) {
    const SolverGrid *grid = &deducer->grid;
    if (grid->unknown_count == 0 || (grid->mines_left != 0 && grid->mines_left != grid->unknown_count)) {
        return false;
    }
    const CellStatus status = grid->mines_left == 0 ? CELL_SAFE : CELL_MINE;
    for (CellIndex index = 0; index < grid->index_count; index++) {
        mine_deducer_decide(deducer, index, status);
    }
    return true;
}
