#include "core/life/engine/bounded/grid_driver.h"

/* Far enough apart that making a tree at each adds little. It is even, for the rules that alternate. */
enum { CHECKPOINT_GENERATIONS = 1024 };

void grid_driver_forget(GridDriver *driver) {
    node_release(driver->grid.store, driver->reference.shape.root);
    driver->grid.lifetime = 0;
    *driver = (GridDriver){.grid = driver->grid};
}

static EngineOutcome save_moved(GridDriver *driver, const Topology *topology, int64_t distance, Tree *tree) {
    return bounded_save(&driver->grid, topology->width == 0 ? distance : 0,
                        topology->height == 0 ? distance : 0, tree);
}

static EngineOutcome take_sample(GridDriver *driver, const Advance *advance, CycleSample *here) {
    const Topology *topology = &advance->state->rule.topology;
    *here = (CycleSample){advance->state->tree, 0, advance->state->generation, 0};
    Box box;
    if ((topology->width > 0 && topology->height > 0) || !tree_box(advance->store, here->shape, &box)) {
        return OUTCOME_DONE;
    }
    here->place = topology->width == 0 ? box.left : box.top;
    return save_moved(driver, topology, -here->place, &here->shape);
}

static EngineOutcome look_for_repeat(GridDriver *driver, const Advance *advance) {
    CycleSample *reference = &driver->reference;
    CycleSample here;
    Error ignored;
    const EngineOutcome outcome = take_sample(driver, advance, &here);
    if (outcome != OUTCOME_DONE) {
        return outcome;
    }
    if (reference->wait > 0 && here.shape.root == reference->shape.root) {
        driver->period = here.generation - reference->generation;
        driver->drift = here.place - reference->place;
    } else if (here.generation - reference->generation >= reference->wait &&
               node_hold(advance->store, here.shape.root, &ignored)) {
        node_release(advance->store, reference->shape.root);
        here.wait = reference->wait + reference->wait / 2 + CHECKPOINT_GENERATIONS;
        *reference = here;
    }
    return OUTCOME_DONE;
}

/* How many cycles fit before the goal, and before a drifting window would pass the limit. */
static int64_t cycles_ahead(const GridDriver *driver, const Advance *advance) {
    const int64_t cycles = driver->period > 0 ? advance_remaining(advance) / driver->period : 0;
    if (driver->drift == 0) {
        return cycles;
    }
    const Box window = driver->grid.window;
    const bool wide = advance->state->rule.topology.width == 0;
    const int64_t front =
        driver->drift > 0 ? (wide ? window.right : window.bottom) : -(wide ? window.left : window.top);
    return MIN(cycles, (LIFE_LIMIT - 1 - front) / MAX(driver->drift, -driver->drift));
}

static EngineOutcome skip_cycles(GridDriver *driver, Advance *advance, int64_t cycles) {
    Tree tree = advance->state->tree;
    EngineOutcome outcome = OUTCOME_DONE;
    if (driver->drift != 0) {
        outcome = save_moved(driver, &advance->state->rule.topology, cycles * driver->drift, &tree);
        driver->grid.lifetime = 0;
    }
    return outcome == OUTCOME_DONE
               ? advance_reach(advance, tree, advance->state->generation + cycles * driver->period)
               : outcome;
}

/* Up to the goal, the next checkpoint or the end of the window's life. */
static EngineOutcome step_to_checkpoint(GridDriver *driver, Advance *advance) {
    const int64_t from = advance->state->generation;
    const int64_t to_checkpoint = CHECKPOINT_GENERATIONS - from % CHECKPOINT_GENERATIONS;
    const int64_t end = from + MIN(MIN(advance_remaining(advance), to_checkpoint), driver->grid.lifetime);
    int64_t generation = from;
    while (generation < end &&
           bounded_step(&driver->grid, advance->stepper, &advance->meter, generation) == OUTCOME_DONE) {
        advance_report(advance, ++generation);
    }
    if (generation == from) {
        return OUTCOME_STOPPED;
    }
    Tree tree;
    EngineOutcome outcome = bounded_save(&driver->grid, 0, 0, &tree);
    outcome = outcome == OUTCOME_DONE ? advance_reach(advance, tree, generation) : outcome;
    if (outcome == OUTCOME_DONE && generation % CHECKPOINT_GENERATIONS == 0 && driver->period == 0) {
        outcome = look_for_repeat(driver, advance);
    }
    return outcome == OUTCOME_DONE && generation < end ? OUTCOME_STOPPED : outcome;
}

EngineOutcome grid_driver_run(GridDriver *driver, Advance *advance) {
    EngineOutcome outcome = OUTCOME_DONE;
    while (outcome == OUTCOME_DONE && advance_remaining(advance) > 0) {
        const UniverseState *state = advance->state;
        if (!meter_make_room(&advance->meter, advance->store)) {
            outcome = OUTCOME_STOPPED;
        } else if (driver->grid.lifetime == 0) {
            outcome =
                bounded_load(&driver->grid, &state->rule.topology, advance->stepper->kernel, state->tree);
        } else if (cycles_ahead(driver, advance) > 0) {
            outcome = skip_cycles(driver, advance, cycles_ahead(driver, advance));
        } else {
            outcome = step_to_checkpoint(driver, advance);
        }
    }
    if (outcome != OUTCOME_DONE && outcome != OUTCOME_STOPPED) {
        grid_driver_forget(driver);
    }
    return outcome;
}
