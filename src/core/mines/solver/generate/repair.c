#include "core/mines/solver/generate/repair.h"

#include "core/mines/solver/generate/grade.h"

#include <string.h>

enum {
    WORK_PER_CELL = 2000, /* in cells played or searched */
    LEAST_WORK = 4000000,
    MOST_WORK = 60000000,
    MOST_GAMES = 60, /* on one layout */
    RANDOM_PROBES = 24,
    PLANTING_TRIES = 100,
    BLOCKING_TRIES = 4,
    NEARBY = 7,
    TRADE_WORK = 12,
    HARD_BUDGET_DIVISOR = 8, /* a board is hard once it has taken the budget divided by this */
};

bool mine_repair_create(MineRepair *repair, MineSize size, Cell start, int32_t clear_reach, Random *random,
                        const Host *host) {
    *repair = (MineRepair){.random = random, .host = host, .start = start, .clear_reach = clear_reach};
    repair->work_limit = CLAMP((int64_t)mine_size_cells(size) * WORK_PER_CELL, LEAST_WORK, MOST_WORK);
    mine_solver_start(&repair->solver, size, host);
    SolverGrid *grid = repair->solver.grid;
    repair->mines = GRID_ZEROED_TABLE(grid, bool);
    repair->numbers = GRID_ZEROED_TABLE(grid, int8_t);
    repair->kept_for = GRID_ZEROED_TABLE(grid, uint8_t);
    repair->edge = GRID_LIST(grid);
    repair->choices = GRID_LIST(grid);
    return !grid->failed;
}

bool mine_repair_must_stop(const MineRepair *repair) {
    return repair->work >= repair->work_limit || host_should_stop(repair->host);
}

/* Adds or removes a mine. The grid forgets that cell, and shows the new numbers around it. */
static void flip(MineRepair *repair, CellIndex index) {
    SolverGrid *grid = repair->solver.grid;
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
    mine_deducer_revisit(&repair->solver.deducer, index);
}

/* A filter in the search for a cell to change. `subject` is the cell that it would be swapped with. */
typedef bool CellTest(const MineRepair *repair, CellIndex index, CellIndex subject);

/* One of the cells that pass, each as likely as another; or NO_CELL. */
static CellIndex pick(MineRepair *repair, CellTest *passes, CellIndex subject) {
    const int32_t index_count = repair->solver.grid->index_count;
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
    const SolverCell *cell = &repair->solver.grid->cells[index];
    return cell->status == CELL_OPEN && cell->unknown;
}

/* A known mine between the open cells and the unknown ones. */
static bool is_wall(const MineRepair *repair, CellIndex index, CellIndex subject) {
    (void)subject;
    const SolverGrid *grid = repair->solver.grid;
    return cell_is(grid, index, CELL_MINE) && grid->cells[index].unknown &&
           solver_grid_around(grid, index, CELL_OPEN);
}

/* These three find a cell to swap contents with `subject`, from the most harmful kind to the least. */
static bool can_swap(const MineRepair *repair, CellIndex index, CellIndex subject) {
    const SolverGrid *grid = repair->solver.grid;
    return repair->mines[index] != repair->mines[subject] && !cell_is(grid, index, CELL_BORDER) &&
           !cell_is_within(cell_at(grid, index), repair->start, repair->clear_reach);
}

static bool can_swap_unknown(const MineRepair *repair, CellIndex index, CellIndex subject) {
    const SolverGrid *grid = repair->solver.grid;
    return cell_is(grid, index, CELL_UNKNOWN) && can_swap(repair, index, subject) &&
           !cell_is_within(cell_at(grid, index), cell_at(grid, subject), 2);
}

static bool can_swap_unseen(const MineRepair *repair, CellIndex index, CellIndex subject) {
    return can_swap_unknown(repair, index, subject) &&
           !solver_grid_around(repair->solver.grid, index, CELL_OPEN);
}

/* An unseen cell to swap with, and a near one, so that no part of the board grows crowded; or NO_CELL. */
static CellIndex pick_nearby(MineRepair *repair, CellIndex subject) {
    const SolverGrid *grid = repair->solver.grid;
    const Cell centre = cell_at(grid, subject);
    const int32_t side = 2 * NEARBY + 1;
    for (int32_t i = 0; i < 2 * RANDOM_PROBES; i++) {
        const int32_t place = (int32_t)random_below(repair->random, (uint64_t)side * (uint64_t)side);
        const Cell cell = {centre.x - NEARBY + place % side, centre.y - NEARBY + place / side};
        if (mine_size_contains(grid->size, cell) &&
            can_swap_unseen(repair, cell_index(grid, cell), subject)) {
            return cell_index(grid, cell);
        }
    }
    return NO_CELL;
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
    const SolverGrid *grid = repair->solver.grid;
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

/* One of the cells of a mask that has some. */
static CellIndex pick_in(MineRepair *repair, CellIndex centre, CellMask cells) {
    for (uint64_t skipped = random_below(repair->random, (uint64_t)mask_size(cells)); skipped > 0;
         skipped--) {
        mask_take(&cells);
    }
    return take_cell(repair->solver.grid, centre, &cells);
}

/* Trades a cell with its neighbour or with an unseen cell, unless an easier step than `grade` then follows.
 * True if a step of `grade` does. */
static bool try_trade(MineRepair *repair, CellIndex index, MineGrade grade) {
    const SolverCell *cells = repair->solver.grid->cells;

    CellIndex other = cells[index].unknown ? pick_in(repair, index, cells[index].unknown) : NO_CELL;
    if (!can_swap(repair, other, index) || repair->kept_for[other]) {
        other = pick_nearby(repair, index);
    }
    repair->work += TRADE_WORK;
    if (other == NO_CELL || !can_swap(repair, index, other)) {
        return false;
    }
    flip(repair, index);
    flip(repair, other);
    if (mine_grade_is_blocked(&repair->solver, index, grade)) {
        return mine_grade_finds_safe(&repair->solver, grade);
    }
    flip(repair, index);
    flip(repair, other);
    return false;
}

/* An unknown cell beside a number, on which no step of the grade rests. */
static bool is_free_edge(const MineRepair *repair, CellIndex index, CellIndex subject) {
    (void)subject;
    const SolverGrid *grid = repair->solver.grid;
    return cell_is(grid, index, CELL_UNKNOWN) && !repair->kept_for[index] &&
           solver_grid_around(grid, index, CELL_OPEN);
}

static bool plant_step(MineRepair *repair, MineGrade grade) {
    CellIndexList *edge = &repair->edge;
    edge->count = 0;
    for (CellIndex index = 0; index < repair->solver.grid->index_count; index++) {
        if (is_free_edge(repair, index, NO_CELL)) {
            index_list_add(edge, index);
        }
    }
    repair->work += repair->solver.grid->index_count / RANDOM_PROBES;
    for (int32_t i = 0; i < MIN(PLANTING_TRIES, 6 * edge->count); i++) {
        if (try_trade(repair, edge->items[random_below(repair->random, (uint64_t)edge->count)], grade)) {
            return true;
        }
    }
    return false;
}

static void give_up_last_step(MineRepair *repair) {
    repair->steps = MIN(repair->steps, repair->wanted_steps);
    for (CellIndex index = 0; index < repair->solver.grid->index_count; index++) {
        repair->kept_for[index] = repair->kept_for[index] == repair->steps ? 0 : repair->kept_for[index];
    }
    repair->steps--;
}

/* Leads on in a way that leaves the grade's steps needed, if there is one. */
static bool plant(MineRepair *repair) {
    if (repair->steps < repair->wanted_steps && plant_step(repair, repair->grade)) {
        return true;
    }
    if (repair->steps == 0 || repair->wanted_steps == 0) {
        return false;
    }
    if (plant_step(repair, MINE_GRADE_EASY) || plant_step(repair, MINE_GRADE_MEDIUM)) {
        return true;
    }
    give_up_last_step(repair);
    return plant_step(repair, repair->grade);
}

static bool unstick(MineRepair *repair) {
    if (plant(repair)) {
        return true;
    }
    const CellIndex number = pick(repair, is_stuck_number, NO_CELL);
    if (number != NO_CELL) {
        return decide_number(repair, number);
    }
    const CellIndex wall = pick(repair, is_wall, NO_CELL);
    return wall != NO_CELL && swap(repair, wall);
}

/* The exact solver is slow on a large board, and is put away once it has been needed often enough. */
static MineGrade hardest_step(const MineRepair *repair) {
    const bool has_enough = repair->grade == MINE_GRADE_EXPERT && repair->steps >= repair->wanted_steps;
    return has_enough || repair->grade == MINE_GRADE_ANY ? MINE_GRADE_HARD : repair->grade;
}

static void count_step(MineRepair *repair) {
    const SolverGrid *grid = repair->solver.grid;
    repair->early_steps += 3 * (size_t)grid->unknown_count > mine_size_cells(grid->size);
    if (++repair->steps > repair->wanted_steps) {
        return;
    }
    for (CellIndex index = 0; index < repair->solver.grid->index_count; index++) {
        if (is_free_edge(repair, index, NO_CELL)) {
            repair->kept_for[index] = (uint8_t)repair->steps;
        }
    }
}

static CellMask unseen_around(const MineRepair *repair, CellIndex index) {
    const SolverGrid *grid = repair->solver.grid;
    CellMask unseen = 0;
    for (CellMask rest = grid->cells[index].unknown; rest;) {
        const int32_t bit = mask_take(&rest);
        const CellIndex neighbour = index + grid->offsets[bit];
        const bool is_free = !solver_grid_around(grid, neighbour, CELL_OPEN) &&
                             !cell_is_within(cell_at(grid, neighbour), repair->start, repair->clear_reach);
        unseen |= is_free ? mask_of(bit) : 0;
    }
    return unseen;
}

/* No other number touches the `unseen` cells, so no earlier step rests on them. A change that does not help
 * is taken back. */
static void deal_to_block(MineRepair *repair, CellIndex number, CellMask unseen) {
    if (!unseen || mine_grade_is_blocked(&repair->solver, number, repair->grade)) {
        return;
    }
    for (int32_t i = 0; i < MIN(BLOCKING_TRIES, mask_size(unseen)); i++) {
        const CellIndex index = pick_in(repair, number, unseen);
        const CellIndex other = pick_nearby(repair, index);
        if (other == NO_CELL) {
            return;
        }
        flip(repair, index);
        flip(repair, other);
        if (mine_grade_is_blocked(&repair->solver, number, repair->grade)) {
            return;
        }
        flip(repair, index);
        flip(repair, other);
    }
}

/* The steps are spread over the first third of the game, and the rest is left for those that fail. */
static bool is_step_due(const MineRepair *repair) {
    const SolverGrid *grid = repair->solver.grid;
    const int32_t cells = (int32_t)mine_size_cells(grid->size);
    return repair->steps >= repair->kept_steps && repair->steps < repair->wanted_steps &&
           3 * (cells - grid->unknown_count) * repair->wanted_steps >= repair->steps * cells;
}

/* Steps of the grade count as one until they have led to a safe cell. */
static void play_until_stuck(MineRepair *repair, bool blocks) {
    MineDeducer *deducer = &repair->solver.deducer;
    bool has_stepped = false;
    for (MineGrade step = MINE_GRADE_EASY; step != MINE_GRADE_ANY; repair->work++) {
        if (has_stepped && deducer->safe.count > 0) {
            count_step(repair);
            has_stepped = false;
        }
        for (; deducer->safe.count > 0; repair->work++) {
            const CellIndex index = deducer->safe.items[--deducer->safe.count];
            const CellMask unseen = blocks && is_step_due(repair) ? unseen_around(repair, index) : 0;
            mine_deducer_open(deducer, index, repair->numbers[index]);
            deal_to_block(repair, index, unseen);
        }
        step = mine_grade_take_step(&repair->solver, hardest_step(repair));

        has_stepped |= step == repair->grade;
    }
}

typedef enum GameResult { GAME_SOLVED, GAME_REPAIRED, GAME_HOPELESS } GameResult;

static GameResult play_game(MineRepair *repair, bool blocks) {
    MineDeducer *deducer = &repair->solver.deducer;
    repair->steps = 0;
    repair->early_steps = 0;
    memset(repair->kept_for, 0, (size_t)deducer->grid.index_count);
    mine_deducer_clear(deducer);
    mine_deducer_decide(deducer, cell_index(&deducer->grid, repair->start), CELL_SAFE);
    play_until_stuck(repair, blocks);
    GameResult result = blocks ? GAME_REPAIRED : GAME_SOLVED;
    for (size_t moves = 0; deducer->grid.unknown_count > 0; moves++) {
        if (moves == mine_size_cells(deducer->grid.size) || mine_repair_must_stop(repair) ||
            !unstick(repair)) {
            return GAME_HOPELESS;
        }
        result = GAME_REPAIRED;
        play_until_stuck(repair, blocks);
    }
    return result;
}

bool mine_repair_run(MineRepair *repair, BitGrid *layout) {
    const SolverGrid *grid = repair->solver.grid;
    mine_deducer_clear(&repair->solver.deducer);
    FOR_EACH_CELL(cell, grid->size) {
        if (repair->mines[cell_index(grid, cell)] != bit_grid_get(layout, cell.x, cell.y)) {
            flip(repair, cell_index(grid, cell));
        }
    }
    repair->work += grid->index_count;
    GameResult result = GAME_REPAIRED;
    for (int32_t game = 0; game < MOST_GAMES && result == GAME_REPAIRED; game++) {
        result = play_game(repair, game == 0 && repair->wanted_steps > 0);
        host_progress(repair->host, MIN((double)repair->work / (double)repair->work_limit, 1));
    }
    FOR_EACH_CELL(cell, grid->size) {
        bit_grid_set(layout, cell.x, cell.y, repair->mines[cell_index(grid, cell)]);
    }
    return result == GAME_SOLVED;
}
