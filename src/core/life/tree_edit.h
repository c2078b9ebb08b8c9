/* Making trees from trees. Each call costs about the distinct nodes that it meets, however many cells they
 * hold. None collects, and running out of memory is left for `node_store_check`. */
#pragma once

#include "core/grid/orientation.h"
#include "core/life/node_map.h"
#include "core/life/tree.h"

/* Every cell that a tree can hold. */
#define TREE_WORLD ((TreeBox){-LIFE_LIMIT, 1 - LIFE_LIMIT, LIFE_LIMIT - 1, LIFE_LIMIT})

#define TREE_NO_BOX ((TreeBox){0, 0, -1, -1})

static inline bool tree_box_equals(TreeBox one, TreeBox other) {
    return tree_box_contains(one, other) && tree_box_contains(other, one);
}

static inline TreeBox tree_box_of_cell(int64_t x, int64_t y) {
    return (TreeBox){x, y, x, y};
}

static inline Int128 tree_box_width(TreeBox box) {
    return (Int128)box.right - box.left + 1;
}

static inline Int128 tree_box_height(TreeBox box) {
    return (Int128)box.bottom - box.top + 1;
}

static inline bool tree_box_is_empty(TreeBox box) {
    return box.right < box.left || box.bottom < box.top;
}

/* The smallest box around both. */
static inline TreeBox tree_box_around(TreeBox one, TreeBox other) {
    return (TreeBox){MIN(one.left, other.left), MIN(one.top, other.top), MAX(one.right, other.right),
                     MAX(one.bottom, other.bottom)};
}

static inline TreeBox tree_box_overlap(TreeBox one, TreeBox other) {
    return (TreeBox){MAX(one.left, other.left), MAX(one.top, other.top), MIN(one.right, other.right),
                     MIN(one.bottom, other.bottom)};
}

/* The blocks, 2^level cells a side, that a box touches. */
static inline TreeBox tree_box_in_blocks(TreeBox box, int32_t level) {
    return (TreeBox){box.left >> level, box.top >> level, box.right >> level, box.bottom >> level};
}

bool tree_get(const NodeStore *store, Tree tree, int64_t x, int64_t y);

/* What lies inside the box, and what lies outside it. */
Tree tree_crop(NodeStore *store, Tree tree, TreeBox box);
Tree tree_erase(NodeStore *store, Tree tree, TreeBox box);
/* Every cell of the box alive. */
Tree tree_solid(NodeStore *store, TreeBox box);
Tree tree_union(NodeStore *store, Tree one, Tree other);

/* The same cells in another store. `copied` starts empty, and spares later copies the nodes that they share.
 */
Tree tree_copy(const NodeStore *from, Tree tree, NodeStore *to, NodeMap *copied);
/* Does the work of `tree_copy` ahead of it, until `copied` has about `most` nodes. True if it is all done. */
bool tree_copy_part(const NodeStore *from, Tree tree, NodeStore *to, NodeMap *copied, size_t most);

/* Cells that would leave TREE_WORLD are lost. */
Tree tree_shift(NodeStore *store, Tree tree, Int128 dx, Int128 dy);

/* Turns the whole plane about the middle of the root, which takes `box` to `tree_box_turn`. */
Tree tree_turn(NodeStore *store, Tree tree, Orientation orientation);
TreeBox tree_box_turn(TreeBox box, Orientation orientation);
