/* Blocks for the two-state kernel. */
#include "core/life/engine/hashlife/blocks.h"
#include "core/life/rule/marks.h"

enum { BLOCK_LEVEL = 6, BLOCK_WORK = 500 };

static double bit_work(const Stepper *stepper, const KernelPass *pass) {
    return BLOCK_WORK + stepper_square_work(stepper, pass->generations);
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
        stepper->kernel->step_square(pass, &square);
        stepper->kernel->write_block(&square, &middles[i * QUADRANT_COUNT]);
    }
    NodeId leaves[HASH_BATCH * QUADRANT_COUNT];
    Children children[HASH_BATCH];
    node_from_leaves(store, middles, count * QUADRANT_COUNT, leaves);
    memcpy(children, leaves, count * sizeof *children);
    node_join_all(store, children, count, results);
}

const HashBlocks BIT_BLOCKS = {.level = BLOCK_LEVEL, .work = bit_work, .advance = advance_bits};

/* The place of a block's middle leaves among its sixteen. */
static const uint8_t MIDDLES[QUADRANT_COUNT] = {5, 6, 9, 10};

/* Leaves `lasted` alone unless the middle has starts. */
static void find_lasting(const NodeStore *store, const Kernel *kernel, const KernelPass *pass,
                         const NodeId grid[16], const KernelSquare *square, Leaf lasted[QUADRANT_COUNT]) {
    bool has_starts = false;
    for (size_t i = 0; i < QUADRANT_COUNT && !has_starts; i++) {
        if (leaf_plane(store, grid[MIDDLES[i]], 2) != NODE_EMPTY) {
            const Leaf starts = marks_starts(store, grid[MIDDLES[i]]);
            has_starts = memcmp(&starts, &(Leaf){0}, sizeof starts) != 0;
        }
    }
    if (has_starts) {
        KernelSquare found;
        kernel_find_lasting(kernel, pass, square, &found);
        kernel->write_block(&found, lasted);
    }
}

static Children trace_block(NodeStore *store, const Kernel *kernel, const KernelPass *pass,
                            const NodeId grid[16], const NodeId live[16]) {
    const Leaf *around[16];
    for (size_t place = 0; place < 16; place++) {
        around[place] = &store->slots[live[place]].leaf;
    }
    KernelSquare square;
    KernelSquare trace;
    Leaf alive[QUADRANT_COUNT];
    Leaf seen[QUADRANT_COUNT];
    Leaf lasted[QUADRANT_COUNT] = {0};
    kernel->read_block(around, &square);
    find_lasting(store, kernel, pass, grid, &square, lasted);
    kernel->trace_square(pass, &square, &trace);
    kernel->write_block(&square, alive);
    kernel->write_block(&trace, seen);
    Children middle;
    for (size_t i = 0; i < QUADRANT_COUNT; i++) {
        middle.at[i] = marks_after_run(store, grid[MIDDLES[i]], &alive[i], &seen[i], &lasted[i]);
    }
    return middle;
}

static void advance_traced(NodeStore *store, const Stepper *stepper, const KernelPass *pass,
                           const NodeId nodes[], size_t count, NodeId results[]) {
    NodeId grids[HASH_BATCH][16];
    NodeId live[HASH_BATCH][16];
    for (size_t i = 0; i < count; i++) {
        find_grandchildren(store, nodes[i], grids[i]);
        for (size_t place = 0; place < 16; place++) {
            __builtin_prefetch(&store->slots[grids[i][place]]);
        }
    }
    for (size_t i = 0; i < count * 16; i++) {
        live[i / 16][i % 16] = leaf_plane(store, grids[i / 16][i % 16], 0);
        __builtin_prefetch(&store->slots[live[i / 16][i % 16]]);
    }
    Children children[HASH_BATCH];
    for (size_t i = 0; i < count; i++) {
        children[i] = trace_block(store, stepper->kernel, pass, grids[i], live[i]);
    }
    node_join_all(store, children, count, results);
}

/* It takes longer than `bit_work` says, but so do traced tiles, which is what it is compared with. */
const HashBlocks TRACED_BLOCKS = {.level = BLOCK_LEVEL, .work = bit_work, .advance = advance_traced};
