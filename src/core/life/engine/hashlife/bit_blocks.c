/* Blocks for the two-state kernel. */
#include "core/life/engine/hashlife/blocks.h"
#include "core/life/rule/marks.h"

enum { BLOCK_LEVEL = 6, BLOCK_WORK = 350, QUARTER_WORK = 100 };

enum { SLOW_BLOCK_WORK = 500 };

static double bit_work(const Stepper *stepper, const KernelPass *pass) {
    return BLOCK_WORK + stepper_usual_work(stepper, pass->generations);
}

static void advance_bits(NodeStore *store, const Stepper *stepper, const KernelPass *pass,
                         const NodeId nodes[], size_t count, NodeId results[]) {
    const Leaf *around[HASH_BATCH][16];
    for (size_t i = 0; i < count; i++) {
        NodeId grid[16];
        find_grandchildren(store, nodes[i], grid);
        for (size_t place = 0; place < 16; place++) {
            around[i][place] = &store->slots[grid[place]].leaf;
            __builtin_prefetch(around[i][place]);
        }
    }
    Leaf middles[HASH_BATCH * QUADRANT_COUNT];
    for (size_t i = 0; i < count; i++) {
        KernelSquare square;
        stepper->kernel->read_block(around[i], &square);
        stepper->kernel->step_square(pass, &square, NULL);
        stepper->kernel->write_block(&square, &middles[i * QUADRANT_COUNT]);
    }
    NodeId leaves[HASH_BATCH * QUADRANT_COUNT];
    Children children[HASH_BATCH];
    node_from_leaves(store, middles, count * QUADRANT_COUNT, leaves);
    memcpy(children, leaves, count * sizeof *children);
    node_join_all(store, children, count, results);
}

static double quarter_work(const Stepper *stepper, const KernelPass *pass) {
    return QUARTER_WORK + stepper_usual_work(stepper, pass->generations) / QUADRANT_COUNT;
}

/* Four blocks go through the kernel side by side. Each spoils only the others' rims. */
static void advance_quarters(NodeStore *store, const Stepper *stepper, const KernelPass *pass,
                             const NodeId nodes[], size_t count, NodeId results[]) {
    KernelPass in_quarters = *pass;
    in_quarters.in_quarters = true;
    const Leaf *around[HASH_BATCH / QUADRANT_COUNT][16];
    for (size_t first = 0; first < count; first += QUADRANT_COUNT) {
        UNROLLED for (size_t place = 0; place < 16; place++) {
            const NodeId block = nodes[MIN(first + place / 8 * 2 + place / 2 % 2, count - 1)];
            const Leaf *leaf =
                &store->slots[store->slots[block].branch.children.at[place / 4 % 2 * 2 + place % 2]].leaf;
            around[first / QUADRANT_COUNT][place] = leaf;
            __builtin_prefetch(leaf);
        }
    }
    Leaf middles[HASH_BATCH];
    for (size_t first = 0; first < count; first += QUADRANT_COUNT) {
        KernelSquare square;
        stepper->kernel->read_block(around[first / QUADRANT_COUNT], &square);
        stepper->kernel->step_square(&in_quarters, &square, NULL);
        stepper->kernel->write_quarters(&square, &middles[first]);
    }
    node_from_leaves(store, middles, count, results);
}

static const HashBlocks QUARTER_BLOCKS = {
    .level = BLOCK_LEVEL - 1, .work = quarter_work, .advance = advance_quarters};

/* Smaller blocks take more look-ups and less of the kernel. That pays unless the look-ups miss the cache and
 * the kernel is fast. Both sizes give the same results, so either uses what the other has found. */
static const HashBlocks *refine(const NodeStore *store, const Stepper *stepper, int64_t generations) {
    const bool pays = store->count < CACHED_NODES || stepper_usual_work(stepper, BLOCK_RIM) > SLOW_BLOCK_WORK;
    return pays && generations >= BLOCK_RIM ? &QUARTER_BLOCKS : &BIT_BLOCKS;
}

const HashBlocks BIT_BLOCKS = {
    .level = BLOCK_LEVEL, .work = bit_work, .advance = advance_bits, .refine = refine};

enum { BATCH_LEAVES = HASH_BATCH * QUADRANT_COUNT };

/* One of the four leaves in the middle of a block. */
static NodeId middle_leaf(const NodeStore *store, NodeId block, size_t quadrant) {
    return store->slots[store->slots[block].branch.children.at[quadrant]]
        .branch.children.at[QUADRANT_SE - quadrant];
}

static Leaf either(Leaf one, const Leaf *other) {
    for (size_t y = 0; y < LEAF_SIDE; y++) {
        one.rows[y] |= other->rows[y];
    }
    return one;
}

static bool has_starts(const NodeStore *store, NodeId leaf) {
    const Leaf starts = marks_starts(store, leaf);
    return memcmp(&starts, &(Leaf){0}, sizeof starts) != 0;
}

static void read_live(const NodeStore *store, const Kernel *kernel, NodeId live, KernelSquare *square) {
    NodeId grid[16];
    const Leaf *around[16];
    find_grandchildren(store, live, grid);
    for (size_t place = 0; place < 16; place++) {
        around[place] = &store->slots[grid[place]].leaf;
    }
    kernel->read_block(around, square);
}

static void find_lasting(const NodeStore *store, const Kernel *kernel, const KernelPass *pass, NodeId live,
                         Leaf lasted[QUADRANT_COUNT]) {
    KernelSquare square;
    KernelSquare found;
    read_live(store, kernel, live, &square);
    kernel_find_lasting(kernel, pass, &square, &found);
    kernel->write_block(&found, lasted);
}

/* The blocks without their marks. */
static void find_live(NodeStore *store, const NodeId nodes[], size_t count, NodeId live[]) {
    Children leaves[HASH_BATCH * QUADRANT_COUNT];
    for (size_t i = 0; i < count * QUADRANT_COUNT; i++) {
        leaves[i] = store->slots[store->slots[nodes[i / 4]].branch.children.at[i % 4]].branch.children;
        for (size_t n = 0; n < QUADRANT_COUNT; n++) {
            __builtin_prefetch(&store->slots[leaves[i].at[n]]);
        }
    }
    for (size_t i = 0; i < count * 16; i++) {
        leaves[i / 4].at[i % 4] = leaf_plane(store, leaves[i / 4].at[i % 4], 0);
    }
    NodeId quarters[HASH_BATCH * QUADRANT_COUNT];
    Children children[HASH_BATCH];
    node_join_all(store, leaves, count * QUADRANT_COUNT, quarters);
    memcpy(children, quarters, count * sizeof *children);
    node_join_all(store, children, count, live);
}

/* The results of blocks that have no marks: the live cells, and the trail that they leave. */
static void trace_live(NodeStore *store, const Kernel *kernel, const KernelPass *pass, const NodeId live[],
                       size_t count, NodeId results[]) {
    Leaf alive[BATCH_LEAVES];
    Leaf seen[BATCH_LEAVES];
    for (size_t i = 0; i < count; i++) {
        KernelSquare square;
        KernelSquare trace;
        read_live(store, kernel, live[i], &square);
        kernel->step_square(pass, &square, &trace);
        kernel->write_block(&square, &alive[i * QUADRANT_COUNT]);
        kernel->write_block(&trace, &seen[i * QUADRANT_COUNT]);
    }
    for (size_t i = 0; i < count * QUADRANT_COUNT; i++) {
        seen[i] = either(seen[i], &store->slots[middle_leaf(store, live[i / 4], i % 4)].leaf);
    }
    NodeId leaves[BATCH_LEAVES];
    Children children[HASH_BATCH];
    node_from_leaves(store, alive, count * QUADRANT_COUNT, leaves);
    leaf_make_low(store, seen, count * QUADRANT_COUNT, leaves);
    memcpy(children, leaves, count * sizeof *children);
    node_join_all(store, children, count, results);
}

/* Many marked blocks have the same live cells, so the longest pass is remembered, as for any other node. */
static void recall_or_trace(NodeStore *store, const Kernel *kernel, const KernelPass *pass,
                            const NodeId live[], size_t count, NodeId results[]) {
    const bool is_longest = pass->generations == BLOCK_RIM;
    NodeId unknown[HASH_BATCH];
    size_t places[HASH_BATCH];
    size_t unknown_count = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t known = is_longest ? store->slots[live[i]].branch.result : 0;
        results[i] = known ? known - 1 : NODE_EMPTY;
        unknown[unknown_count] = live[i];
        places[unknown_count] = i;
        unknown_count += !known && live[i] != NODE_EMPTY;
    }
    if (unknown_count == 0) {
        return;
    }
    NodeId traced[HASH_BATCH];
    trace_live(store, kernel, pass, unknown, unknown_count, traced);
    for (size_t i = 0; i < unknown_count; i++) {
        results[places[i]] = traced[i];
        if (is_longest && !store->failed) {
            store->slots[unknown[i]].branch.result = traced[i] + 1;
        }
    }
}

/* Adds the old trails to the middles' new leaves, where they are the only marks. */
static void keep_trails(NodeStore *store, const NodeId nodes[], size_t count, Children middles[]) {
    Leaf occupied[BATCH_LEAVES];
    NodeId leaves[BATCH_LEAVES];
    NodeId *places[BATCH_LEAVES];
    size_t trails = 0;
    for (size_t i = 0; i < count * QUADRANT_COUNT; i++) {
        const NodeId old = middle_leaf(store, nodes[i / 4], i % 4);
        if (leaf_has_states(store, old) && leaf_is_low(store, old)) {
            NodeId *place = places[trails] = &middles[i / 4].at[i % 4];
            occupied[trails] = either(*node_occupied(store, old), node_occupied(store, *place));
            leaves[trails++] = leaf_plane(store, *place, 0);
        }
    }
    if (trails == 0) {
        return;
    }
    leaf_make_low(store, occupied, trails, leaves);
    for (size_t i = 0; i < trails; i++) {
        *places[i] = leaves[i];
    }
}

/* The same for the leaves of one middle that had other marks too. */
static void keep_marks(NodeStore *store, const Kernel *kernel, const KernelPass *pass, NodeId node,
                       NodeId live, Children *middle) {
    Leaf lasted[QUADRANT_COUNT] = {0};
    bool has_lasted = false;
    for (size_t i = 0; i < QUADRANT_COUNT; i++) {
        const NodeId old = middle_leaf(store, node, i);
        if (leaf_is_low(store, old)) {
            continue;
        }
        if (!has_lasted && has_starts(store, old)) {
            find_lasting(store, kernel, pass, live, lasted);
            has_lasted = true;
        }
        const Leaf alive = node_leaf(store, leaf_plane(store, middle->at[i], 0));
        const Leaf seen = node_leaf(store, middle->at[i]);
        middle->at[i] = marks_after_run(store, old, &alive, &seen, &lasted[i]);
    }
}

static void advance_traced(NodeStore *store, const Stepper *stepper, const KernelPass *pass,
                           const NodeId nodes[], size_t count, NodeId results[]) {
    NodeId live[HASH_BATCH];
    Children middles[HASH_BATCH];
    find_live(store, nodes, count, live);
    recall_or_trace(store, stepper->kernel, pass, live, count, results);
    for (size_t i = 0; i < count; i++) {
        middles[i] = store->slots[results[i]].branch.children;
    }
    if (store->failed) {
        return;
    }
    keep_trails(store, nodes, count, middles);
    for (size_t i = 0; i < count; i++) {
        keep_marks(store, stepper->kernel, pass, nodes[i], live[i], &middles[i]);
    }
    node_join_all(store, middles, count, results);
}

/* It takes longer than `bit_work` says, but so do traced tiles, which is what it is compared with. */
const HashBlocks TRACED_BLOCKS = {.level = BLOCK_LEVEL, .work = bit_work, .advance = advance_traced};
