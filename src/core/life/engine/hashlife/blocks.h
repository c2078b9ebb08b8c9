/* Where HashLife's recursion ends: at a block, which is computed sooner than its parts could be looked up. */
#pragma once

#include "core/life/engine/stepping/stepper.h"
#include "core/life/store/node_table.h"
#include "core/life/store/tree_edit.h"

#include <string.h>

enum { HASH_BATCH = 128, LOWEST_BLOCK_LEVEL = 3 };

/* About as many as fit the processor's cache. */
enum { CACHED_NODES = 1 << 19 };

typedef struct HashBlocks {
    int32_t level;
    /* Of one block. */
    double (*work)(const Stepper *stepper, const KernelPass *pass);
    /* The middle quarters of up to HASH_BATCH blocks, after a pass of at most a quarter of their side. */
    void (*advance)(NodeStore *store, const Stepper *stepper, const KernelPass *pass, const NodeId nodes[],
                    size_t count, NodeId results[]);

    /* If set, it gives the blocks that suit a step: these, or smaller ones. */
    const struct HashBlocks *(*refine)(const NodeStore *store, const Stepper *stepper, int64_t generations);

    /* These are NULL unless the blocks have leaves of their own. The first two take a leaf to those leaves
     * and back, and add their work to the double that they are given. The last gives the middle of four such
     * leaves. */
    LeafMapper *split;
    LeafMapper *merge;
    NodeId (*middle)(NodeStore *store, Children leaves);
} HashBlocks;

/* 64x64 cells of two states; the same with the marks of a History rule; and 8x8 cells of any states. */
extern const HashBlocks BIT_BLOCKS;
extern const HashBlocks TRACED_BLOCKS;
extern const HashBlocks STATE_BLOCKS;

/* A node's sixteen grandchildren, in reading order. */
static inline void find_grandchildren(const NodeStore *store, NodeId node, NodeId grid[16]) {
    for (size_t outer = 0; outer < QUADRANT_COUNT; outer++) {
        const Children *inner = &store->slots[store->slots[node].branch.children.at[outer]].branch.children;
        NodeId *corner = &grid[outer / 2 * 8 + outer % 2 * 2];
        memcpy(&corner[0], &inner->at[QUADRANT_NW], 2 * sizeof(NodeId));
        memcpy(&corner[4], &inner->at[QUADRANT_SW], 2 * sizeof(NodeId));
    }
}
