/* The time goes on cache misses, so the recursion takes nodes in batches: each stage is done for a whole
 * batch before the next, and the misses of one node overlap with those of the others. */
#include "core/life/engine/hashlife/hashlife.h"

#include "core/life/store/node_table.h"

#include <assert.h>
#include <string.h>

enum { HIGHEST_LEVEL = TREE_MAX_LEVEL + 2 };

/* Nine half-sized parts overlap within a node: its four children, and five that straddle them. */
enum { PARTS = 9, STRADDLERS = 5, BATCH = HASH_BATCH };
_Static_assert(BATCH *STRADDLERS <= NODE_BATCH, "the store takes the straddlers of a whole batch");

enum { CACHED_BRANCH_WORK = 150, BRANCH_WORK = 260, COLLECTIONS_BEFORE_HALVING = 3 };

/* In place of the name of a short step. */
enum { LONGEST_STEP = 0 };

/* The stages have large arrays, which must stay out of the frames of the recursion. */
#define STAGE __attribute__((noinline)) static

typedef struct Search {
    NodeStore *store;
    const HashBlocks *blocks;
    const Stepper *stepper;
    WorkMeter *meter;
    double work_limit;
    double block_work;
    EngineOutcome outcome;
    int32_t collections;

    KernelPass block_pass;
    int32_t full_level; /* nodes up to this level take their longest step */
    uint8_t short_step; /* names the step that the higher ones take */

    NodeId *stack; /* the nodes in hand, which collections must spare */
    size_t depth;
    uint8_t batch_places[2048]; /* by the low bits of an id: where such a node last went in its batch */
} Search;

/* Once the search is given up, nodes may be wrong, and none is remembered. */
static bool is_given_up(const Search *search) {
    return search->outcome != OUTCOME_DONE || search->store->failed;
}

static const Children *children_of(const NodeStore *store, NodeId node) {
    return &store->slots[node].branch.children;
}

/* Two by two nodes, from a grid `width` wide. */
static Children square_at(const NodeId *corner, size_t width) {
    return (Children){{corner[0], corner[1], corner[width], corner[width + 1]}};
}

/* The four grandchildren that meet in the middle. */
static Children middle_of(const NodeStore *store, Children children) {
    Children middle;
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        middle.at[quadrant] = children_of(store, children.at[quadrant])->at[QUADRANT_SE - quadrant];
    }
    return middle;
}

/* Joins each four of `quarters`. */
STAGE void join_fours(NodeStore *store, const NodeId quarters[], size_t count, NodeId joined[]) {
    Children children[BATCH];
    memcpy(children, quarters, count * sizeof *children);
    node_join_all(store, children, count, joined);
}

/* The parts of each node, in reading order. */
STAGE void find_parts(NodeStore *store, const NodeId nodes[], size_t count, NodeId parts[]) {
    static const uint8_t straddlers[STRADDLERS] = {1, 3, 4, 5, 7};
    assert(count > 0 && count <= BATCH);
    Children squares[BATCH * STRADDLERS];
    for (size_t i = 0; i < count; i++) {
        NodeId grid[16];
        find_grandchildren(store, nodes[i], grid);
        UNROLLED for (size_t n = 0; n < STRADDLERS; n++) {
            squares[i * STRADDLERS + n] = square_at(&grid[straddlers[n] / 3 * 4 + straddlers[n] % 3], 4);
        }
    }
    NodeId joined[BATCH * STRADDLERS];
    node_join_all(store, squares, count * STRADDLERS, joined);
    for (size_t i = 0; i < count; i++) {
        UNROLLED for (size_t n = 0; n < STRADDLERS; n++) {
            parts[i * PARTS + straddlers[n]] = joined[i * STRADDLERS + n];
        }
        UNROLLED for (size_t n = 0; n < QUADRANT_COUNT; n++) {
            parts[i * PARTS + n / 2 * 6 + n % 2 * 2] = children_of(store, nodes[i])->at[n];
        }
    }
}

/* Replaces each nine nodes by the four overlapping squares that they make, or by the middles of those. */
STAGE void regroup(NodeStore *store, NodeId parts[], size_t count, bool middles) {
    Children squares[BATCH * QUADRANT_COUNT];
    for (size_t i = 0; i < count * QUADRANT_COUNT; i++) {
        const Children square = square_at(&parts[i / 4 * PARTS + i / 2 % 2 * 3 + i % 2], 3);
        squares[i] = middles ? middle_of(store, square) : square;
    }
    node_join_all(store, squares, count * QUADRANT_COUNT, parts);
}

/* The same with middles, where the nine are the blocks' own leaves. */
static void regroup_leaves(const Search *search, NodeId parts[], size_t count) {
    for (size_t i = 0; i < count; i++) {
        Children middles;
        for (size_t n = 0; n < QUADRANT_COUNT; n++) {
            middles.at[n] =
                search->blocks->middle(search->store, square_at(&parts[i * PARTS + n / 2 * 3 + n % 2], 3));
        }
        memcpy(&parts[i * QUADRANT_COUNT], &middles, sizeof middles);
    }
}

static void replace_by_results(Search *search, NodeId nodes[], size_t count, int32_t level);

/* A longest step advances the parts, and then the squares that they make. A shorter one has gone far enough
 * after the first. */
static void advance_branches(Search *search, const NodeId nodes[], size_t count, int32_t level,
                             NodeId results[]) {
    const bool longest = level <= search->full_level;
    const size_t depth = search->depth;
    NodeId *parts = &search->stack[depth];
    find_parts(search->store, nodes, count, parts);
    search->depth = depth + count * PARTS;
    replace_by_results(search, parts, count * PARTS, level - 1);
    if (is_given_up(search)) {
        return;
    }
    if (!longest && search->blocks->middle && level == search->blocks->level + 1) {
        regroup_leaves(search, parts, count);
    } else {
        regroup(search->store, parts, count, !longest);
    }
    search->depth = depth + count * QUADRANT_COUNT;
    if (longest) {
        replace_by_results(search, parts, count * QUADRANT_COUNT, level - 1);
    }
    search->depth = depth;
    if (!is_given_up(search)) {
        join_fours(search->store, parts, count, results);
    }
}

/* The store is grown or collected a little before it is full, where that can be stopped. */
static uint32_t node_limit(const NodeStore *store) {
    return store->capacity - store->capacity / 16;
}

/* A search fills a small store in milliseconds, and each growth has to index every node again. So one that
 * has a long way to go skips the sizes between these. */
enum { SMALL_STORE = 1 << 14, ROOMY_STORE = 1 << 18 };

static bool grow(const Search *search) {
    const double affordable = (search->work_limit - search->meter->work) / CACHED_BRANCH_WORK;
    const bool skips = search->store->capacity >= SMALL_STORE && affordable > 3 * SMALL_STORE;
    return node_store_grow(search->store, skips ? ROOMY_STORE : 0);
}

static EngineOutcome make_room(Search *search) {
    NodeStore *store = search->store;
    const bool grown = node_limit(store) < node_store_cache_limit(store) && grow(search);
    if (!grown) {
        node_store_collect_keeping(store, search->stack, search->depth);
        search->collections++;
    }
    do {
        if (!meter_finish_gc(search->meter, store)) {
            return OUTCOME_STOPPED;
        }
    } while (!grown && store->count > node_limit(store) / 4 * 3 && grow(search));
    /* With less room than this, the search would do little but collect. */
    return grown || store->count < node_limit(store) / 8 * 7 ? OUTCOME_DONE : OUTCOME_NO_MEMORY;
}

static EngineOutcome pay(Search *search, double work) {
    search->meter->work += work;
    if (search->meter->work > search->work_limit) {
        return OUTCOME_OVER_ALLOWANCE;
    }
    return search->store->count < node_limit(search->store) ? OUTCOME_DONE : make_room(search);
}

/* The id plus one, or 0 if it is unknown. */
static inline uint32_t recall(const Branch *branch, uint8_t short_step) {
    return short_step == LONGEST_STEP ? branch->result
                                      : branch->short_result & -(uint32_t)(branch->short_step == short_step);
}

static void remember(const Search *search, NodeId node, int32_t level, NodeId result) {
    Branch *branch = &search->store->slots[node].branch;
    if (level <= search->full_level) {
        branch->result = result + 1;
    } else {
        branch->short_result = result + 1;
        branch->short_step = search->short_step;
    }
}

/* Nodes whose results are unknown. Nearly all are distinct. */
typedef struct Batch {
    NodeId nodes[BATCH];
    size_t count;
} Batch;

static void batch_add(Search *search, Batch *batch, NodeId node) {
    uint8_t *last = &search->batch_places[node % COUNT_OF(search->batch_places)];
    const size_t place = MIN(*last, batch->count);
    batch->nodes[batch->count] = NODE_EMPTY;
    const bool is_new = batch->nodes[place] != node;
    batch->nodes[batch->count] = node;
    *last = (uint8_t)(is_new ? batch->count : place);
    batch->count += is_new;
}

/* A stop comes only after a batch has been remembered, so a search that is stopped often still gets on. */
static void batch_solve(Search *search, const Batch *batch, int32_t level) {
    NodeId results[BATCH];
    const bool blocks = level == search->blocks->level;
    const double branch_work = search->store->count < CACHED_NODES ? CACHED_BRANCH_WORK : BRANCH_WORK;
    search->outcome = pay(search, (double)batch->count * (blocks ? search->block_work : branch_work));
    if (is_given_up(search)) {
        return;
    }
    if (blocks) {
        search->blocks->advance(search->store, search->stepper, &search->block_pass, batch->nodes,
                                batch->count, results);
    } else {
        advance_branches(search, batch->nodes, batch->count, level, results);
    }
    if (is_given_up(search)) {
        return;
    }
    for (size_t i = 0; i < batch->count; i++) {
        remember(search, batch->nodes[i], level, results[i]);
    }
    search->outcome = meter_spend(search->meter, 0) ? OUTCOME_DONE : OUTCOME_STOPPED;
}

/* Replaces the node if its result is known, and else keeps its place in `waiting`. Which it will be cannot be
 * predicted, so there is no branch. */
static inline size_t settle(const NodeSlot slots[restrict], NodeId nodes[restrict], size_t place,
                            uint8_t short_step, uint16_t *restrict waiting) {
    const NodeId node = nodes[place];
    const uint32_t known = recall(&slots[node].branch, short_step);
    const NodeId unknown = node & -(uint32_t)(known == 0);
    nodes[place] = unknown + known - (known != 0);
    *waiting = (uint16_t)place;
    return unknown != NODE_EMPTY;
}

static inline size_t settle_all(const NodeSlot slots[], NodeId nodes[], size_t count, uint8_t short_step,
                                uint16_t waiting[]) {
    size_t left = 0;
    for (size_t place = 0; place < count; place++) {
        left += settle(slots, nodes, place, short_step, &waiting[left]);
    }
    return left;
}

/* The nodes are on the stack. Most take their longest step, so that has a loop of its own. */
static void replace_by_results(Search *search, NodeId nodes[], size_t count, int32_t level) {
    const NodeStore *store = search->store;
    const uint8_t short_step = level <= search->full_level ? LONGEST_STEP : search->short_step;
    uint16_t waiting[BATCH * PARTS];
    size_t left = short_step == LONGEST_STEP ? settle_all(store->slots, nodes, count, LONGEST_STEP, waiting)
                                             : settle_all(store->slots, nodes, count, short_step, waiting);
    while (left > 0 && !is_given_up(search)) {
        Batch batch;
        batch.count = 0;
        for (size_t i = 0; i < left && batch.count < BATCH; i++) {
            batch_add(search, &batch, nodes[waiting[i]]);
        }
        batch_solve(search, &batch, level);
        const size_t waited = left;
        left = 0;
        for (size_t i = 0; i < waited; i++) {
            left += settle(store->slots, nodes, waiting[i], short_step, &waiting[left]);
        }
    }
}

void hashlife_clear(HashLife *hashlife, NodeStore *store) {
    node_release(store, hashlife->tree.root);
    node_release(store, hashlife->split.root);
    *hashlife = (HashLife){.blocks = hashlife->blocks};
}

/* The generations that a block can take alone. */
static int64_t rim_of(const HashBlocks *blocks) {
    return (int64_t)1 << (blocks->level - 2);
}

/* A step is a power of two, or any count that a block can take alone. Under a rule that alternates, only
 * those short ones may start at an odd generation. */
int64_t hashlife_step_within(const HashLife *hashlife, const Stepper *stepper, int64_t generation,
                             int64_t generations) {
    generations = hashlife->step_limit > 0 ? MIN(generations, hashlife->step_limit) : generations;
    if (stepper->alternates && generation % 2 != 0) {
        return MIN(generations, rim_of(hashlife->blocks) - 1);
    }
    return generations < rim_of(hashlife->blocks) ? generations : power_of_two_within(generations);
}

/* The result is half as wide as its node, and must hold all that the pattern can reach. */
static EngineOutcome advance_tree(Search *search, int32_t exponent, Tree *tree) {
    NodeStore *store = search->store;
    Tree wide = tree_expand(store, tree_expand(store, *tree));
    while (wide.level < exponent + 3) {
        wide = tree_expand(store, wide);
    }
    search->stack[search->depth++] = wide.root;
    replace_by_results(search, search->stack, 1, wide.level);
    const Tree next =
        is_given_up(search) ? *tree : tree_trim(store, (Tree){search->stack[0], wide.level - 1});
    if (is_given_up(search)) {
        return store->failed ? OUTCOME_NO_MEMORY : search->outcome;
    }
    *tree = next;
    return next.level > TREE_MAX_LEVEL ? OUTCOME_OUT_OF_RANGE : OUTCOME_DONE;
}

static bool keep_split(HashLife *hashlife, NodeStore *store, Tree tree, Tree split) {
    Error ignored;
    const bool kept = tree_keep(store, &hashlife->tree, tree, &ignored) &&
                      tree_keep(store, &hashlife->split, split, &ignored);
    if (!kept) {
        hashlife_clear(hashlife, store);
    }
    return kept;
}

static EngineOutcome advance_split(HashLife *hashlife, Search *search, int32_t exponent, Tree *tree) {
    NodeStore *store = search->store;
    const HashBlocks *blocks = hashlife->blocks;
    double *work = &search->meter->work;
    Tree split = tree_map_changes(store, *tree, hashlife->tree, hashlife->split, blocks->split, work);
    if (!keep_split(hashlife, store, *tree, split)) {
        return OUTCOME_NO_MEMORY;
    }
    const EngineOutcome outcome = advance_tree(search, exponent, &split);
    if (outcome != OUTCOME_DONE) {
        return outcome;
    }
    *tree = tree_map_changes(store, split, hashlife->split, hashlife->tree, blocks->merge, work);
    return keep_split(hashlife, store, *tree, split) ? OUTCOME_DONE : OUTCOME_NO_MEMORY;
}

/* A stop after a collection loses most of the step, so a step that outlasts the memory might never end. */
static void limit_steps(HashLife *hashlife, EngineOutcome outcome, int64_t generations, int32_t collections) {
    hashlife->collections = outcome == OUTCOME_STOPPED ? hashlife->collections + collections : 0;
    if (hashlife->collections >= COLLECTIONS_BEFORE_HALVING) {
        hashlife->step_limit = MAX(generations / 2, 1);
        hashlife->collections = 0;
    } else if (outcome == OUTCOME_DONE && hashlife->step_limit > 0) {
        hashlife->step_limit = MIN(hashlife->step_limit, LIFE_LIMIT - generations) + generations;
    }
}

EngineOutcome hashlife_step(HashLife *hashlife, Advance *advance, double allowance, int64_t generations,
                            Tree *tree) {
    NodeStore *store = advance->store;
    const Stepper *stepper = advance->stepper;
    WorkMeter *meter = &advance->meter;
    node_store_collect_if_full(store);
    if (!meter_finish_gc(meter, store)) {
        return OUTCOME_STOPPED;
    }
    const HashBlocks *blocks =
        hashlife->blocks->refine ? hashlife->blocks->refine(store, stepper, generations) : hashlife->blocks;
    const int32_t exponent = 63 - __builtin_clzll((uint64_t)generations);
    const KernelPass pass =
        stepper_pass(stepper, advance->state->generation, MIN(generations, rim_of(blocks)));
    const int64_t step_name =
        generations < rim_of(blocks) ? 2 * generations + pass.parity : 2 * BLOCK_RIM + exponent;
    NodeId stack[1 + (HIGHEST_LEVEL - LOWEST_BLOCK_LEVEL) * BATCH * PARTS];
    Search search = {
        .store = store,
        .blocks = blocks,
        .stepper = stepper,
        .meter = meter,
        .work_limit = meter->work + allowance,
        .block_work = blocks->work(stepper, &pass),
        .block_pass = pass,
        .full_level = exponent + 2,
        .short_step = (uint8_t)step_name,
        .stack = stack,
    };
    const EngineOutcome outcome = blocks->split ? advance_split(hashlife, &search, exponent, tree)
                                                : advance_tree(&search, exponent, tree);
    store->failed = false;
    limit_steps(hashlife, outcome, generations, search.collections);
    return outcome;
}
