#include "core/life/engine/hashlife.h"

#include "core/life/node_table.h"

/* The kernel takes a whole 64x64 node sooner than its parts could be looked up. */
enum { BLOCK_LEVEL = 6, HIGHEST_LEVEL = TREE_MAX_LEVEL + 2 };

enum { BRANCH_WORK = 100, BLOCK_WORK = 130 };

/* Each level of the recursion keeps a node and its parts through collections. */
enum { PARTS = 9, FRAME_SIZE = 1 + PARTS };

typedef struct Search {
    NodeStore *store;
    const Stepper *stepper;
    Meter *meter;
    double work_limit;
    double block_work;
    uint32_t node_limit;
    Outcome outcome;

    Stride block_stride;
    int32_t full_level; /* nodes up to this level take their longest step */
    uint8_t short_step; /* names the step that the higher ones take */
    NodeId frames[(HIGHEST_LEVEL + 1) * FRAME_SIZE];
} Search;

/* A node's sixteen grandchildren, in reading order. */
static void find_grandchildren(const NodeStore *store, NodeId node, NodeId grid[16]) {
    const Children children = store->slots[node].branch.children;
    for (size_t outer = 0; outer < QUADRANT_COUNT; outer++) {
        const Children *inner = &store->slots[children.at[outer]].branch.children;
        NodeId *corner = &grid[outer / 2 * 8 + outer % 2 * 2];
        corner[0] = inner->at[QUADRANT_NW];
        corner[1] = inner->at[QUADRANT_NE];
        corner[4] = inner->at[QUADRANT_SW];
        corner[5] = inner->at[QUADRANT_SE];
    }
}

/* Two by two nodes, from a grid `width` wide. */
static Children square_at(const NodeId *corner, size_t width) {
    return (Children){{corner[0], corner[1], corner[width], corner[width + 1]}};
}

/* The four grandchildren that meet in the middle. */
static Children middle_of(const NodeStore *store, Children children) {
    Children middle;
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        middle.at[quadrant] = store->slots[children.at[quadrant]].branch.children.at[QUADRANT_SE - quadrant];
    }
    return middle;
}

static NodeId block_future(Search *search, NodeId node) {
    NodeId grid[16];
    const Leaf *around[16];
    find_grandchildren(search->store, node, grid);
    for (size_t i = 0; i < 16; i++) {
        around[i] = &search->store->slots[grid[i]].leaf;
    }
    Leaf middle[QUADRANT_COUNT];
    search->stepper->kernel->step_block(&search->block_stride, around, middle);
    Children children;
    node_from_leaves(search->store, middle, QUADRANT_COUNT, children.at);
    return node_join(search->store, children);
}

/* The nine half-sized squares that overlap within a node, in reading order. */
static void find_parts(NodeStore *store, NodeId node, NodeId parts[PARTS]) {
    NodeId grid[16];
    find_grandchildren(store, node, grid);
    const Children straddling[] = {square_at(&grid[1], 4), square_at(&grid[4], 4), square_at(&grid[5], 4),
                                   square_at(&grid[6], 4), square_at(&grid[9], 4)};
    NodeId joined[COUNT_OF(straddling)];
    node_join_all(store, straddling, COUNT_OF(straddling), joined);
    const Children corners = store->slots[node].branch.children;
    parts[0] = corners.at[QUADRANT_NW];
    parts[1] = joined[0];
    parts[2] = corners.at[QUADRANT_NE];
    parts[3] = joined[1];
    parts[4] = joined[2];
    parts[5] = joined[3];
    parts[6] = corners.at[QUADRANT_SW];
    parts[7] = joined[4];
    parts[8] = corners.at[QUADRANT_SE];
}

static NodeId find_future(Search *search, NodeId node, int32_t level);

static void replace_by_futures(Search *search, NodeId nodes[], size_t count, int32_t level) {
    for (size_t i = 0; i < count; i++) {
        const Branch *branch = &search->store->slots[nodes[i]].branch;
        const uint32_t known = level <= search->full_level                ? branch->future
                               : branch->short_step == search->short_step ? branch->short_future
                                                                          : 0;
        if (known) {
            nodes[i] = known - 1;
        } else if (nodes[i] != NODE_EMPTY) {
            nodes[i] = find_future(search, nodes[i], level);
        }
    }
}

/* The nine parts' futures make four overlapping squares. A longest step advances those in turn; a shorter one
 * has gone far enough already, and takes their middles. */
static NodeId branch_future(Search *search, NodeId node, int32_t level) {
    NodeStore *store = search->store;
    NodeId *parts = &search->frames[level * FRAME_SIZE + 1];
    const bool longest = level <= search->full_level;
    find_parts(store, node, parts);
    replace_by_futures(search, parts, PARTS, level - 1);
    Children squares[QUADRANT_COUNT];
    for (size_t i = 0; i < QUADRANT_COUNT; i++) {
        squares[i] = square_at(&parts[i / 2 * 3 + i % 2], 3);
        squares[i] = longest ? squares[i] : middle_of(store, squares[i]);
    }
    node_join_all(store, squares, QUADRANT_COUNT, parts);
    if (longest) {
        replace_by_futures(search, parts, QUADRANT_COUNT, level - 1);
    }
    return node_join(store, square_at(parts, 2));
}

/* False if so little can be freed that the search would do nothing but collect. */
static bool make_room(Search *search) {
    NodeStore *store = search->store;
    node_store_collect_sparing(store, search->frames, COUNT_OF(search->frames));
    while (store->count > node_store_cache_limit(store) / 4 * 3 && node_store_grow(store)) {
    }
    search->node_limit = node_store_cache_limit(store);
    return store->count < search->node_limit / 8 * 7;
}

static Outcome pay(Search *search, double work) {
    if (!meter_spend(search->meter, work)) {
        return OUTCOME_STOPPED;
    }
    if (search->meter->work > search->work_limit) {
        return OUTCOME_OVERSPENT;
    }
    const bool has_room = search->store->count < search->node_limit || make_room(search);
    return has_room ? OUTCOME_DONE : OUTCOME_NO_MEMORY;
}

/* Once the search is given up, nodes may be wrong: they are returned, but never remembered. */
static bool is_given_up(const Search *search) {
    return search->outcome != OUTCOME_DONE || search->store->failed;
}

static NodeId find_future(Search *search, NodeId node, int32_t level) {
    search->frames[level * FRAME_SIZE] = node;
    if (!is_given_up(search)) {
        search->outcome = pay(search, level == BLOCK_LEVEL ? search->block_work : BRANCH_WORK);
    }
    if (is_given_up(search)) {
        return NODE_EMPTY;
    }
    const NodeId future =
        level == BLOCK_LEVEL ? block_future(search, node) : branch_future(search, node, level);
    if (is_given_up(search)) {
        return NODE_EMPTY;
    }
    Branch *branch = &search->store->slots[node].branch;
    if (level <= search->full_level) {
        branch->future = future + 1;
    } else {
        branch->short_future = future + 1;
        branch->short_step = search->short_step;
    }
    return future;
}

/* A step is a power of two, or any count that a block can take alone. Under a rule that alternates, only
 * those short ones may start at an odd generation. */
int64_t hashlife_step_within(const Stepper *stepper, int64_t generation, int64_t generations) {
    if (stepper->alternates && generation % 2 != 0) {
        return MIN(generations, BLOCK_RIM - 1);
    }
    return generations < BLOCK_RIM ? generations
                                   : (int64_t)1 << (63 - __builtin_clzll((uint64_t)generations));
}

Outcome hashlife_step(NodeStore *store, const Stepper *stepper, Meter *meter, double allowance,
                      int64_t generation, int64_t generations, Tree *tree) {
    const int32_t exponent = 63 - __builtin_clzll((uint64_t)generations);
    const Stride stride = stepper_stride(stepper, generation, MIN(generations, BLOCK_RIM));
    Search search = {
        .store = store,
        .stepper = stepper,
        .meter = meter,
        .work_limit = meter->work + allowance,
        .block_work = BLOCK_WORK + stepper_square_work(stepper, stride.generations),
        .node_limit = node_store_cache_limit(store),
        .block_stride = stride,
        .full_level = exponent + 2,
        .short_step =
            (uint8_t)(generations < BLOCK_RIM ? 2 * generations + stride.parity : 2 * BLOCK_RIM + exponent),
    };
    /* The future is half as wide as its node, and must hold all that the pattern can reach. */
    Tree wide = tree_expand(store, tree_expand(store, *tree));
    while (wide.level < exponent + 3) {
        wide = tree_expand(store, wide);
    }
    replace_by_futures(&search, &wide.root, 1, wide.level);
    const Tree next = tree_trim(store, (Tree){wide.root, wide.level - 1});
    if (is_given_up(&search)) {
        const Outcome outcome = store->failed ? OUTCOME_NO_MEMORY : search.outcome;
        store->failed = false;
        return outcome;
    }
    if (next.level > TREE_MAX_LEVEL) {
        return OUTCOME_OUT_OF_RANGE;
    }
    *tree = next;
    return OUTCOME_DONE;
}
