/* Making trees from trees. Each call costs about the distinct nodes that it meets, however many cells they
 * hold. None collects, and running out of memory is left for `node_store_check`. */
#pragma once

#include "core/grid/orientation.h"
#include "core/life/store/tree.h"

/* Every cell that a tree can hold. */
#define TREE_WORLD ((Box){-LIFE_LIMIT, 1 - LIFE_LIMIT, LIFE_LIMIT - 1, LIFE_LIMIT})

/* The cell's state. */
uint8_t tree_get(const NodeStore *store, Tree tree, int64_t x, int64_t y);

/* What lies inside the box, and what lies outside it. */
Tree tree_crop(NodeStore *store, Tree tree, Box box);
Tree tree_erase(NodeStore *store, Tree tree, Box box);
/* Every cell of the box in one state. */
Tree tree_solid(NodeStore *store, Box box, uint8_t state);
/* Where both have a cell, it takes the state in `other`. */
Tree tree_union(NodeStore *store, Tree one, Tree other);

/* Cells that would leave TREE_WORLD are lost. */
Tree tree_shift(NodeStore *store, Tree tree, Int128 dx, Int128 dy);

/* Turns the whole plane about the middle of the root, which takes `box` to `tree_box_turn`. */
Tree tree_turn(NodeStore *store, Tree tree, Orientation orientation);
Box tree_box_turn(Box box, Orientation orientation);

/* Replaces each distinct leaf that is not empty. */
typedef NodeId LeafMapper(NodeStore *store, NodeId leaf, void *context);
Tree tree_map_leaves(NodeStore *store, Tree tree, LeafMapper *mapper, void *context);

/* The same, but it passes over what `tree` shares with `before`, which the mapper made into `after`. Those
 * two have one level. */
Tree tree_map_changes(NodeStore *store, Tree tree, Tree before, Tree after, LeafMapper *mapper,
                      void *context);

/* Gives each cell the state that `states` has for its own. State 0 stays 0. */
Tree tree_map_states(NodeStore *store, Tree tree, const uint8_t states[MOST_STATES]);

/* The cells in odd states, in state 1. */
Tree tree_odd_cells(NodeStore *store, Tree tree);
