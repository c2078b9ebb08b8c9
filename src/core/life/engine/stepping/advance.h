/* One advance of a universe, as the code that drives the engines sees it. */
#pragma once

#include "core/life/engine/stepping/engine.h"
#include "core/life/engine/stepping/stepper.h"
#include "core/life/rule/state.h"
#include "core/life/store/tree_edit.h"

typedef struct Advance {
    NodeStore *store;
    const Stepper *stepper;
    WorkMeter meter;
    UniverseState *state; /* the last generation that has been made into a tree; held */
    int64_t start;
    int64_t goal;
} Advance;

static inline int64_t advance_remaining(const Advance *advance) {
    return advance->goal - advance->state->generation;
}

/* The cells of a tree that can affect others: under a trace, not its marks. */
static inline Tree advance_live_cells(const Advance *advance, Tree tree) {
    return advance->stepper->traces ? tree_odd_cells(advance->store, tree) : tree;
}

static inline void advance_report(Advance *advance, int64_t generation) {
    advance->meter.fraction =
        (double)(generation - advance->start) / (double)(advance->goal - advance->start);
}

/* Makes a finished generation the state. */
static inline EngineOutcome advance_reach(Advance *advance, Tree tree, int64_t generation) {
    Error ignored;
    if (!node_hold(advance->store, tree.root, &ignored)) {
        return OUTCOME_NO_MEMORY;
    }
    node_release(advance->store, advance->state->tree.root);
    advance->state->tree = tree;
    advance->state->generation = generation;
    advance_report(advance, generation);
    return OUTCOME_DONE;
}
