/* Populations and bounding boxes, at a cost that follows the distinct nodes and not the cells. */
#include "core/life/store/node_map.h"
#include "core/life/store/node_table.h"
#include "core/life/store/tree.h"

#include <stdlib.h>
#include <string.h>

#define LARGEST_KEPT_POPULATION (((uint64_t)1 << 56) - 1)

/* Counts within each byte first, since the baseline processor has no instruction for it. */
static uint32_t leaf_population(const Leaf *leaf) {
    uint64_t words[4];
    memcpy(words, leaf, sizeof words);
    uint64_t bytes = 0;
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        const uint64_t pairs = words[i] - (words[i] >> 1 & 0x5555555555555555);
        const uint64_t nibbles = (pairs & 0x3333333333333333) + (pairs >> 2 & 0x3333333333333333);
        bytes += (nibbles + (nibbles >> 4)) & 0x0F0F0F0F0F0F0F0F;
    }
    return (uint32_t)(((bytes + (bytes >> 8)) & 0x00FF00FF00FF00FF) * 0x0001000100010001 >> 48);
}

/* `huge` remembers the populations that a branch has no room for. */
static Uint128 count_cells(NodeStore *store, NodeId node, int32_t level, NodeMap *huge) {
    if (node == NODE_EMPTY || level == LEAF_LEVEL) {
        return node == NODE_EMPTY ? 0 : leaf_population(node_occupied(store, node));
    }
    Branch *branch = &store->slots[node].branch;
    Uint128 population = branch->population;
    if (population > 0 || node_map_get(huge, node, &population)) {
        return population;
    }
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        population += count_cells(store, branch->children.at[quadrant], level - 1, huge);
    }
    if (population > LARGEST_KEPT_POPULATION) {
        node_map_put(huge, store, node, population);
    } else {
        branch->population = population & LARGEST_KEPT_POPULATION;
    }
    return population;
}

Uint128 node_population(NodeStore *store, NodeId node, int32_t level) {
    NodeMap huge = {0};
    const Uint128 population = count_cells(store, node, level, &huge);
    node_map_free(&huge);
    return population;
}

Uint128 tree_population(NodeStore *store, Tree tree) {
    return node_population(store, tree.root, tree.level);
}

/* A node with so few levels down to the squares is quicker to walk again than to remember. */
enum { SHALLOW = 3 };

/* `depth` is the number of those levels. */
static Uint128 count_filled(NodeStore *store, NodeId node, int32_t depth, NodeMap *known) {
    Uint128 count = node != NODE_EMPTY;
    if (node == NODE_EMPTY || depth <= 0 || (depth > SHALLOW && node_map_get(known, node, &count))) {
        return count;
    }
    count = 0;
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        count += count_filled(store, store->slots[node].branch.children.at[quadrant], depth - 1, known);
    }
    if (depth > SHALLOW) {
        node_map_put(known, store, node, count);
    }
    return count;
}

Uint128 tree_count_filled(NodeStore *store, Tree tree, int32_t level) {
    NodeMap known = {0};
    const Uint128 count = count_filled(store, tree.root, tree.level - level, &known);
    node_map_free(&known);
    return count;
}

/* `seen` has a bit for each slot. Every run starts with this walk, and a NodeMap would slow the short ones.
 */
static size_t count_unseen(const NodeStore *store, NodeId node, int32_t level, size_t most, uint64_t seen[]) {
    if (node == NODE_EMPTY || node_bit(seen, node)) {
        return 0;
    }
    seen[node / 64] |= (uint64_t)1 << node % 64;
    size_t count = 1;
    for (Quadrant quadrant = 0; level > LEAF_LEVEL && quadrant < QUADRANT_COUNT && count < most; quadrant++) {
        count += count_unseen(store, store->slots[node].branch.children.at[quadrant], level - 1, most - count,
                              seen);
    }
    return count;
}

size_t tree_count_nodes(NodeStore *store, Tree tree, size_t most) {
    uint64_t *seen = calloc(store->capacity / 64, sizeof *seen);
    if (!seen) {
        store->failed = store->refused = true;
        return most;
    }
    const size_t count = count_unseen(store, tree.root, tree.level, most, seen);
    free(seen);
    return count;
}

typedef enum Side { SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM, SIDE_COUNT } Side;

/* For each side, the two quadrants that touch it and then the two that do not. */
static const Quadrant NEAREST_FIRST[SIDE_COUNT][QUADRANT_COUNT] = {
    [SIDE_LEFT] = {QUADRANT_NW, QUADRANT_SW, QUADRANT_NE, QUADRANT_SE},
    [SIDE_TOP] = {QUADRANT_NW, QUADRANT_NE, QUADRANT_SW, QUADRANT_SE},
    [SIDE_RIGHT] = {QUADRANT_NE, QUADRANT_SE, QUADRANT_NW, QUADRANT_SW},
    [SIDE_BOTTOM] = {QUADRANT_SW, QUADRANT_SE, QUADRANT_NW, QUADRANT_NE},
};

static int64_t leaf_margin(const Leaf *leaf, Side side) {
    uint32_t columns = 0;
    uint32_t rows = 0;
    for (int32_t y = 0; y < LEAF_SIDE; y++) {
        columns |= leaf->rows[y];
        rows |= (uint32_t)(leaf->rows[y] != 0) << y;
    }
    const uint32_t lines = side == SIDE_LEFT || side == SIDE_RIGHT ? columns : rows;
    return side == SIDE_LEFT || side == SIDE_TOP ? __builtin_ctz(lines) : __builtin_clz(lines << LEAF_SIDE);
}

/* How many empty lines lie between a side of the node and its cells. */
static int64_t margin(NodeStore *store, NodeId node, int32_t level, Side side, NodeMap *known) {
    Uint128 found = 0;
    if (node == NODE_EMPTY) {
        return INT64_MAX;
    }
    if (level == LEAF_LEVEL) {
        return leaf_margin(node_occupied(store, node), side);
    }
    if (node_map_get(known, node, &found)) {
        return (int64_t)found;
    }
    const Children children = node_children(store, node);
    const Quadrant *order = NEAREST_FIRST[side];
    const bool far = children.at[order[0]] == NODE_EMPTY && children.at[order[1]] == NODE_EMPTY;
    const int64_t first = margin(store, children.at[order[far ? 2 : 0]], level - 1, side, known);
    const int64_t second = margin(store, children.at[order[far ? 3 : 1]], level - 1, side, known);
    const int64_t least = MIN(first, second) + (far ? (int64_t)1 << (level - 1) : 0);
    node_map_put(known, store, node, (Uint128)least);
    return least;
}

bool tree_box(NodeStore *store, Tree tree, Box *box) {
    if (tree.root == NODE_EMPTY) {
        return false;
    }
    int64_t margins[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        NodeMap known = {0};
        margins[side] = margin(store, tree.root, tree.level, side, &known);
        node_map_free(&known);
    }
    const Box extent = tree_extent(tree);
    *box = (Box){extent.left + margins[SIDE_LEFT], extent.top + margins[SIDE_TOP],
                 extent.right - margins[SIDE_RIGHT], extent.bottom - margins[SIDE_BOTTOM]};
    return true;
}
