#include "core/mines/solver/generate/repair.h"

enum {
    WORK_PER_CELL = 2000, /* in cells played or searched */
    LEAST_WORK = 4000000,
    MOST_WORK = 60000000,
    MOST_GAMES = 60, /* on one layout */
    RANDOM_PROBES = 24,
    HARD_BUDGET_DIVISOR = 8, /* a board is hard once it has taken the budget divided by this */
};

bool mine_repair_create(MineRepair *repair, MineSize size, Cell start, int32_t clear_reach, Random *random,
                        const Host *host) {
    SolverGrid *grid = &repair->deducer.grid;
    *repair = (MineRepair){.random = random, .host = host, .start = start, .clear_reach = clear_reach};
    repair->work_limit = CLAMP((int64_t)mine_size_cells(size) * WORK_PER_CELL, LEAST_WORK, MOST_WORK);
    mine_deducer_create(&repair->deducer, size);
    repair->mines = GRID_ZEROED_TABLE(grid, bool);
    repair->numbers = GRID_ZEROED_TABLE(grid, int8_t);
    repair->choices = GRID_LIST(grid);
    return !grid->failed;
}

bool mine_repair_must_stop(const MineRepair *repair) {
    return repair->work >= repair->work_limit || host_should_stop(repair->host);
}

/* Adds or removes a mine. The grid forgets that cell, and shows the new numbers around it. */
static void flip(MineRepair *repair, CellIndex index) {
    SolverGrid *grid = &repair->deducer.grid;
    if (cell_is(grid, index, CELL_OPEN)) {
        solver_grid_close(grid, index);
    }
    if (!cell_is(grid, index, CELL_UNKNOWN)) {
        solver_grid_forget(grid, index);
    }
    const int32_t change = repair->mines[index] ? -1 : 1;
    repair->mines[index] = !repair->mines[index];
    for (CellMask rest = mask_neighbours(); rest;) {
        const CellIndex neighbour = take_cell(grid, index, &rest);
        repair->numbers[neighbour] = (int8_t)(repair->numbers[neighbour] + change);
        grid->cells[neighbour].need += cell_is(grid, neighbour, CELL_OPEN) ? change : 0;
    }
    mine_deducer_revisit(&repair->deducer, index);
}

/* A filter in the search for a cell to change. `subject` is the cell that it would be swapped with. */
typedef bool CellTest(const MineRepair *repair, CellIndex index, CellIndex subject);

/* One of the cells that pass, each as likely as another; or NO_CELL. */
static CellIndex pick(MineRepair *repair, CellTest *passes, CellIndex subject) {
    const int32_t index_count = repair->deducer.grid.index_count;
    const int32_t probes = RANDOM_PROBES + index_count / RANDOM_PROBES;
    for (int32_t i = 0; i < probes; i++, repair->work++) {
        const CellIndex index = (CellIndex)random_below(repair->random, (uint64_t)index_count);
        if (passes(repair, index, subject)) {
            return index;
        }
    }
    CellIndexList *choices = &repair->choices;
    choices->count = 0;
    for (CellIndex index = 0; index < index_count; index++) {
        if (passes(repair, index, subject)) {
            index_list_add(choices, index);
        }
    }
    repair->work += index_count / RANDOM_PROBES;
    return choices->count > 0 ? choices->items[random_below(repair->random, (uint64_t)choices->count)]
                              : NO_CELL;
}

static bool is_stuck_number(const MineRepair *repair, CellIndex index, CellIndex subject) {
    (void)subject;
    const SolverCell *cell = &repair->deducer.grid.cells[index];
    return cell->status == CELL_OPEN && cell->unknown;
}

/* A known mine between the open cells and the unknown ones. */
static bool is_wall(const MineRepair *repair, CellIndex index, CellIndex subject) {
    (void)subject;
    const SolverGrid *grid = &repair->deducer.grid;
    return cell_is(grid, index, CELL_MINE) && grid->cells[index].unknown &&
           solver_grid_around(grid, index, CELL_OPEN);
}

/* These three find a cell to swap contents with `subject`, from the most harmful kind to the least. */
static bool can_swap(const MineRepair *repair, CellIndex index, CellIndex subject) {
    const SolverGrid *grid = &repair->deducer.grid;
    return repair->mines[index] != repair->mines[subject] && !cell_is(grid, index, CELL_BORDER) &&
           !cell_is_within(cell_at(grid, index), repair->start, repair->clear_reach);
}

static bool can_swap_unknown(const MineRepair *repair, CellIndex index, CellIndex subject) {
    const SolverGrid *grid = &repair->deducer.grid;
    return cell_is(grid, index, CELL_UNKNOWN) && can_swap(repair, index, subject) &&
           !cell_is_within(cell_at(grid, index), cell_at(grid, subject), 2);
}

static bool can_swap_unseen(const MineRepair *repair, CellIndex index, CellIndex subject) {
    return can_swap_unknown(repair, index, subject) &&
           !solver_grid_around(&repair->deducer.grid, index, CELL_OPEN);
}

/* Makes a mine safe or a safe cell a mine, and does the opposite where it is least likely to matter. */
static bool swap(MineRepair *repair, CellIndex index) {
    static CellTest *const TESTS[] = {can_swap_unseen, can_swap_unknown, can_swap};
    for (size_t i = 0; i < COUNT_OF(TESTS); i++) {
        const CellIndex other = pick(repair, TESTS[i], index);
        if (other != NO_CELL) {
            flip(repair, index);
            flip(repair, other);
            return true;
        }
    }
    return false;
}

/* Makes a number's unknown cells all mines or all safe: whichever keeps the unknown cells about as dense as
 * the whole board, so that no part of it ends up crowded. Once a board has proved hard, always safe: that
 * pushes the mines ahead until they stand solid, where the mine count finds them. */
static bool decide_number(MineRepair *repair, CellIndex number) {
    const SolverGrid *grid = &repair->deducer.grid;
    const SolverCell *cell = &grid->cells[number];
    const bool is_hard = repair->work > repair->work_limit / HARD_BUDGET_DIVISOR;
    const bool is_crowded = (int64_t)grid->mines_left * (int64_t)mine_size_cells(grid->size) >
                            (int64_t)grid->size.mines * grid->unknown_count;
    const bool fills = !is_hard && is_crowded && mask_size(cell->unknown) - cell->need <= cell->need + 1;
    for (CellMask rest = cell->unknown; rest;) {
        const CellIndex neighbour = take_cell(grid, number, &rest);
        if (repair->mines[neighbour] != fills && !swap(repair, neighbour)) {
            return false;
        }
    }
    return true;
}

static bool unstick(MineRepair *repair) {
    const CellIndex number = pick(repair, is_stuck_number, NO_CELL);
    if (number != NO_CELL) {
        return decide_number(repair, number);
    }
    const CellIndex wall = pick(repair, is_wall, NO_CELL);
    return wall != NO_CELL && swap(repair, wall);
}

static void play_until_stuck(MineRepair *repair) {
    MineDeducer *deducer = &repair->deducer;
    do {
        while (deducer->safe.count > 0) {
            const CellIndex index = deducer->safe.items[--deducer->safe.count];
            mine_deducer_open(deducer, index, repair->numbers[index]);
        }
        repair->work++;
    } while (mine_deducer_step(deducer, MINE_RULE_THREE) || mine_deducer_apply_mine_count(deducer));
}

typedef enum GameResult { GAME_SOLVED, GAME_REPAIRED, GAME_HOPELESS } GameResult;

static GameResult play_game(MineRepair *repair) {
    MineDeducer *deducer = &repair->deducer;
    mine_deducer_clear(deducer);
    mine_deducer_decide(deducer, cell_index(&deducer->grid, repair->start), CELL_SAFE);
    play_until_stuck(repair);
    GameResult result = GAME_SOLVED;
    for (size_t moves = 0; deducer->grid.unknown_count > 0; moves++) {
        if (moves == mine_size_cells(deducer->grid.size) || mine_repair_must_stop(repair) ||
            !unstick(repair)) {
            return GAME_HOPELESS;
        }
        result = GAME_REPAIRED;
        play_until_stuck(repair);
    }
    return result;
}

bool mine_repair_run(MineRepair *repair, BitGrid *layout) {
    const SolverGrid *grid = &repair->deducer.grid;
    mine_deducer_clear(&repair->deducer);
    FOR_EACH_CELL(cell, grid->size) {
        if (repair->mines[cell_index(grid, cell)] != bit_grid_get(layout, cell.x, cell.y)) {
            flip(repair, cell_index(grid, cell));
        }
    }
    repair->work += grid->index_count;
    GameResult result = GAME_REPAIRED;
    for (int32_t game = 0; game < MOST_GAMES && result == GAME_REPAIRED; game++) {
        result = play_game(repair);
        host_progress(repair->host, MIN((double)repair->work / (double)repair->work_limit, 1));
    }
    FOR_EACH_CELL(cell, grid->size) {
        bit_grid_set(layout, cell.x, cell.y, repair->mines[cell_index(grid, cell)]);
    }
    return result == GAME_SOLVED;
}
