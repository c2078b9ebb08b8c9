#include "core/life/engine/drivers/plane_driver.h"

#include <math.h>

enum { SQUARE_LEVEL = 6, LONG_START = 1 << 14 };

/* Squares are counted again when HashLife has done this much work for each, so that counting adds little. */
enum { RECOUNT_WORK = 1500 };

/* A pattern with this many cells to a square is taken for a soup, unless a short probe shows otherwise. */
enum { SOUP_POPULATION = 600 };

/* The engine for bytes works out about this many cells for each that is not in state 0. */
enum { AREA_OF_CELL = 25 };

/* HashLife is sure to win with so few distinct nodes to each of many squares. Its first step takes that work
 * for each node. */
enum { FEW_NODES = 2, MANY_SQUARES = 16, FIRST_STEP_WORK = 350 };

/* After loading, every tile is awake for a cycle, which says nothing of their cost. */
enum { SETTLING_GENERATIONS = 4 * TILE_RIM };

/* Measuring the tiles costs about as much as this many of their generations, if all are awake. It waits until
 * HashLife has done several times that work, and several times what it had done at the last measurement. */
enum { MEASURING_GENERATIONS = 4, WORK_BEFORE_MEASURING = 4 };

/* No measurement would catch up with steps that are this many times as fast as the tiles are thought to be.
 */
enum { CLEAR_LEAD = 32 };

static void clear_tiles(const PlaneDriver *driver, NodeStore *store) {
    driver->tiles.engine->clear(driver->tiles.data, store);
}

void plane_driver_forget(PlaneDriver *driver, NodeStore *store) {
    clear_tiles(driver, store);
    hashlife_clear(&driver->hashlife, store);
    *driver = (PlaneDriver){driver->tiles, driver->hashlife, .last_engine = driver->last_engine};
}

/* The squares that hold cells are about as many as the pattern would need tiles. */
static void measure(PlaneDriver *driver, const Advance *advance) {
    driver->squares = MAX((double)tree_count_filled(advance->store, advance->state->tree, SQUARE_LEVEL), 1);
    driver->uncounted_work = 0;
    driver->tiles_overflow = driver->squares > driver->tiles.engine->square_limit(advance->store);
}

/* While tiles are not running, their cost is taken to follow the pattern's size; unless only a small
 * spot was awake, as around an ant. */
static void estimate_cost(PlaneDriver *driver, const Advance *advance) {
    const double cost = driver->chooser.cost;
    const bool is_spot =
        driver->measured_at > 0 && cost < driver->tiles.engine->square_work(advance->stepper) / 8;
    const double per_square = cost / driver->squares;
    measure(driver, advance);
    chooser_expect(&driver->chooser, is_spot ? cost : per_square * driver->squares,
                   advance_remaining(advance));
}

/* Steps start short and double, so that a stop loses little, and a pattern too large for memory gets far. But
 * each length of step has to go through the whole tree, so where HashLife is sure to win they start long. */
static int64_t next_hash_step(const PlaneDriver *driver, const Advance *advance) {
    const int64_t longest =
        MIN(MAX(driver->hashed, driver->starts_long ? LONG_START : BLOCK_RIM), advance_remaining(advance));
    return hashlife_step_within(&driver->hashlife, advance->stepper, advance->state->generation, longest);
}

static EngineOutcome take_hash_step(PlaneDriver *driver, Advance *advance, double allowance) {
    const int64_t from = advance->state->generation;
    const int64_t step = next_hash_step(driver, advance);
    Tree tree = advance->state->tree;
    driver->last_engine = ENGINE_HASH;
    const EngineOutcome outcome = hashlife_step(&driver->hashlife, advance, allowance, step, &tree);
    if (outcome != OUTCOME_DONE) {
        return outcome;
    }
    driver->hashed = MIN(driver->hashed, LIFE_LIMIT - step) + step;
    return advance_reach(advance, tree, from + step);
}

/* Gives HashLife all the memory, and all the time it needs. */
static EngineOutcome run_hashlife(PlaneDriver *driver, Advance *advance) {
    EngineOutcome outcome = OUTCOME_DONE;
    clear_tiles(driver, advance->store);
    while (outcome == OUTCOME_DONE && advance_remaining(advance) > 0) {
        outcome = take_hash_step(driver, advance, INFINITY);
    }
    return outcome;
}

static void give_up_hashlife(PlaneDriver *driver) {
    chooser_hashlife_failed(&driver->chooser);
    driver->hashed = driver->tiled = 0;
    driver->starts_long = false;
}

/* After a finished step, through which the tiles' cost may have changed. */
static void judge_step(PlaneDriver *driver, const Advance *advance, double work, int64_t generations) {
    const double cost_before = driver->chooser.cost;
    if (driver->uncounted_work > RECOUNT_WORK * driver->squares) {
        estimate_cost(driver, advance);
    }
    const double spared = (cost_before + driver->chooser.cost) / 2 * (double)generations;
    if (generations >= driver->hashed / 2 && advance_remaining(advance) > 0 &&
        chooser_is_hopeless(&driver->chooser, work, spared, driver->hashed, advance_remaining(advance))) {
        give_up_hashlife(driver);
    }
}

/* One step on credit. */
static EngineOutcome try_hashlife(PlaneDriver *driver, Advance *advance) {
    Chooser *chooser = &driver->chooser;
    const int64_t from = advance->state->generation;
    const double work_before = advance->meter.work;
    const EngineOutcome outcome =
        take_hash_step(driver, advance, chooser_allowance(chooser, next_hash_step(driver, advance)));
    const double work = advance->meter.work - work_before;
    const int64_t generations = advance->state->generation - from;
    chooser_hashlife_ran(chooser, work, generations);
    driver->hash_work += work * CLEAR_LEAD > chooser->cost * (double)generations ? work : 0;
    driver->uncounted_work += work;
    if (outcome == OUTCOME_DONE) {
        judge_step(driver, advance, work, generations);
    }
    if (outcome == OUTCOME_OVER_ALLOWANCE || outcome == OUTCOME_NO_MEMORY) {
        give_up_hashlife(driver);
        return OUTCOME_DONE;
    }
    return outcome;
}

static EngineOutcome step_tiles(PlaneDriver *driver, Advance *advance, Engine preference,
                                int64_t *generation) {
    while (*generation < advance->goal && (preference == ENGINE_TILES || driver->chooser.prefers_tiles)) {
        const int64_t from = *generation;
        const double work_before = advance->meter.work;
        const EngineOutcome outcome =
            driver->tiles.engine->step(driver->tiles.data, advance, advance->goal, generation);
        if (outcome != OUTCOME_DONE) {
            driver->tiled = outcome == OUTCOME_RELOAD ? 0 : driver->tiled;
            return outcome == OUTCOME_RELOAD ? OUTCOME_DONE : outcome;
        }
        const int64_t step = *generation - from;
        if (step > TILE_RIM) { /* they were all asleep */
            continue;
        }
        advance_report(advance, *generation);
        driver->tiled = MIN(driver->tiled + step, SETTLING_GENERATIONS);
        if (preference == ENGINE_AUTO && driver->tiled == SETTLING_GENERATIONS) {
            chooser_tiles_ran(&driver->chooser, advance->meter.work - work_before, step,
                              advance->goal - *generation);
        }
    }
    return OUTCOME_DONE;
}

static EngineOutcome save_tiles(PlaneDriver *driver, Advance *advance, int64_t generation) {
    Tree tree;
    const double work_before = advance->meter.work;
    const EngineOutcome outcome = driver->tiles.engine->save(driver->tiles.data, advance, &tree);
    chooser_tiles_saved(&driver->chooser, advance->meter.work - work_before,
                        generation - advance->state->generation);
    return outcome == OUTCOME_DONE ? advance_reach(advance, tree, generation) : outcome;
}

/* Until the goal, or until the chooser wants to try HashLife. At a limit HashLife takes over: it may need
 * less memory, and it stops nearer to the last generation that fits. */
static EngineOutcome run_tiles(PlaneDriver *driver, Advance *advance, Engine preference) {
    int64_t generation = advance->state->generation;
    driver->last_engine = ENGINE_TILES;
    EngineOutcome outcome = driver->tiles.engine->load(driver->tiles.data, advance, advance->state->tree);
    if (outcome == OUTCOME_DONE) {
        outcome = step_tiles(driver, advance, preference, &generation);
    }
    const EngineOutcome saved =
        generation > advance->state->generation ? save_tiles(driver, advance, generation) : OUTCOME_DONE;
    if (saved != OUTCOME_DONE || (outcome != OUTCOME_DONE && outcome != OUTCOME_STOPPED)) {
        clear_tiles(driver, advance->store);
        driver->tiles_overflow = true;
        return outcome == OUTCOME_STOPPED ? outcome : OUTCOME_DONE;
    }
    if (preference == ENGINE_AUTO && !driver->chooser.prefers_tiles) {
        measure(driver, advance);
    }
    return outcome;
}

static bool is_time_to_measure(const PlaneDriver *driver, const Advance *advance) {
    const CellEngine *tiles = driver->tiles.engine;
    const double work = MAX(driver->measured_at,
                            MEASURING_GENERATIONS * driver->squares * tiles->square_work(advance->stepper));
    return tiles->is_often_cheaper && driver->hash_work > WORK_BEFORE_MEASURING * work &&
           advance_remaining(advance) > MEASURING_GENERATIONS;
}

/* The generations are thrown away. To keep them would put HashLife out of step with what it has learnt. */
static EngineOutcome measure_tiles(PlaneDriver *driver, Advance *advance) {
    const Cells tiles = driver->tiles;
    int64_t generation = advance->state->generation;
    double work_before = 0;
    EngineOutcome outcome = tiles.engine->load(tiles.data, advance, advance->state->tree);
    for (int32_t i = 0; outcome == OUTCOME_DONE && i < MEASURING_GENERATIONS; i++) {
        work_before = advance->meter.work;
        outcome = tiles.engine->step(tiles.data, advance, generation + 1, &generation);
    }
    clear_tiles(driver, advance->store);
    driver->measured_at = driver->hash_work;
    driver->tiles_overflow = outcome == OUTCOME_NO_MEMORY || outcome == OUTCOME_OUT_OF_RANGE;
    if (outcome == OUTCOME_DONE) {
        chooser_tiles_measured(&driver->chooser, advance->meter.work - work_before,
                               advance_remaining(advance));
    }
    return outcome == OUTCOME_STOPPED ? outcome : OUTCOME_DONE;
}

/* The engine for bytes works only around the cells, however few there are to a square. */
static double first_cost(const PlaneDriver *driver, const Advance *advance, double population) {
    const CellEngine *tiles = driver->tiles.engine;
    const double squares =
        tiles->is_often_cheaper ? population * AREA_OF_CELL / (SQUARE_SIDE * SQUARE_SIDE) : driver->squares;
    const double cost = MIN(squares, driver->squares) * tiles->square_work(advance->stepper);
    return cost / (double)host_shares(advance->meter.host, cost);
}

/* HashLife's first step goes through every distinct node, so its work can be foreseen. */
static void judge_first_step(PlaneDriver *driver, const Advance *advance) {
    const double affordable = chooser_allowance(&driver->chooser, BLOCK_RIM) / FIRST_STEP_WORK;
    const double few = FEW_NODES * driver->squares;
    const double nodes = (double)tree_count_nodes(advance->store, advance->state->tree,
                                                  (size_t)MIN(MAX(affordable, few) + 1, UINT32_MAX));
    driver->starts_long = nodes <= few && driver->squares >= MANY_SQUARES;
    if (nodes > MAX(affordable, few)) {
        chooser_hashlife_failed(&driver->chooser);
    }
}

static void start_chooser(PlaneDriver *driver, const Advance *advance) {
    const CellEngine *tiles = driver->tiles.engine;
    measure(driver, advance);
    const double population = (double)MAX(tree_population(advance->store, advance->state->tree), 1);
    const double cost = first_cost(driver, advance, population);
    const Trials trials = tiles->trials(advance->stepper, cost / driver->squares);
    chooser_start(&driver->chooser, cost, trials, population >= SOUP_POPULATION * driver->squares);
    judge_first_step(driver, advance);
}

EngineOutcome plane_driver_run(PlaneDriver *driver, Advance *advance, Engine preference) {
    if (driver->squares == 0 && preference != ENGINE_HASH) {
        start_chooser(driver, advance);
    }
    chooser_begin_call(&driver->chooser, advance->start, advance->goal);
    EngineOutcome outcome = OUTCOME_DONE;
    while (outcome == OUTCOME_DONE && advance_remaining(advance) > 0) {
        if (preference == ENGINE_HASH || driver->tiles_overflow) {
            outcome = run_hashlife(driver, advance);
        } else if (preference == ENGINE_TILES || driver->chooser.prefers_tiles) {
            outcome = run_tiles(driver, advance, preference);
        } else if (is_time_to_measure(driver, advance)) {
            outcome = measure_tiles(driver, advance);
        } else {
            outcome = try_hashlife(driver, advance);
        }
    }
    return outcome;
}
