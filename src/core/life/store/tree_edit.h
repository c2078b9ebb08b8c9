/* Making trees from trees. Each call costs about the distinct nodes that it meets, however many cells they
 * hold. None collects, and running out of memory is left for `node_store_check`. */
#pragma once

#include "core/grid/orientation.h"
#include "core/life/store/tree.h"

/* Every cell that a tree can hold. */
#define TREE_WORLD ((Box){-LIFE_LIMIT, 1 - LIFE_LIMIT, LIFE_LIMIT - 1, LIFE_LIMIT})

bool tree_get(const NodeStore *store, Tree tree, int64_t x, int64_t y);

/* What lies inside the box, and what lies outside it. */
Tree tree_crop(NodeStore *store, Tree tree, Box box);
Tree tree_erase(NodeStore *store, Tree tree, Box box);
/* Every cell of the box alive. */
Tree tree_solid(NodeStore *store, Box box);
Tree tree_union(NodeStore *store, Tree one, Tree other);

/* Cells that would leave TREE_WORLD are lost. */
Tree tree_shift(NodeStore *store, Tree tree, Int128 dx, Int128 dy);

/* Turns the whole plane about the middle of the root, which takes `box` to `tree_box_turn`. */
Tree tree_turn(NodeStore *store, Tree tree, Orientation orientation);
Box tree_box_turn(Box box, Orientation orientation);
