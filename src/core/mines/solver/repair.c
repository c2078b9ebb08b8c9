#include "core/mines/solver/repair.h"

#include "core/mines/solver/deducer.h"

#include <stdlib.h>

enum {
    WORK_PER_CELL = 2000, /* in cells played or searched */
    LEAST_WORK = 4000000,
    MOST_WORK = 60000000,
    MOST_GAMES = 60, /* on one layout */
    RANDOM_PROBES = 24,
    PATIENCE = 8, /* a board is hard once it has taken one part in this many of the work */
};

struct MineRepair {
    MineDeducer deducer;
    Random *random;
    const Host *host;
    Cell start;
    int32_t clear_reach;
    bool *mines;      /* per spot */
    int8_t *numbers;  /* per spot */
    SpotList choices; /* for picking one at random */
    int64_t work;
    int64_t work_limit;
};

MineRepair *mine_repair_create(MineSize size, Cell start, int32_t clear_reach, Random *random,
                               const Host *host) {
    MineRepair *repair = malloc(sizeof *repair);
    if (!repair) {
        return NULL;
    }
    const int64_t work = (int64_t)mine_size_cells(size) * WORK_PER_CELL;
    *repair = (MineRepair){.random = random,
                           .host = host,
                           .start = start,
                           .clear_reach = clear_reach,
                           .work_limit = CLAMP(work, LEAST_WORK, MOST_WORK)};
    const MineSheet *sheet = &repair->deducer.sheet;
    if (mine_deducer_create(&repair->deducer, size) && mine_sheet_create_list(sheet, &repair->choices)) {
        repair->mines = calloc((size_t)sheet->spot_count, sizeof *repair->mines);
        repair->numbers = calloc((size_t)sheet->spot_count, sizeof *repair->numbers);
    }
    if (!repair->mines || !repair->numbers) {
        mine_repair_free(repair);
        return NULL;
    }
    return repair;
}

void mine_repair_free(MineRepair *repair) {
    mine_deducer_free(&repair->deducer);
    free(repair->mines);
    free(repair->numbers);
    free(repair->choices.items);
    free(repair);
}

bool mine_repair_is_spent(const MineRepair *repair) {
    return repair->work >= repair->work_limit || host_should_stop(repair->host);
}

/* Adds or removes a mine. The sheet forgets that cell, and shows the new numbers around it. */
static void flip(MineRepair *repair, Spot spot) {
    MineSheet *sheet = &repair->deducer.sheet;
    if (sheet_is(sheet, spot, SQUARE_OPEN)) {
        mine_sheet_close(sheet, spot);
    }
    if (!sheet_is(sheet, spot, SQUARE_UNKNOWN)) {
        mine_sheet_forget(sheet, spot);
    }
    const int32_t change = repair->mines[spot] ? -1 : 1;
    repair->mines[spot] = !repair->mines[spot];
    for (Patch rest = patch_neighbours(); rest;) {
        const Spot neighbour = sheet_take(sheet, spot, &rest);
        repair->numbers[neighbour] = (int8_t)(repair->numbers[neighbour] + change);
        sheet->squares[neighbour].need += sheet_is(sheet, neighbour, SQUARE_OPEN) ? change : 0;
    }
    mine_deducer_revisit(&repair->deducer, spot);
}

/* A question about a spot, in the search for a place to change. `subject` is what the search is for. */
typedef bool SpotTest(const MineRepair *repair, Spot spot, Spot subject);

/* One of the spots that pass, each as likely as another; or SPOT_NONE. */
static Spot pick(MineRepair *repair, SpotTest *passes, Spot subject) {
    const int32_t spot_count = repair->deducer.sheet.spot_count;
    const int32_t probes = RANDOM_PROBES + spot_count / RANDOM_PROBES;
    for (int32_t i = 0; i < probes; i++, repair->work++) {
        const Spot spot = (Spot)random_below(repair->random, (uint64_t)spot_count);
        if (passes(repair, spot, subject)) {
            return spot;
        }
    }
    SpotList *choices = &repair->choices;
    choices->count = 0;
    for (Spot spot = 0; spot < spot_count; spot++) {
        if (passes(repair, spot, subject)) {
            spot_list_add(choices, spot);
        }
    }
    repair->work += spot_count / RANDOM_PROBES;
    return choices->count > 0 ? choices->items[random_below(repair->random, (uint64_t)choices->count)]
                              : SPOT_NONE;
}

static bool is_stuck_number(const MineRepair *repair, Spot spot, Spot subject) {
    (void)subject;
    const Square *square = &repair->deducer.sheet.squares[spot];
    return square->state == SQUARE_OPEN && square->unknown;
}

/* A known mine between the open cells and the unknown ones. */
static bool is_wall(const MineRepair *repair, Spot spot, Spot subject) {
    (void)subject;
    const MineSheet *sheet = &repair->deducer.sheet;
    return sheet_is(sheet, spot, SQUARE_MINE) && sheet->squares[spot].unknown &&
           mine_sheet_around(sheet, spot, SQUARE_OPEN);
}

static bool is_within(Cell cell, Cell centre, int32_t reach) {
    return abs(cell.x - centre.x) <= reach && abs(cell.y - centre.y) <= reach;
}

/* These three find a cell to trade contents with `subject`, from the most harmful kind to the least. */
static bool can_trade(const MineRepair *repair, Spot spot, Spot subject) {
    const MineSheet *sheet = &repair->deducer.sheet;
    return repair->mines[spot] != repair->mines[subject] && !sheet_is(sheet, spot, SQUARE_RIM) &&
           !is_within(sheet_cell(sheet, spot), repair->start, repair->clear_reach);
}

static bool can_trade_unknown(const MineRepair *repair, Spot spot, Spot subject) {
    const MineSheet *sheet = &repair->deducer.sheet;
    return sheet_is(sheet, spot, SQUARE_UNKNOWN) && can_trade(repair, spot, subject) &&
           !is_within(sheet_cell(sheet, spot), sheet_cell(sheet, subject), 2);
}

static bool can_trade_unseen(const MineRepair *repair, Spot spot, Spot subject) {
    return can_trade_unknown(repair, spot, subject) &&
           !mine_sheet_around(&repair->deducer.sheet, spot, SQUARE_OPEN);
}

/* Makes a mine safe or a safe cell a mine, and does the opposite where it is least likely to matter. */
static bool trade(MineRepair *repair, Spot spot) {
    static SpotTest *const TESTS[] = {can_trade_unseen, can_trade_unknown, can_trade};
    for (size_t i = 0; i < COUNT_OF(TESTS); i++) {
        const Spot other = pick(repair, TESTS[i], spot);
        if (other != SPOT_NONE) {
            flip(repair, spot);
            flip(repair, other);
            return true;
        }
    }
    return false;
}

/* Makes a number's unknown cells all mines or all safe: whichever keeps the unknown cells about as dense as
 * the whole board, so that no part of it ends up crowded. Once a board has proved hard, always safe: that
 * pushes the mines ahead until they stand solid, where the mine count finds them. */
static bool decide_number(MineRepair *repair, Spot number) {
    const MineSheet *sheet = &repair->deducer.sheet;
    const Square *square = &sheet->squares[number];
    const bool is_hard = repair->work > repair->work_limit / PATIENCE;
    const bool is_crowded = (int64_t)sheet->mines_left * (int64_t)mine_size_cells(sheet->size) >
                            (int64_t)sheet->size.mines * sheet->unknown_count;
    const bool fills =
        !is_hard && is_crowded && patch_size(square->unknown) - square->need <= square->need + 1;
    for (Patch rest = square->unknown; rest;) {
        const Spot cell = sheet_take(sheet, number, &rest);
        if (repair->mines[cell] != fills && !trade(repair, cell)) {
            return false;
        }
    }
    return true;
}

static bool unstick(MineRepair *repair) {
    const Spot number = pick(repair, is_stuck_number, SPOT_NONE);
    if (number != SPOT_NONE) {
        return decide_number(repair, number);
    }
    const Spot wall = pick(repair, is_wall, SPOT_NONE);
    return wall != SPOT_NONE && trade(repair, wall);
}

static void play_until_stuck(MineRepair *repair) {
    MineDeducer *deducer = &repair->deducer;
    do {
        while (deducer->safe.count > 0) {
            const Spot spot = deducer->safe.items[--deducer->safe.count];
            mine_deducer_open(deducer, spot, repair->numbers[spot]);
        }
        repair->work++;
    } while (mine_deducer_step(deducer, MINE_RULE_THREE) || mine_deducer_count_out(deducer));
}

typedef enum GameResult { GAME_SOLVED, GAME_REPAIRED, GAME_HOPELESS } GameResult;

static GameResult play_game(MineRepair *repair) {
    MineDeducer *deducer = &repair->deducer;
    mine_deducer_clear(deducer);
    mine_deducer_settle(deducer, sheet_spot(&deducer->sheet, repair->start), SQUARE_SAFE);
    play_until_stuck(repair);
    GameResult result = GAME_SOLVED;
    for (size_t moves = 0; deducer->sheet.unknown_count > 0; moves++) {
        if (moves == mine_size_cells(deducer->sheet.size) || mine_repair_is_spent(repair) ||
            !unstick(repair)) {
            return GAME_HOPELESS;
        }
        result = GAME_REPAIRED;
        play_until_stuck(repair);
    }
    return result;
}

bool mine_repair_run(MineRepair *repair, BitGrid *layout) {
    const MineSheet *sheet = &repair->deducer.sheet;
    mine_deducer_clear(&repair->deducer);
    for (Cell cell = {0, 0}; cell.y < layout->height; cell.y++) {
        for (cell.x = 0; cell.x < layout->width; cell.x++) {
            if (repair->mines[sheet_spot(sheet, cell)] != bit_grid_get(layout, cell.x, cell.y)) {
                flip(repair, sheet_spot(sheet, cell));
            }
        }
    }
    repair->work += sheet->spot_count;
    GameResult result = GAME_REPAIRED;
    for (int32_t game = 0; game < MOST_GAMES && result == GAME_REPAIRED; game++) {
        result = play_game(repair);
        host_progress(repair->host, MIN((double)repair->work / (double)repair->work_limit, 1));
    }
    for (Cell cell = {0, 0}; cell.y < layout->height; cell.y++) {
        for (cell.x = 0; cell.x < layout->width; cell.x++) {
            bit_grid_set(layout, cell.x, cell.y, repair->mines[sheet_spot(sheet, cell)]);
        }
    }
    return result == GAME_SOLVED;
}
