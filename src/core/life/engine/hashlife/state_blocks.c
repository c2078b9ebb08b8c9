/* Blocks for a rule that needs a byte for each cell. That is so much slower than a bit that it pays
 * to look up far smaller squares, so the tree is split further, down to leaves of 4x4 bytes. */
#include "core/life/engine/hashlife/blocks.h"

enum { SMALL_LEVEL = LOWEST_BLOCK_LEVEL - 1, SMALL_SIDE = 1 << SMALL_LEVEL, BLOCK_SIDE = 2 * SMALL_SIDE };
enum { BLOCK_WORK = 250, PACKING_WORK = 60, LEAF_WORK = 600 };

/* The bytes take the first half of a Leaf. */
static Leaf pack(const uint8_t *corner, ptrdiff_t pitch) {
    Leaf leaf = {0};
    for (ptrdiff_t y = 0; y < SMALL_SIDE; y++) {
        memcpy(&leaf.rows[2 * y], corner + y * pitch, SMALL_SIDE);
    }
    return leaf;
}

static void unpack_four(const NodeStore *store, Children leaves, uint8_t *corner, ptrdiff_t pitch) {
    for (ptrdiff_t i = 0; i < QUADRANT_COUNT; i++) {
        const Leaf *leaf = &store->slots[leaves.at[i]].leaf;
        for (ptrdiff_t y = 0; y < SMALL_SIDE; y++) {
            memcpy(corner + (i / 2 * SMALL_SIDE + y) * pitch + i % 2 * SMALL_SIDE, &leaf->rows[2 * y],
                   SMALL_SIDE);
        }
    }
}

static Leaf pack_middle(const uint8_t *block, ptrdiff_t pitch) {
    return pack(block + SMALL_SIDE / 2 * (pitch + 1), pitch);
}

static NodeId middle(NodeStore *store, Children leaves) {
    uint8_t cells[BLOCK_SIDE * BLOCK_SIDE];
    unpack_four(store, leaves, cells, BLOCK_SIDE);
    const Leaf leaf = pack_middle(cells, BLOCK_SIDE);
    return node_from_leaf(store, &leaf);
}

static double work(const Stepper *stepper, const KernelPass *pass) {
    (void)pass;
    return stepper->has_small_tree
               ? MIN(PACKING_WORK + stepper_walk_work(stepper, BLOCK_SIDE * BLOCK_SIDE), BLOCK_WORK)
               : BLOCK_WORK;
}

/* The blocks lie side by side. Only the cells that are `rim` or more from a block's edge are wanted. */
static void step_blocks(const Stepper *stepper, int32_t parity, int32_t rim, int32_t count,
                        const uint8_t *cells, uint8_t *next) {
    const int32_t pitch = count * BLOCK_SIDE;
    const int32_t side = BLOCK_SIDE - 2 * rim;
    const int32_t first = rim * pitch + rim;
    const int32_t length = side * pitch - 2 * rim;
    if (stepper_walks_in_vectors(stepper, length, count * side * side)) {
        stepper->kernel->walk_tree(&stepper->tree, cells + first, pitch, next + first, length);
        return;
    }
    for (int32_t corner = first; corner < first + pitch; corner += BLOCK_SIDE) {
        cell_rule_step(&stepper->cells, parity,
                       &(StateArea){cells + corner, pitch, next + corner, pitch, side, side});
    }
}

static void advance(NodeStore *store, const Stepper *stepper, const KernelPass *pass, const NodeId nodes[],
                    size_t count, NodeId results[]) {
    uint8_t cells[2][HASH_BATCH * BLOCK_SIDE * BLOCK_SIDE + TREE_RUN];
    const ptrdiff_t pitch = (ptrdiff_t)count * BLOCK_SIDE;
    for (size_t i = 0; i < count; i++) {
        unpack_four(store, store->slots[nodes[i]].branch.children, &cells[0][i * BLOCK_SIDE], pitch);
    }
    for (int32_t step = 0; step < pass->generations; step++) {
        step_blocks(stepper, pass->parity + step, 3 - pass->generations + step, (int32_t)count, cells[step],
                    cells[1 - step]);
    }
    Leaf middles[HASH_BATCH];
    for (size_t i = 0; i < count; i++) {
        middles[i] = pack_middle(&cells[pass->generations % 2][i * BLOCK_SIDE], pitch);
    }
    node_from_leaves(store, middles, count, results);
}

static NodeId split_leaf(NodeStore *store, NodeId leaf, void *spent) {
    *(double *)spent += LEAF_WORK;
    uint8_t cells[LEAF_SIDE][LEAF_SIDE];
    Leaf small[16]; /* by quadrant, and then by quadrant within that */
    leaf_read_states(store, leaf, (uint8_t *)cells, LEAF_SIDE);
    for (size_t i = 0; i < COUNT_OF(small); i++) {
        small[i] = pack((uint8_t *)cells +
                            ((i / 8 * 2 + i / 2 % 2) * LEAF_SIDE + i / 4 % 2 * 2 + i % 2) * SMALL_SIDE,
                        LEAF_SIDE);
    }
    NodeId ids[COUNT_OF(small)];
    Children blocks[QUADRANT_COUNT];
    Children children;
    node_from_leaves(store, small, COUNT_OF(small), ids);
    memcpy(blocks, ids, sizeof blocks);
    node_join_all(store, blocks, QUADRANT_COUNT, children.at);
    return node_join(store, children);
}

static NodeId merge_leaf(NodeStore *store, NodeId node, void *spent) {
    *(double *)spent += LEAF_WORK;
    uint8_t cells[LEAF_CELLS];
    const Children blocks = node_children(store, node);
    for (size_t i = 0; i < QUADRANT_COUNT; i++) {
        unpack_four(store, node_children(store, blocks.at[i]),
                    cells + (i / 2 * LEAF_SIDE + i % 2) * BLOCK_SIDE, LEAF_SIDE);
    }
    return leaf_from_states(store, cells, LEAF_SIDE);
}

const HashBlocks STATE_BLOCKS = {.level = LOWEST_BLOCK_LEVEL,
                                 .work = work,
                                 .advance = advance,
                                 .split = split_leaf,
                                 .merge = merge_leaf,
                                 .middle = middle};
