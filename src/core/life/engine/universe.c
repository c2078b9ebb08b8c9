#include "core/life/engine/universe.h"

#include "core/life/engine/bounded/bounded.h"
#include "core/life/engine/bytes/bytes.h"
#include "core/life/engine/drivers/cycle_driver.h"
#include "core/life/engine/drivers/plane_driver.h"
#include "core/life/engine/tiles/tiles.h"
#include "core/life/rule/states.h"
#include "core/life/store/node_table.h"

#include <stdlib.h>
#include <string.h>

/* What the engines must cope with. */
typedef enum Need {
    NEED_MARKS = 1,  /* a History rule with no walls */
    NEED_STATES = 2, /* any other rule beyond Life's own family */
    NEED_EDGES = 4,
    NEED_REACH = 8, /* a cell can arise with no other next to it */
} Need;

typedef struct EngineRow {
    uint32_t meets; /* Needs */
    const CellEngine *cells;
    const HashBlocks *blocks; /* NULL where HashLife cannot run */
} EngineRow;

/* A pattern gets the first row that meets all its needs. */
static const EngineRow ENGINES[] = {
    {0, &TILES_ENGINE, &BIT_BLOCKS},
    {NEED_MARKS, &TILES_ENGINE, &TRACED_BLOCKS},
    {NEED_EDGES, &BOUNDED_ENGINE, &BIT_BLOCKS},
    {NEED_MARKS | NEED_EDGES, &BOUNDED_ENGINE, &TRACED_BLOCKS},
    {NEED_STATES, &BYTES_ENGINE, &STATE_BLOCKS},
    {NEED_STATES | NEED_EDGES, &BYTES_ENGINE, &STATE_BLOCKS},
    {NEED_STATES | NEED_EDGES | NEED_REACH, &BYTES_ENGINE, NULL},
};

struct Universe {
    NodeStore *store;
    UniverseState state;
    Engine preference;
    bool has_changed;     /* the state has been set since the row was chosen */
    const EngineRow *row; /* NULL until the first advance under a rule; then all below is ready */
    Cells cells;
    uint64_t result_key[RESULT_KEY_WORDS];
    CycleDriver cycles;
    PlaneDriver plane;
    Stepper stepper;
};

Universe *universe_create(NodeStore *store, Error *error) {
    Universe *universe = calloc(1, sizeof *universe);
    if (!universe) {
        error_out_of_memory(error);
        return NULL;
    }
    universe->store = store;
    universe->state = (UniverseState){TREE_EMPTY, rule_conway(), 0};
    universe->stepper.kernel = kernel_available(0);
    universe->plane.last_engine = ENGINE_TILES;
    return universe;
}

static void forget_everything(Universe *universe) {
    if (universe->row) {
        cycle_driver_forget(&universe->cycles, universe->store);
        plane_driver_forget(&universe->plane, universe->store);
        free(universe->cells.data);
        universe->row = NULL;
    }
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
    return states_population(universe->store, &universe->state);
}

/* An edit leaves the population much as it was; opening or clearing does not. */
static bool is_unlike(const Universe *universe, Tree tree) {
    const Uint128 before = tree_population(universe->store, universe->state.tree);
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
        cycle_driver_forget(&universe->cycles, universe->store);
        universe->has_changed = true;
        if (universe->plane.squares > 0 && is_unlike(universe, state->tree)) {
            plane_driver_forget(&universe->plane, universe->store);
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

/* Walls never come or go by themselves. */
static const EngineRow *choose_row(const Universe *universe) {
    const Rule *rule = &universe->state.rule;
    const bool only_marks =
        rule->family == FAMILY_HISTORY && states_walls(universe->store, &universe->state).root == NODE_EMPTY;
    const uint32_t needs = (rule->family == FAMILY_LIFE ? 0
                            : only_marks                ? NEED_MARKS
                                                        : NEED_STATES) |
                           (is_bounded(universe) ? NEED_EDGES : 0) |
                           (rule->family == FAMILY_LARGER || rule_fills_space(rule) ? NEED_REACH : 0);
    const EngineRow *row = ENGINES;
    while (needs & ~row->meets) {
        row++;
    }
    return row;
}

static void compile(Universe *universe, const EngineRow *row) {
    const Rule *rule = &universe->state.rule;
    Stepper *stepper = &universe->stepper;
    const RuleTable tables[] = {rule_table_at(rule, 0), rule_table_at(rule, 1)};
    const uint64_t rest[] = {(uintptr_t)rule->file, (uint64_t)(row - ENGINES) << 48 |
                                                        (uint64_t)rule->family << 32 |
                                                        (uint64_t)rule->states << 16 |
                                                        (rule_has_marks(rule) ? rule->neighbourhood : 0)};
    _Static_assert(sizeof tables + sizeof rest == sizeof universe->result_key, "these are the key");
    memcpy(universe->result_key, tables, sizeof tables);
    memcpy(&universe->result_key[RESULT_KEY_WORDS - COUNT_OF(rest)], rest, sizeof rest);
    stepper->alternates = rule_alternates(rule);
    stepper->traces = rule_has_marks(rule) && row->meets & NEED_MARKS;
    if (row->meets & NEED_STATES) {
        cell_rule_prepare(&stepper->cells, rule);
        stepper->only_counts = count_plan_make(rule, &stepper->counts);
        stepper->has_small_tree = rule->file && tree_plan_make(&rule->file->tree, &stepper->tree);
    } else {
        circuit_compile(rule, stepper->circuits);
    }
}

static bool prepare(Universe *universe, Error *error) {
    const EngineRow *row = universe->row && !universe->has_changed ? universe->row : choose_row(universe);
    if (!node_store_check(universe->store, error) || !rule_check_runs(&universe->state.rule, error)) {
        return false;
    }
    universe->has_changed = false;
    if (row == universe->row) {
        return true;
    }
    forget_everything(universe);
    universe->cells = (Cells){row->cells, calloc(1, row->cells->size)};
    if (!universe->cells.data) {
        return error_out_of_memory(error);
    }
    universe->row = row;
    universe->plane.tiles = universe->cells;
    compile(universe, row);
    universe->plane.hashlife.blocks = row->blocks;
    return true;
}

static EngineOutcome run(Universe *universe, int64_t goal, const Host *host) {
    UniverseState *state = &universe->state;
    Advance advance = {universe->store, &universe->stepper, {.host = host}, state, state->generation, goal};
    if (universe->row->blocks) {
        node_store_set_result_key(universe->store, universe->result_key);
    }
    if (universe->row->meets & NEED_EDGES) {
        return cycle_driver_run(&universe->cycles, universe->cells, &universe->plane.hashlife, &advance);
    }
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
    if (generations > 0 && !prepare(universe, error)) {
        return false;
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
