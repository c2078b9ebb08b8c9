#include "core/mines/practice/drills.h"

#include "core/grid/orientation.h"
#include "core/mines/solver/explain/hint.h"
#include "core/mines/solver/explain/review.h"
#include "core/mines/solver/generate/generate.h"
#include "core/mines/solver/generate/grade.h"

enum {
    MOST_GAMES = 200000,
    MOST_DRILL_NUMBERS = 5,
    MOST_UNKNOWN = 66, /* so that a drill is more than the opening */
    MOST_MISTAKES_OF_GAME = 3
};

static const MineSize DRILL_SIZE = {9, 9, 16};

static const MinePattern PATTERNS[DRILL_MISTAKES] = {
    MINE_PATTERN_ONE_ONE,         MINE_PATTERN_ONE_TWO,       MINE_PATTERN_ONE_TWO_ONE,
    MINE_PATTERN_ONE_TWO_TWO_ONE, MINE_PATTERN_THREE_NUMBERS, MINE_PATTERN_MINE_COUNT,
};

static void drill_free(Drill *drill) {
    mine_position_free(&drill->position);
    mine_analysis_free(&drill->analysis);
}

void drills_free(Drills *drills) {
    for (size_t i = 0; i < drills->count; i++) {
        drill_free(&drills->items[i]);
    }
    *drills = (Drills){0};
}

/* With a flag on every mine that is known. */
static bool drill_of_grid(const SolverGrid *grid, Drill *drill, Error *error) {
    if (!mine_position_create(&drill->position, grid->size, error)) {
        return false;
    }
    FOR_EACH_CELL(cell, grid->size) {
        const CellIndex index = cell_index(grid, cell);
        if (cell_is(grid, index, CELL_OPEN)) {
            mine_position_set(&drill->position, cell, (MineTile)solver_grid_number(grid, index));
        } else if (cell_is(grid, index, CELL_MINE)) {
            mine_position_set(&drill->position, cell, MINE_TILE_FLAGGED);
        }
    }
    return mine_analyze(&drill->position, NULL, &drill->analysis, error);
}

/* Adds the solver's position if its simplest proof is one step of the pattern, and easy ones after that. */
static bool add_if_it_fits(Drills *drills, const SolverGrid *grid, MinePattern pattern, Error *error) {
    Drill drill = {0};
    MineHint hint = {0};
    const bool done = drill_of_grid(grid, &drill, error) &&
                      (drill.analysis.safe_count == 0 ||
                       mine_hint_next(&drill.position, &drill.analysis, NULL, &hint, error));
    const bool fits =
        hint.step_count > 0 && hint.steps[0].pattern == pattern &&
        hint.steps[0].numbers.count <= MOST_DRILL_NUMBERS &&
        (hint.step_count == 1 || (hint.step_count == 2 && hint.steps[1].kind == MINE_STEP_ONE_NUMBER));
    if (fits) {
        drills->items[drills->count++] = drill;
    } else {
        drill_free(&drill);
    }
    mine_hint_free(&hint);
    return done;
}

/* Looks at each place where one number is not enough, until it has added a drill. */
static bool search_game(Drills *drills, MineSolver *solver, const MineBoard *board, MinePattern pattern,
                        Error *error) {
    MineDeducer *deducer = &solver->deducer;
    const size_t count = drills->count;
    bool done = true;
    for (MineGrade step = MINE_GRADE_EASY; done && step != MINE_GRADE_ANY && drills->count == count;) {
        while (deducer->safe.count > 0) {
            const CellIndex index = deducer->safe.items[--deducer->safe.count];
            mine_deducer_open(deducer, index, mine_board_number(board, cell_at(solver->grid, index)));
        }
        step = mine_grade_take_step(solver, MINE_GRADE_EASY);
        if (step == MINE_GRADE_ANY && solver->grid->unknown_count > 0) {
            done = solver->grid->unknown_count > MOST_UNKNOWN ||
                   add_if_it_fits(drills, solver->grid, pattern, error);
            step = mine_grade_take_step(solver, MINE_GRADE_EXPERT);
        }
    }
    return done;
}

static bool search_new_game(Drills *drills, MineSolver *solver, MinePattern pattern, Random *random,
                            Error *error) {
    const Cell start = mine_size_cell(DRILL_SIZE, random_below(random, mine_size_cells(DRILL_SIZE)));
    const MineBoardSpec spec = {DRILL_SIZE, start, .first_click = MINE_FIRST_CLICK_OPENING};
    BitGrid layout = {0};
    MineBoard board = {0};
    mine_deducer_clear(&solver->deducer);
    mine_deducer_decide(&solver->deducer, cell_index(solver->grid, start), CELL_SAFE);
    const bool done = mine_generate(&spec, random, NULL, &layout, error) &&
                      mine_board_create(&board, &layout, error) &&
                      search_game(drills, solver, &board, pattern, error);
    mine_board_free(&board);
    bit_grid_free(&layout);
    return done;
}

bool drills_generate(Drills *drills, DrillSet set, Random *random, const Host *host, Error *error) {
    MineSolver solver;
    bool done = mine_solver_start(&solver, DRILL_SIZE, host);
    for (int32_t game = 0; done && game < MOST_GAMES && drills->count < DRILLS_IN_ROUND; game++) {
        done = host_continue(host, (double)drills->count / DRILLS_IN_ROUND, error) &&
               search_new_game(drills, &solver, PATTERNS[set], random, error);
    }
    return mine_solver_finish(&solver, error) && done;
}

/* A board that is not square keeps its shape, so that it fits the window as before. */
static Orientation random_orientation(MineSize size, Random *random) {
    for (;;) {
        const Orientation orientation = (Orientation)random_below(random, ORIENTATION_COUNT);
        if (size.width == size.height || !orientation_steps(orientation).swap_axes) {
            return orientation;
        }
    }
}

static bool drill_of_mistake(const MinePosition *position, Orientation orientation, const Host *host,
                             Drill *drill, Error *error) {
    const MineSize size = position->size;
    if (!mine_position_create(&drill->position, size, error)) {
        return false;
    }
    FOR_EACH_CELL(cell, size) {
        mine_position_set(&drill->position, orientation_map(orientation, cell, size.width, size.height),
                          mine_position_at(position, cell));
    }
    if (!mine_analyze(&drill->position, host, &drill->analysis, error)) {
        return false;
    }
    FOR_EACH_CELL(cell, size) {
        if (mine_position_at(&drill->position, cell) == MINE_TILE_FLAGGED &&
            mine_analysis_verdict(&drill->analysis, cell) != MINE_VERDICT_MINE) {
            mine_position_set(&drill->position, cell, MINE_TILE_HIDDEN);
        }
    }
    return true;
}

/* Takes the drill over. Each that is offered has the same chance of being in the round. */
static void offer(Drills *drills, Drill drill, Random *random) {
    const size_t place =
        drills->count < DRILLS_IN_ROUND ? drills->count++ : random_below(random, drills->offered + 1);
    drills->offered++;
    drill_free(place < DRILLS_IN_ROUND ? &drills->items[place] : &drill);
    if (place < DRILLS_IN_ROUND) {
        drills->items[place] = drill;
    }
}

bool drills_add_mistakes(Drills *drills, MineGame *game, Random *random, const Host *host, Error *error) {
    MineReview review;
    bool done = mine_review(game, host, &review, error);
    int32_t taken = 0;
    for (size_t move = done ? review.count : 0; done && move-- > 0 && taken < MOST_MISTAKES_OF_GAME;) {
        const MineNoteKind kind = review.notes[move].kind;
        if (kind != MINE_NOTE_NEEDLESS_GUESS && kind != MINE_NOTE_KNOWN_MINE) {
            continue;
        }
        Drill drill = {0};
        mine_game_seek(game, move);
        done = drill_of_mistake(&game->position, random_orientation(game->size, random), host, &drill, error);
        if (done && drill.analysis.safe_count > 0) {
            offer(drills, drill, random);
        } else {
            drill_free(&drill);
        }
        taken++;
    }
    mine_review_free(&review);
    return done;
}
