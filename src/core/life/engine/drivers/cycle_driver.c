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

/* The state, with a torus turned so that its cells lie away from the edges. */
typedef struct Rolled {
    GridCell roll;
    Tree tree; /* held */
} Rolled;

/* Up to `end`, or until the engine must be loaded again. */
static EngineOutcome run_cells(Cells cells, Advance *advance, Rolled rolled, int64_t end) {
    if (!meter_make_room(&advance->meter, advance->store)) {
        return OUTCOME_STOPPED;
    }
    int64_t generation = advance->state->generation;
    EngineOutcome stepped = cells.engine->load(cells.data, advance, rolled.tree);
    while (stepped == OUTCOME_DONE && generation < end) {
        stepped = cells.engine->step(cells.data, advance, end, &generation);
        advance_report(advance, generation);
    }
    if (generation == advance->state->generation) {
        return stepped;
    }
    const EngineOutcome saved = save_rolled(cells, advance, rolled.roll, generation);
    return saved == OUTCOME_DONE && stepped != OUTCOME_RELOAD ? stepped : saved;
}

/* HashLife if the pattern is sparse, and otherwise the engine. */
static EngineOutcome run_either(CycleDriver *driver, Cells cells, HashLife *hashlife, Advance *advance,
                                Rolled rolled, int64_t end) {
    const int64_t from = advance->state->generation;
    EngineOutcome outcome = OUTCOME_DONE;
    if (hashlife->blocks && !driver->is_dense) {
        outcome = sparse_run(hashlife, advance, end, cells.engine->window_work(advance, rolled.tree));
    }
    if (advance->state->generation > from) {
        cells.engine->clear(cells.data, advance->store);
    } else if (outcome == OUTCOME_DONE) {
        outcome = run_cells(cells, advance, rolled, end);
        driver->is_dense = advance->state->generation == from;
    }
    return outcome;
}

/* Up to the goal or the next checkpoint, or less far. */
static EngineOutcome step_to_checkpoint(CycleDriver *driver, Cells cells, HashLife *hashlife,
                                        Advance *advance) {
    NodeStore *store = advance->store;
    const UniverseState *state = advance->state;
    const int64_t checkpoint =
        state->generation + (CHECKPOINT_GENERATIONS - state->generation % CHECKPOINT_GENERATIONS);
    node_store_collect_if_full(store);
    if (!meter_finish_gc(&advance->meter, store)) {
        return OUTCOME_STOPPED;
    }
    Rolled rolled = {roll_choose(store, state->tree, &state->rule.topology), TREE_EMPTY};
    Error ignored;
    if (!tree_keep(store, &rolled.tree, roll_tree(store, state->tree, &state->rule.topology, rolled.roll),
                   &ignored)) {
        return OUTCOME_NO_MEMORY;
    }
    const EngineOutcome outcome =
        run_either(driver, cells, hashlife, advance, rolled, MIN(advance->goal, checkpoint));
    node_release(store, rolled.tree.root);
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
