#include "core/life/engine/drivers/sparse.h"

#include "core/life/rule/bounds.h"

/* The work of any step, and of each cell in one generation. A step of BLOCK_RIM costs about as much as two.
 */
enum { STEP_WORK = 6000, SPLIT_STEP_WORK = 30000, CELL_WORK = 40 };

/* A step may take as much as the rival would for this many generations more. */
enum { CREDIT_GENERATIONS = 32 };

static const GridCell DIRECTIONS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

/* The grid without the cells at its edges. */
static Box inside_of(const Topology *topology) {
    const Box grid = bounds_of(topology);
    const int64_t x = topology->width > 0;
    const int64_t y = topology->height > 0;
    return (Box){grid.left + x, grid.top + y, grid.right - x, grid.bottom - y};
}

/* For how many generations no cell can be born outside the grid, up to `most`. */
static int64_t clearance(NodeStore *store, Tree live, const Topology *topology, int64_t most) {
    const Box grid = bounds_of(topology);
    Box box;
    if (!tree_box(store, live, &box)) {
        return most;
    }
    const int64_t across = topology->width > 0 ? MIN(box.left - grid.left, grid.right - box.right) : most;
    const int64_t down = topology->height > 0 ? MIN(box.top - grid.top, grid.bottom - box.bottom) : most;
    return MIN(most, MIN(across, down));
}

typedef struct Ghosts {
    NodeStore *store;
    const Topology *topology;
    Box grid;
    Tree rim; /* the cells at the edges */
    Tree tree;
} Ghosts;

/* It rewrites one leaf, which is quicker than a union of trees. */
static void add_ghost(Ghosts *ghosts, GridCell ghost, GridCell source) {
    NodeStore *store = ghosts->store;
    const uint8_t state = tree_get(store, ghosts->rim, source.x, source.y);
    PlacedLeaf placed = {floor_divide(ghost.x, LEAF_SIDE), floor_divide(ghost.y - 1, LEAF_SIDE), NODE_EMPTY};
    LeafPlanes planes;
    leaf_read_planes(store, tree_leaf(store, ghosts->tree, placed.column, placed.row), &planes);
    for (int32_t i = 0; state >> i != 0; i++) {
        planes_widen(&planes, i + 1);
        planes.at[i].rows[floor_modulo(ghost.y - 1, LEAF_SIDE)] |=
            (uint16_t)((state >> i & 1) << floor_modulo(ghost.x, LEAF_SIDE));
    }
    placed.leaf = leaf_from_planes(store, &planes);
    ghosts->tree = tree_with_leaves(store, ghosts->tree, &placed, 1);
}

static GridCell next_to(GridCell cell, size_t direction) {
    return (GridCell){cell.x + DIRECTIONS[direction].x, cell.y + DIRECTIONS[direction].y};
}

/* False unless `place` is a ghost. */
static bool find_source(const Ghosts *ghosts, GridCell place, GridCell *source) {
    *source = place;
    return !box_contains_cell(ghosts->grid, place) &&
           topology_resolve(ghosts->topology, &source->x, &source->y);
}

/* A cell's ghosts lie next to the cells that it sees across the edges. */
static void add_ghosts_of_cell(Ghosts *ghosts, GridCell cell) {
    for (size_t out = 0; out < COUNT_OF(DIRECTIONS); out++) {
        GridCell seen;
        if (!find_source(ghosts, next_to(cell, out), &seen)) {
            continue;
        }
        for (size_t back = 0; back < COUNT_OF(DIRECTIONS); back++) {
            GridCell source;
            if (find_source(ghosts, next_to(seen, back), &source) && grid_cell_equals(source, cell)) {
                add_ghost(ghosts, next_to(seen, back), cell);
            }
        }
    }
}

static void add_ghosts_of_leaf(void *context, NodeId node, int64_t x, int64_t y) {
    Ghosts *ghosts = context;
    const Leaf leaf = node_leaf(ghosts->store, node);
    for (int64_t row = 0; row < LEAF_SIDE; row++) {
        for (uint32_t rest = leaf.rows[row]; rest; rest &= rest - 1) {
            add_ghosts_of_cell(ghosts, (GridCell){x + __builtin_ctz(rest), y + row});
        }
    }
}

static Tree find_ghosts(NodeStore *store, Tree rim, const Topology *topology) {
    Ghosts ghosts = {store, topology, bounds_of(topology), rim, TREE_EMPTY};
    tree_visit_leaves(store, rim, ghosts.grid, add_ghosts_of_leaf, &ghosts);
    const Box ring = box_grown(ghosts.grid, 1);
    for (int32_t i = 0; i < 4 && topology->width > 0 && topology->height > 0; i++) {
        const GridCell corner = {i % 2 ? ring.right : ring.left, i / 2 ? ring.bottom : ring.top};
        GridCell source;
        if (find_source(&ghosts, corner, &source) && tree_get(store, rim, source.x, source.y)) {
            add_ghost(&ghosts, corner, source);
        }
    }
    return ghosts.tree;
}

/* Steps `from`, in place of the state's tree. */
static EngineOutcome take_step(HashLife *hashlife, Advance *advance, Tree from, int64_t generations,
                               double allowance) {
    NodeStore *store = advance->store;
    const UniverseState *state = advance->state;
    Tree tree = TREE_EMPTY;
    Error ignored;
    if (!tree_keep(store, &tree, from, &ignored)) {
        return OUTCOME_NO_MEMORY;
    }
    const EngineOutcome outcome = hashlife_step(hashlife, advance, allowance, generations, &tree);
    node_release(store, from.root);
    if (outcome != OUTCOME_DONE) {
        return outcome;
    }
    tree = tree_crop(store, tree, bounds_of(&state->rule.topology));
    return node_store_check(store, &ignored) ? advance_reach(advance, tree, state->generation + generations)
                                             : OUTCOME_NO_MEMORY;
}

/* With blocks of bytes, a step has more levels to go through and the tree to split. Its cells are left out,
 * as they are from the rival's work: either takes time only for those that change. */
static double generation_work(const HashLife *hashlife, Uint128 population, int64_t step) {
    if (hashlife->blocks->split) {
        return (double)SPLIT_STEP_WORK / (double)step;
    }
    return (double)STEP_WORK / (double)step +
           (double)population * CELL_WORK / (double)MIN(step, BLOCK_RIM / 2);
}

/* OUTCOME_OVER_ALLOWANCE if the step would not pay. */
static EngineOutcome try_step(HashLife *hashlife, Advance *advance, int64_t most, double rival_work) {
    NodeStore *store = advance->store;
    const UniverseState *state = advance->state;
    const Topology *topology = &state->rule.topology;
    const Tree live = advance_live_cells(advance, state->tree);
    const Uint128 population = tree_population(store, live);
    if (generation_work(hashlife, population, most) > rival_work) {
        return OUTCOME_OVER_ALLOWANCE;
    }
    const Tree rim = tree_erase(store, live, inside_of(topology));
    const int64_t longest = rim.root == NODE_EMPTY ? clearance(store, live, topology, most) : 1;
    const int64_t step = hashlife_step_within(hashlife, advance->stepper, state->generation, MAX(longest, 1));
    if (generation_work(hashlife, population, step) > rival_work) {
        return OUTCOME_OVER_ALLOWANCE;
    }
    const Box grid = bounds_of(topology);
    Tree from = state->tree;
    if (rim.root != NODE_EMPTY) {
        from = tree_union(store, tree_crop(store, from, grid),
                          find_ghosts(store, tree_crop(store, rim, grid), topology));
    }
    const EngineOutcome outcome =
        take_step(hashlife, advance, from, step, rival_work * (double)(step + CREDIT_GENERATIONS));
    const bool goes_on = outcome == OUTCOME_DONE && advance_remaining(advance) > 0;
    return goes_on && !meter_spend(&advance->meter, STEP_WORK) ? OUTCOME_STOPPED : outcome;
}

EngineOutcome sparse_run(HashLife *hashlife, Advance *advance, int64_t goal, double rival_work) {
    EngineOutcome outcome = OUTCOME_DONE;
    while (outcome == OUTCOME_DONE && advance->state->generation < goal) {
        outcome = try_step(hashlife, advance, goal - advance->state->generation, rival_work);
    }
    Error ignored;
    node_store_check(advance->store, &ignored);
    return outcome == OUTCOME_OVER_ALLOWANCE || outcome == OUTCOME_NO_MEMORY ? OUTCOME_DONE : outcome;
}
