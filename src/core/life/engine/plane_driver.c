#include "core/life/engine/plane_driver.h"

#include "core/life/engine/hashlife.h"
#include "core/life/node_map.h"

#include <math.h>

enum { SQUARE_LEVEL = 6 };

/* Squares are counted again after a step that took this much work for each, so that counting adds little. */
enum { RECOUNT_WORK = 100 };

/* After loading, every tile is awake for a cycle, which says nothing of their pace. */
enum { SETTLING_GENERATIONS = TILES_CYCLE + TILE_RIM };

void plane_driver_forget(PlaneDriver *driver) {
    tiles_clear(&driver->tiles);
    *driver = (PlaneDriver){.tiles = driver->tiles, .last_engine = driver->last_engine};
}

static Uint128 count_squares_under(NodeStore *store, NodeId node, int32_t level, NodeMap *known) {
    Uint128 count = node != NODE_EMPTY;
    if (node == NODE_EMPTY || level <= SQUARE_LEVEL || node_map_get(known, node, &count)) {
        return count;
    }
    const Children children = node_children(store, node);
    count = 0;
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        count += count_squares_under(store, children.at[quadrant], level - 1, known);
    }
    node_map_put(known, store, node, count);
    return count;
}

/* The squares of 64x64 that hold cells: about as many as the pattern would need tiles. */
static double count_squares(const Course *course) {
    NodeMap known = {0};
    const Tree tree = course->state->tree;
    const Uint128 count = count_squares_under(course->store, tree.root, tree.level, &known);
    node_map_free(&known);
    return MAX((double)count, 1);
}

static void measure(PlaneDriver *driver, const Course *course) {
    driver->squares = count_squares(course);
    driver->tiles_overflow = driver->squares > tile_map_limit(course->store);
}

/* While tiles are not running, their pace is taken to follow the pattern's size. */
static void estimate_pace(PlaneDriver *driver, const Course *course) {
    const double per_square = driver->chooser.pace / driver->squares;
    measure(driver, course);
    chooser_expect(&driver->chooser, per_square * driver->squares, course_remaining(course));
}

/* Steps start short and double, so that a stop loses little, and a pattern too large for memory gets far. */
static int64_t next_hash_step(const PlaneDriver *driver, const Course *course) {
    const int64_t longest = MIN(MAX(driver->hashed, BLOCK_RIM), course_remaining(course));
    return hashlife_step_within(course->stepper, course->state->generation, longest);
}

static Outcome take_hash_step(PlaneDriver *driver, Course *course, double allowance) {
    const int64_t from = course->state->generation;
    const int64_t step = next_hash_step(driver, course);
    Tree tree = course->state->tree;
    driver->last_engine = ENGINE_HASH;
    const Outcome outcome =
        hashlife_step(course->store, course->stepper, &course->meter, allowance, from, step, &tree);
    if (outcome != OUTCOME_DONE) {
        return outcome;
    }
    driver->hashed = MIN(driver->hashed, LIFE_LIMIT - step) + step;
    return course_reach(course, tree, from + step);
}

/* Gives HashLife all the memory, and all the time it needs. */
static Outcome run_hashlife(PlaneDriver *driver, Course *course) {
    Outcome outcome = OUTCOME_DONE;
    tiles_clear(&driver->tiles);
    while (outcome == OUTCOME_DONE && course_remaining(course) > 0) {
        outcome = take_hash_step(driver, course, INFINITY);
    }
    return outcome;
}

/* One step on credit. */
static Outcome try_hashlife(PlaneDriver *driver, Course *course) {
    Chooser *chooser = &driver->chooser;
    const int64_t from = course->state->generation;
    const double work_before = course->meter.work;
    const Outcome outcome =
        take_hash_step(driver, course, chooser_allowance(chooser, next_hash_step(driver, course)));
    const double work = course->meter.work - work_before;
    const int64_t generations = course->state->generation - from;
    chooser_hashlife_ran(chooser, work, generations);
    if (outcome == OUTCOME_DONE && work > RECOUNT_WORK * driver->squares) {
        estimate_pace(driver, course);
    }
    if (outcome == OUTCOME_OVERSPENT || outcome == OUTCOME_NO_MEMORY) {
        chooser_hashlife_failed(chooser);
        driver->hashed = driver->tiled = 0;
        return OUTCOME_DONE;
    }
    return outcome;
}

static Outcome step_tiles(PlaneDriver *driver, Course *course, Engine preference, int64_t *generation) {
    while (*generation < course->goal && (preference == ENGINE_TILES || driver->chooser.prefers_tiles)) {
        const int64_t remaining = course->goal - *generation;
        if (remaining >= TILES_CYCLE && tiles_are_asleep(&driver->tiles, course->stepper, *generation)) {
            *generation += remaining - remaining % TILES_CYCLE;
            continue;
        }
        const int64_t step = MIN(remaining, TILE_RIM);
        const double work_before = course->meter.work;
        const Outcome outcome =
            tiles_step(&driver->tiles, course->stepper, &course->meter, *generation, step);
        if (outcome != OUTCOME_DONE) {
            return outcome;
        }
        *generation += step;
        course_report(course, *generation);
        driver->tiled = MIN(driver->tiled + step, SETTLING_GENERATIONS);
        if (preference == ENGINE_AUTO && driver->tiled == SETTLING_GENERATIONS) {
            chooser_tiles_ran(&driver->chooser, course->meter.work - work_before, step, remaining - step);
        }
    }
    return OUTCOME_DONE;
}

static Outcome save_tiles(PlaneDriver *driver, Course *course, int64_t generation) {
    Tree tree;
    const double work_before = course->meter.work;
    const Outcome outcome = tiles_save(&driver->tiles, &course->meter, &tree);
    chooser_tiles_saved(&driver->chooser, course->meter.work - work_before,
                        generation - course->state->generation);
    return outcome == OUTCOME_DONE ? course_reach(course, tree, generation) : outcome;
}

/* Until the goal, or until the chooser wants to try HashLife. At a limit HashLife takes over: it may need
 * less memory, and it stops nearer to the last generation that fits. */
static Outcome run_tiles(PlaneDriver *driver, Course *course, Engine preference) {
    int64_t generation = course->state->generation;
    driver->last_engine = ENGINE_TILES;
    Outcome outcome = tiles_load(&driver->tiles, course->state->tree, &course->meter);
    if (outcome == OUTCOME_DONE) {
        outcome = step_tiles(driver, course, preference, &generation);
    }
    const Outcome saved =
        generation > course->state->generation ? save_tiles(driver, course, generation) : OUTCOME_DONE;
    if (saved != OUTCOME_DONE || outcome == OUTCOME_NO_MEMORY) {
        tiles_clear(&driver->tiles);
        driver->tiles_overflow = true;
        return outcome == OUTCOME_STOPPED ? outcome : OUTCOME_DONE;
    }
    if (preference == ENGINE_AUTO && !driver->chooser.prefers_tiles) {
        measure(driver, course);
    }
    return outcome;
}

Outcome plane_driver_run(PlaneDriver *driver, Course *course, Engine preference) {
    if (driver->squares == 0 && preference != ENGINE_HASH) {
        measure(driver, course);
        chooser_start(&driver->chooser, driver->squares * tiles_work_per_generation(course->stepper));
    }
    chooser_begin_call(&driver->chooser, course->start, course->goal);
    Outcome outcome = OUTCOME_DONE;
    while (outcome == OUTCOME_DONE && course_remaining(course) > 0) {
        if (preference == ENGINE_HASH || driver->tiles_overflow) {
            outcome = run_hashlife(driver, course);
        } else if (preference == ENGINE_TILES || driver->chooser.prefers_tiles) {
            outcome = run_tiles(driver, course, preference);
        } else {
            outcome = try_hashlife(driver, course);
        }
    }
    return outcome;
}
