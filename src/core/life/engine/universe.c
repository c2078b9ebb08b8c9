#include "core/life/engine/universe.h"

#include "core/life/engine/bounded/grid_driver.h"
#include "core/life/engine/plane/plane_driver.h"
#include "core/life/store/node_table.h"

#include <stdlib.h>
#include <string.h>

struct Universe {
    NodeStore *store;
    UniverseState state;
    Engine preference;
    Stepper stepper;
    bool compiled;
    uint64_t result_key[RESULT_KEY_WORDS];
    GridDriver grid;
    PlaneDriver plane;
};

Universe *universe_create(NodeStore *store, Error *error) {
    Universe *universe = malloc_or_fail(sizeof *universe, error);
    if (!universe) {
        return NULL;
    }
    *universe = (Universe){
        .store = store,
        .state = {TREE_EMPTY, rule_conway(), 0},
        .stepper.kernel = kernel_available(0),
        .grid.grid.store = store,
        .plane = {.tiles = tiles_empty(store), .last_engine = ENGINE_TILES},
    };
    return universe;
}

static void forget_everything(Universe *universe) {
    grid_driver_forget(&universe->grid);
    bounded_clear(&universe->grid.grid);
    plane_driver_forget(&universe->plane);
    universe->compiled = false;
}

void universe_free(Universe *universe) {
    if (universe) {
        forget_everything(universe);
        node_release(universe->store, universe->state.tree.root);
        free(universe);
    }
}

const UniverseState *universe_state(const Universe *universe) {
    return &universe->state;
}

Uint128 universe_population(const Universe *universe) {
    return tree_population(universe->store, universe->state.tree);
}

/* An edit leaves the population much as it was; opening or clearing does not. */
static bool is_unlike(const Universe *universe, Tree tree) {
    const Uint128 before = universe_population(universe);
    const Uint128 after = tree_population(universe->store, tree);
    return before / 2 > after || after / 2 > before;
}

bool universe_set(Universe *universe, const UniverseState *state, Error *error) {
    if (!node_hold(universe->store, state->tree.root, error)) {
        return false;
    }
    if (!rule_equals(&state->rule, &universe->state.rule)) {
        forget_everything(universe);
    } else if (state->tree.root != universe->state.tree.root ||
               state->generation != universe->state.generation) {
        grid_driver_forget(&universe->grid);
        if (universe->plane.squares > 0 && is_unlike(universe, state->tree)) {
            plane_driver_forget(&universe->plane);
        }
    }
    node_release(universe->store, universe->state.tree.root);
    universe->state = *state;
    return true;
}

void universe_prefer(Universe *universe, Engine engine) {
    universe->preference = engine == ENGINE_BOUNDED ? ENGINE_AUTO : engine;
}

void universe_use_kernel(Universe *universe, const Kernel *kernel) {
    forget_everything(universe);
    universe->stepper.kernel = kernel;
}

static bool is_bounded(const Universe *universe) {
    return universe->state.rule.topology.kind != TOPOLOGY_INFINITE;
}

Engine universe_engine(const Universe *universe) {
    return is_bounded(universe) ? ENGINE_BOUNDED : universe->plane.last_engine;
}

static void compile(Universe *universe) {
    const Rule *rule = &universe->state.rule;
    const RuleTable tables[] = {rule_table_at(rule, 0), rule_table_at(rule, 1)};
    _Static_assert(sizeof tables == sizeof universe->result_key, "the two tables are the key");
    memcpy(universe->result_key, tables, sizeof tables);
    circuit_compile(rule, universe->stepper.circuits);
    universe->stepper.alternates = rule_alternates(rule);
    universe->compiled = true;
}

static EngineOutcome run(Universe *universe, int64_t goal, const Host *host) {
    if (!universe->compiled) {
        compile(universe);
    }
    UniverseState *state = &universe->state;
    Advance advance = {universe->store, &universe->stepper, {.host = host}, state, state->generation, goal};
    if (is_bounded(universe)) {
        return grid_driver_run(&universe->grid, &advance);
    }
    node_store_set_result_key(universe->store, universe->result_key);
    return plane_driver_run(&universe->plane, &advance, universe->preference);
}

static bool explain_shortage(const Universe *universe, Error *error) {
    const int64_t generation = universe->state.generation;
    if (universe->store->refused) {
        return FAIL_AS(error, ERROR_MEMORY, "there is not enough memory to go past generation {0:,}",
                       generation);
    }
    return FAIL_AS(error, ERROR_MEMORY,
                   "the pattern outgrows the memory budget of {0:,} MiB after generation {1:,}",
                   (node_store_budget(universe->store) + MEBIBYTE - 1) / MEBIBYTE, generation);
}

bool universe_advance(Universe *universe, int64_t generations, const Host *host, Error *error) {
    if (generations > LIFE_LIMIT - universe->state.generation) {
        return FAIL(error, "the generation would pass the limit of 2^62");
    }
    switch (generations > 0 ? run(universe, universe->state.generation + generations, host) : OUTCOME_DONE) {
    case OUTCOME_DONE: return true;
    case OUTCOME_NO_MEMORY: return explain_shortage(universe, error);
    case OUTCOME_OUT_OF_RANGE:
        return FAIL(error, "the pattern passes the coordinate limit of 2^62 after generation {0:,}",
                    universe->state.generation);
    default: return error_cancelled(error);
    }
}
