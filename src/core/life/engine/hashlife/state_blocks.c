/* Blocks for a rule that is applied one cell at a time. That is so much slower than the kernel that it pays
 * to look up far smaller squares, so the tree is split further, down to leaves of 4x4 bytes. */
#include "core/life/engine/hashlife/blocks.h"

enum { SMALL_LEVEL = LOWEST_BLOCK_LEVEL - 1, SMALL_SIDE = 1 << SMALL_LEVEL, BLOCK_SIDE = 2 * SMALL_SIDE };
enum { BLOCK_WORK = 250, LEAF_WORK = 600 };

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

static uint8_t *inset(uint8_t block[], ptrdiff_t by) {
    return block + by * BLOCK_SIDE + by;
}

static NodeId middle(NodeStore *store, Children leaves) {
    uint8_t cells[BLOCK_SIDE * BLOCK_SIDE];
    unpack_four(store, leaves, cells, BLOCK_SIDE);
    const Leaf leaf = pack(inset(cells, 2), BLOCK_SIDE);
    return node_from_leaf(store, &leaf);
}

static double work(const Stepper *stepper, const KernelPass *pass) {
    (void)stepper;
    (void)pass;
    return BLOCK_WORK;
}

static void advance(NodeStore *store, const Stepper *stepper, const KernelPass *pass, const NodeId nodes[],
                    size_t count, NodeId results[]) {
    Leaf middles[HASH_BATCH];
    for (size_t i = 0; i < count; i++) {
        uint8_t cells[2][BLOCK_SIDE * BLOCK_SIDE];
        unpack_four(store, store->slots[nodes[i]].branch.children, cells[0], BLOCK_SIDE);
        for (int32_t step = 0; step < pass->generations; step++) {
            const int32_t rim = 3 - pass->generations + step;
            const int32_t side = BLOCK_SIDE - 2 * rim;
            cell_rule_step(&stepper->cells, pass->parity + step,
                           &(StateArea){inset(cells[step], rim), BLOCK_SIDE, inset(cells[1 - step], rim),
                                        BLOCK_SIDE, side, side});
        }
        middles[i] = pack(inset(cells[pass->generations % 2], 2), BLOCK_SIDE);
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
