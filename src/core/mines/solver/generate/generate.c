#include "core/mines/solver/generate/generate.h"

#include "core/mines/solver/generate/repair.h"

#include <string.h>

enum {
    FEWEST_STEPS = 2, /* of its grade, that a board should take */
    MINES_PER_STEP = 40,
    MOST_STEPS = 8,
    ATTEMPTS_PER_STEP = 6, /* on a base, before it is given up */
    PATIENCE = 270000,     /* the work after which a single step will do */
    PATIENCE_PER_CELL = 400,
};

/* How far from the start cells stay clear. */
static int32_t clear_reach(MineFirstClick first_click) {
    return first_click == MINE_FIRST_CLICK_OPENING ? 1 : 0;
}

static int32_t room_for_mines(const MineBoardSpec *spec, MineFirstClick first_click) {
    const int32_t reach = clear_reach(first_click);
    const MineSize size = spec->size;
    const Cell start = spec->start;
    const int32_t columns = MIN(start.x + reach, size.width - 1) - MAX(start.x - reach, 0) + 1;
    const int32_t rows = MIN(start.y + reach, size.height - 1) - MAX(start.y - reach, 0) + 1;
    return size.width * size.height - columns * rows;
}

bool mine_board_spec_check(const MineBoardSpec *spec, Error *error) {
    const MineSize size = spec->size;
    if (!mine_size_contains(size, spec->start)) {
        return FAIL(error, "the start is row {0}, column {1}; expected rows 0 to {2} and columns 0 to {3}",
                    spec->start.y, spec->start.x, size.height - 1, size.width - 1);
    }
    const int32_t room = room_for_mines(spec, spec->first_click);
    return size.mines <= room || FAIL(error,
                                      "a board of {0} by {1} has room for {2} {2|mine|mines}, not {3}, "
                                      "because the first click needs clear space",
                                      size.width, size.height, room, size.mines);
}

/* Goes through the cells in reading order, and gives each its fair share of the mines still to be placed.
 * A seed fixes a classic board for ever, so this must never change. */
static void scatter(const MineBoardSpec *spec, MineFirstClick first_click, Random *random, BitGrid *layout) {
    const int32_t reach = clear_reach(first_click);
    uint64_t room = (uint64_t)room_for_mines(spec, first_click);
    uint64_t mines = (uint64_t)spec->size.mines;
    FOR_EACH_CELL(cell, spec->size) {
        const bool is_mine =
            !cell_is_within(cell, spec->start, reach) && random_below(random, room--) < mines;
        bit_grid_set(layout, cell.x, cell.y, is_mine);
        mines -= is_mine;
    }
}

static void copy_layout(const BitGrid *source, BitGrid *copy) {
    memcpy(copy->words, source->words, source->stride * (size_t)source->height * sizeof *source->words);
}

/* Layouts of one size. */
typedef struct Attempts {
    BitGrid present;
    BitGrid base; /* with the most early steps of the grade, on which the next attempt builds */
    BitGrid *best;
} Attempts;

/* It asks for one step fewer after each third of its patience, but for a single one only after all of it. */
static int32_t steps_demanded(const MineRepair *repair) {
    const int64_t patience =
        MAX((int64_t)mine_size_cells(repair->solver.grid->size) * PATIENCE_PER_CELL, PATIENCE);
    const int32_t wanted = repair->wanted_steps;
    if (repair->work >= patience) {
        return MIN(wanted, 1);
    }
    return MAX(wanted - (int32_t)(3 * repair->work / patience), MIN(wanted, FEWEST_STEPS));
}

static bool search(const MineBoardSpec *spec, MineFirstClick first_click, MineRepair *repair,
                   Attempts *attempts) {
    const int32_t least = spec->grade > MINE_GRADE_EASY;

    repair->grade = spec->grade;
    repair->wanted_steps = least * MIN(FEWEST_STEPS + spec->size.mines / MINES_PER_STEP, MOST_STEPS);
    int32_t best = -1;
    for (int32_t idle = 0; best < steps_demanded(repair) && !mine_repair_must_stop(repair); idle++) {
        if (idle > ATTEMPTS_PER_STEP * repair->kept_steps) {
            repair->kept_steps = 0;
        }
        if (repair->kept_steps > 0) {
            copy_layout(&attempts->base, &attempts->present);
        } else {
            scatter(spec, first_click, repair->random, &attempts->present);
        }
        if (!mine_repair_run(repair, &attempts->present)) {
            continue;
        }
        if (repair->steps > best) {
            best = repair->steps;
            copy_layout(&attempts->present, attempts->best);
        }
        if (repair->early_steps >= repair->kept_steps) {
            idle = repair->early_steps > repair->kept_steps ? 0 : idle;
            repair->kept_steps = repair->early_steps;
            copy_layout(&attempts->present, &attempts->base);
        }
    }
    return best >= least;
}

static bool refuse(const MineBoardSpec *spec, Error *error) {
    static const MessageId steps[MINE_GRADE_COUNT] = {
        [MINE_GRADE_EASY] = PHRASE("one number at a time"),
        [MINE_GRADE_MEDIUM] = PHRASE("two numbers at once"),
        [MINE_GRADE_HARD] = PHRASE("three numbers at once"),
        [MINE_GRADE_EXPERT] = PHRASE("four numbers at once, or the mine count"),
    };
    const MineSize size = spec->size;
    if (spec->grade != MINE_GRADE_ANY) {
        return FAIL(error,
                    "found no board of {0} by {1} with {2} {2|mine|mines} whose hardest step takes {3}; try "
                    "other logic, or another size",
                    size.width, size.height, size.mines, argument_phrase(steps[spec->grade]));
    }
    return FAIL(error,
                "found no board of {0} by {1} with {2} {2|mine|mines} that can be solved without "
                "guessing; try fewer mines",
                size.width, size.height, size.mines);
}

static bool make_no_guess(const MineBoardSpec *spec, Random *random, const Host *host, BitGrid *layout,
                          Error *error) {
    /* A lone number proves next to nothing, so the first click opens an area wherever there is room. */
    const bool opens = spec->size.mines <= room_for_mines(spec, MINE_FIRST_CLICK_OPENING);
    const MineFirstClick first_click = opens ? MINE_FIRST_CLICK_OPENING : MINE_FIRST_CLICK_SAFE;
    MineRepair repair;
    Attempts attempts = {.best = layout};
    const bool made =
        mine_repair_create(&repair, spec->size, spec->start, clear_reach(first_click), random, host) &&
        bit_grid_copy(layout, &attempts.present, error) && bit_grid_copy(layout, &attempts.base, error);
    const bool found = made && search(spec, first_click, &repair, &attempts);
    bit_grid_free(&attempts.present);
    bit_grid_free(&attempts.base);
    repair.solver.grid->failed |= !made;
    return mine_solver_finish(&repair.solver, error) && (found || refuse(spec, error));
}

bool mine_generate(const MineBoardSpec *spec, Random *random, const Host *host, BitGrid *layout,
                   Error *error) {
    if (!mine_board_spec_check(spec, error) ||
        !bit_grid_create(layout, spec->size.width, spec->size.height, error)) {
        return false;
    }
    if (!spec->no_guess) {
        scatter(spec, spec->first_click, random, layout);
    } else if (!make_no_guess(spec, random, host, layout, error)) {
        bit_grid_free(layout);
        return false;
    }
    return true;
}
