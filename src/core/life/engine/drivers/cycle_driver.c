#include "core/life/engine/drivers/cycle_driver.h"

#include "core/life/engine/drivers/roll.h"
#include "core/life/engine/drivers/sparse.h"
#include "core/life/store/tree_edit.h"

/* Far enough apart that making a tree at each adds little. It is even, for the rules that alternate. */
enum { CHECKPOINT_GENERATIONS = 1024 };

/* The engines step the last cells before the limit of coordinates themselves. */
enum { LIMIT_MARGIN = 256 };

void cycle_driver_forget(CycleDriver *driver, NodeStore *store) {
    node_release(store, driver->reference.shape.root);
    *driver = (CycleDriver){0};
}

/* Collects. */
static EngineOutcome move_state(const Advance *advance, int64_t dx, int64_t dy, Tree *tree) {
    Error ignored;
    for (int32_t attempt = 0; attempt < 2; attempt++) {
        *tree = dx == 0 && dy == 0 ? advance->state->tree
                                   : tree_shift(advance->store, advance->state->tree, dx, dy);
        if (node_store_check(advance->store, &ignored)) {
            return OUTCOME_DONE;
        }
        node_store_collect(advance->store);
    }
    return OUTCOME_NO_MEMORY;
}

static EngineOutcome take_sample(const Advance *advance, CycleSample *here) {
    const Topology *topology = &advance->state->rule.topology;
    Box box = {0};
    if (topology->width == 0 || topology->height == 0) {
        tree_box(advance->store, advance->state->tree, &box);
    }
    *here = (CycleSample){.place = {topology->width == 0 ? box.left : 0, topology->height == 0 ? box.top : 0},
                          .generation = advance->state->generation};
    return move_state(advance, -here->place.x, -here->place.y, &here->shape);
}

static EngineOutcome look_for_repeat(CycleDriver *driver, const Advance *advance) {
    CycleSample *reference = &driver->reference;
    CycleSample here;
    Error ignored;
    const EngineOutcome outcome = take_sample(advance, &here);
    if (outcome != OUTCOME_DONE) {
        return outcome;
    }
    if (reference->wait > 0 && here.shape.root == reference->shape.root) {
        driver->period = here.generation - reference->generation;
        driver->drift = (GridCell){here.place.x - reference->place.x, here.place.y - reference->place.y};
    } else if (here.generation - reference->generation >= reference->wait &&
               node_hold(advance->store, here.shape.root, &ignored)) {
        node_release(advance->store, reference->shape.root);
        here.wait = reference->wait + reference->wait / 2 + CHECKPOINT_GENERATIONS;
        *reference = here;
    }
    return OUTCOME_DONE;
}

static int64_t cycles_to_limit(int64_t drift, int64_t first, int64_t last) {
    return drift == 0 ? INT64_MAX
                      : (LIFE_LIMIT - 1 - LIMIT_MARGIN - (drift > 0 ? last : -first)) / llabs(drift);
}

/* How many cycles fit before the goal, and before a drifting pattern would pass the limit. */
static int64_t cycles_ahead(const CycleDriver *driver, const Advance *advance) {
    const int64_t cycles = driver->period > 0 ? advance_remaining(advance) / driver->period : 0;
    Box box;
    if (cycles == 0 || grid_cell_equals(driver->drift, (GridCell){0}) ||
        !tree_box(advance->store, advance->state->tree, &box)) {
        return cycles;
    }
    const int64_t across = cycles_to_limit(driver->drift.x, box.left, box.right);
    const int64_t down = cycles_to_limit(driver->drift.y, box.top, box.bottom);
    return MIN(cycles, MIN(across, down));
}

static EngineOutcome skip_cycles(const CycleDriver *driver, Advance *advance, int64_t cycles) {
    Tree tree;
    const EngineOutcome outcome =
        move_state(advance, cycles * driver->drift.x, cycles * driver->drift.y, &tree);
    return outcome == OUTCOME_DONE
               ? advance_reach(advance, tree, advance->state->generation + cycles * driver->period)
               : outcome;
}

/* Gives the engine the state's cells, rolled. Collects. */
static EngineOutcome load_rolled(Cells cells, Advance *advance, GridCell roll) {
    UniverseState *state = advance->state;
    UniverseState rolled = *state;
    Error ignored;
    rolled.tree = roll_tree(advance->store, state->tree, &state->rule.topology, roll);
    if (!node_store_check(advance->store, &ignored) ||
        !node_hold(advance->store, rolled.tree.root, &ignored)) {
        return OUTCOME_NO_MEMORY;
    }
    advance->state = &rolled;
    const EngineOutcome outcome = cells.engine->load(cells.data, advance);
    advance->state = state;
    node_release(advance->store, rolled.tree.root);
    return outcome;
}

/* Makes the engine's cells the state, rolled back. Collects. */
static EngineOutcome save_rolled(Cells cells, Advance *advance, GridCell roll, int64_t generation) {
    Tree tree;
    Error ignored;
    const EngineOutcome outcome = cells.engine->save(cells.data, advance, &tree);
    if (outcome != OUTCOME_DONE) {
        return outcome;
    }
    tree = roll_tree(advance->store, tree, &advance->state->rule.topology, (GridCell){-roll.x, -roll.y});
    return node_store_check(advance->store, &ignored) ? advance_reach(advance, tree, generation)
                                                      : OUTCOME_NO_MEMORY;
}

static GridCell choose_roll(const Advance *advance) {
    return roll_choose(advance->store, advance->state->tree, &advance->state->rule.topology);
}

/* Up to `end`, or until the engine must be loaded again. */
static EngineOutcome run_cells(Cells cells, Advance *advance, int64_t end) {
    if (!meter_make_room(&advance->meter, advance->store)) {
        return OUTCOME_STOPPED;
    }
    const GridCell roll = choose_roll(advance);
    int64_t generation = advance->state->generation;
    EngineOutcome stepped = load_rolled(cells, advance, roll);
    while (stepped == OUTCOME_DONE && generation < end) {
        stepped = cells.engine->step(cells.data, advance, end, &generation);
        advance_report(advance, generation);
    }
    if (generation == advance->state->generation) {
        return stepped;
    }
    const EngineOutcome saved = save_rolled(cells, advance, roll, generation);
    return saved == OUTCOME_DONE && stepped != OUTCOME_RELOAD ? stepped : saved;
}

static EngineOutcome run_if_sparse(Cells cells, HashLife *hashlife, Advance *advance, int64_t end) {
    const UniverseState *state = advance->state;
    if (!meter_finish_gc(&advance->meter, advance->store)) {
        return OUTCOME_STOPPED;
    }
    const Tree rolled = roll_tree(advance->store, state->tree, &state->rule.topology, choose_roll(advance));
    return sparse_run(hashlife, advance, end, cells.engine->window_work(advance, rolled));
}

/* Up to the goal or the next checkpoint, or less far. */
static EngineOutcome step_to_checkpoint(CycleDriver *driver, Cells cells, HashLife *hashlife,
                                        Advance *advance) {
    const int64_t from = advance->state->generation;
    const int64_t checkpoint = from + (CHECKPOINT_GENERATIONS - from % CHECKPOINT_GENERATIONS);
    const int64_t end = MIN(advance->goal, checkpoint);
    EngineOutcome outcome =
        hashlife->blocks && !driver->is_dense ? run_if_sparse(cells, hashlife, advance, end) : OUTCOME_DONE;
    if (outcome == OUTCOME_DONE && advance->state->generation == from) {
        outcome = run_cells(cells, advance, end);
        driver->is_dense = advance->state->generation == from;
    }
    const bool is_due = advance->state->generation == checkpoint && driver->period == 0;
    return outcome == OUTCOME_DONE && is_due ? look_for_repeat(driver, advance) : outcome;
}

EngineOutcome cycle_driver_run(CycleDriver *driver, Cells cells, HashLife *hashlife, Advance *advance) {
    EngineOutcome outcome = OUTCOME_DONE;
    while (outcome == OUTCOME_DONE && advance_remaining(advance) > 0) {
        const int64_t cycles = cycles_ahead(driver, advance);
        outcome = cycles > 0 ? skip_cycles(driver, advance, cycles)
                             : step_to_checkpoint(driver, cells, hashlife, advance);
    }
    if (outcome != OUTCOME_DONE && outcome != OUTCOME_STOPPED) {
        cycle_driver_forget(driver, advance->store);
        cells.engine->clear(cells.data, advance->store);
    }
    return outcome;
}
