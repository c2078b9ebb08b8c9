#include "core/life/engine/grid_driver.h"

/* Far enough apart that making a tree at each adds little. It is even, for the rules that alternate. */
enum { CHECKPOINT_GENERATIONS = 1024 };

void grid_driver_forget(GridDriver *driver) {
    node_release(driver->grid.store, driver->landmark.shape.root);
    driver->grid.lifetime = 0;
    *driver = (GridDriver){.grid = driver->grid};
}

static Outcome save_moved(GridDriver *driver, const Topology *topology, int64_t distance, Tree *tree) {
    return bounded_save(&driver->grid, topology->width == 0 ? distance : 0,
                        topology->height == 0 ? distance : 0, tree);
}

static Outcome sight_landmark(GridDriver *driver, const Course *course, Landmark *here) {
    const Topology *topology = &course->state->rule.topology;
    *here = (Landmark){course->state->tree, 0, course->state->generation, 0};
    Box box;
    if ((topology->width > 0 && topology->height > 0) || !tree_box(course->store, here->shape, &box)) {
        return OUTCOME_DONE;
    }
    here->place = topology->width == 0 ? box.left : box.top;
    return save_moved(driver, topology, -here->place, &here->shape);
}

static Outcome look_for_repeat(GridDriver *driver, const Course *course) {
    Landmark *landmark = &driver->landmark;
    Landmark here;
    Error ignored;
    const Outcome outcome = sight_landmark(driver, course, &here);
    if (outcome != OUTCOME_DONE) {
        return outcome;
    }
    if (landmark->wait > 0 && here.shape.root == landmark->shape.root) {
        driver->period = here.generation - landmark->generation;
        driver->drift = here.place - landmark->place;
    } else if (here.generation - landmark->generation >= landmark->wait &&
               node_hold(course->store, here.shape.root, &ignored)) {
        node_release(course->store, landmark->shape.root);
        here.wait = landmark->wait + landmark->wait / 2 + CHECKPOINT_GENERATIONS;
        *landmark = here;
    }
    return OUTCOME_DONE;
}

/* How many cycles fit before the goal, and before a drifting window would pass the limit. */
static int64_t cycles_ahead(const GridDriver *driver, const Course *course) {
    const int64_t cycles = driver->period > 0 ? course_remaining(course) / driver->period : 0;
    if (driver->drift == 0) {
        return cycles;
    }
    const Box window = driver->grid.window;
    const bool wide = course->state->rule.topology.width == 0;
    const int64_t front =
        driver->drift > 0 ? (wide ? window.right : window.bottom) : -(wide ? window.left : window.top);
    return MIN(cycles, (LIFE_LIMIT - 1 - front) / MAX(driver->drift, -driver->drift));
}

static Outcome leap(GridDriver *driver, Course *course, int64_t cycles) {
    Tree tree = course->state->tree;
    Outcome outcome = OUTCOME_DONE;
    if (driver->drift != 0) {
        outcome = save_moved(driver, &course->state->rule.topology, cycles * driver->drift, &tree);
        driver->grid.lifetime = 0;
    }
    return outcome == OUTCOME_DONE
               ? course_reach(course, tree, course->state->generation + cycles * driver->period)
               : outcome;
}

/* Up to the goal, the next checkpoint or the end of the window's life. */
static Outcome walk(GridDriver *driver, Course *course) {
    const int64_t from = course->state->generation;
    const int64_t to_checkpoint = CHECKPOINT_GENERATIONS - from % CHECKPOINT_GENERATIONS;
    const int64_t end = from + MIN(MIN(course_remaining(course), to_checkpoint), driver->grid.lifetime);
    int64_t generation = from;
    while (generation < end &&
           bounded_step(&driver->grid, course->stepper, &course->meter, generation) == OUTCOME_DONE) {
        course_report(course, ++generation);
    }
    if (generation == from) {
        return OUTCOME_STOPPED;
    }
    Tree tree;
    Outcome outcome = bounded_save(&driver->grid, 0, 0, &tree);
    outcome = outcome == OUTCOME_DONE ? course_reach(course, tree, generation) : outcome;
    if (outcome == OUTCOME_DONE && generation % CHECKPOINT_GENERATIONS == 0 && driver->period == 0) {
        outcome = look_for_repeat(driver, course);
    }
    return outcome == OUTCOME_DONE && generation < end ? OUTCOME_STOPPED : outcome;
}

Outcome grid_driver_run(GridDriver *driver, Course *course) {
    Outcome outcome = OUTCOME_DONE;
    while (outcome == OUTCOME_DONE && course_remaining(course) > 0) {
        const UniverseState *state = course->state;
        if (!meter_recycle(&course->meter, course->store)) {
            outcome = OUTCOME_STOPPED;
        } else if (driver->grid.lifetime == 0) {
            outcome =
                bounded_load(&driver->grid, &state->rule.topology, course->stepper->kernel, state->tree);
        } else if (cycles_ahead(driver, course) > 0) {
            outcome = leap(driver, course, cycles_ahead(driver, course));
        } else {
            outcome = walk(driver, course);
        }
    }
    if (outcome != OUTCOME_DONE && outcome != OUTCOME_STOPPED) {
        grid_driver_forget(driver);
    }
    return outcome;
}
