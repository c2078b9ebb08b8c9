/* The cells of the plane, as a quadtree in a NodeStore.
 *
 * A Tree is a small value that never changes, so a copy is a snapshot; hold its root to keep it through
 * collections. It is always trimmed to its lowest level, so trees with the same cells have the same root.
 *
 * The root's south-east quarter starts at (0, 1), as in a macrocell file, whose nodes are therefore ours. */
#pragma once

#include "core/grid/bit_grid.h"
#include "core/grid/box.h"
#include "core/life/store/leaf.h"

enum { TREE_MIN_LEVEL = LEAF_LEVEL + 1, TREE_MAX_LEVEL = 63 };

/* How far from zero coordinates and generations go. */
#define LIFE_LIMIT ((int64_t)1 << 62)

static inline int64_t clamped_sum(int64_t one, int64_t other) {
    return (int64_t)CLAMP((Int128)one + other, -LIFE_LIMIT, LIFE_LIMIT);
}

typedef struct Tree {
    NodeId root;
    int32_t level;
} Tree;

#define TREE_EMPTY ((Tree){NODE_EMPTY, TREE_MIN_LEVEL})

/* A leaf and where it goes: its top-left cell is (16 * column, 16 * row + 1). */
typedef struct PlacedLeaf {
    int64_t column;
    int64_t row;
    NodeId leaf;
} PlacedLeaf;

/* The square that the root covers. */
static inline Box tree_extent(Tree tree) {
    const int64_t half = (int64_t)1 << (tree.level - 1);
    return (Box){-half, 1 - half, half - 1, half};
}

/* The same cells under a root one level higher, or one that covers `box` if any root can. Trim what you make
 * of these before handing it on. */
Tree tree_expand(NodeStore *store, Tree tree);
Tree tree_cover(NodeStore *store, Tree tree, Box box);
/* The same cells under the lowest root. */
Tree tree_trim(NodeStore *store, Tree tree);

/* Holds `tree`, releases the tree in `place`, and stores the new one there. Fails, and changes nothing, if
 * memory ran out. */
bool tree_keep(NodeStore *store, Tree *place, Tree tree, Error *error);

/* Here and below a cell counts as alive in any state but 0. */
Uint128 tree_population(NodeStore *store, Tree tree);
/* How many squares of that level hold cells. */
Uint128 tree_count_filled(NodeStore *store, Tree tree, int32_t level);
/* How many distinct nodes it has, counted no further than `most`. */
size_t tree_count_nodes(NodeStore *store, Tree tree, size_t most);
/* The smallest box around the live cells; false if there are none. */
bool tree_box(NodeStore *store, Tree tree, Box *box);

/* In both, (x, y) is the grid's top-left cell, and the grid lies within the limits. `tree_to_grid` overwrites
 * the whole grid, and ignores the cells outside it. */
Tree tree_from_grid(NodeStore *store, const BitGrid *grid, int64_t x, int64_t y);
void tree_to_grid(const NodeStore *store, Tree tree, int64_t x, int64_t y, BitGrid *grid);
/* Creates a grid of the cells in `box`, whose sides fit 32 bits. */
bool tree_copy_to_grid(const NodeStore *store, Tree tree, Box box, BitGrid *grid, Error *error);

/* Replaces whole leaves, each place at most once. It reorders `leaves`. */
Tree tree_with_leaves(NodeStore *store, Tree tree, PlacedLeaf leaves[], size_t count);

/* The leaf that `PlacedLeaf` would put at that column and row. */
NodeId tree_leaf(const NodeStore *store, Tree tree, int64_t column, int64_t row);

/* Replaces leaves a batch at a time, so that their list takes no memory to speak of. */
typedef struct TreeUpdate {
    NodeStore *store;
    Tree tree;
    size_t count;
    PlacedLeaf leaves[4096];
} TreeUpdate;

void tree_update_begin(TreeUpdate *update, NodeStore *store, Tree tree);
void tree_update_put(TreeUpdate *update, PlacedLeaf leaf);
Tree tree_update_end(TreeUpdate *update);

/* Calls `visit` for each leaf that is not empty and touches the box, with its top-left cell. */
typedef void LeafVisitor(void *context, NodeId leaf, int64_t x, int64_t y);
void tree_visit_leaves(const NodeStore *store, Tree tree, Box box, LeafVisitor *visit, void *context);
