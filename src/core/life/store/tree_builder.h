/* Gathers live cells, in any order and however far apart, into a tree.
 *
 * Cells wait in a table of leaves, which is flushed into the tree whenever it fills. Flushing collects. */
#pragma once

#include "core/life/store/tree_edit.h"

typedef struct TreeBuilder TreeBuilder;

TreeBuilder *tree_builder_create(NodeStore *store, Error *error);
void tree_builder_free(TreeBuilder *builder);

/* Bit i of `cells` is the cell (x + i, y), in state 1. Both fail if a live cell lies outside TREE_WORLD. */
bool tree_builder_add(TreeBuilder *builder, Int128 x, Int128 y, uint64_t cells, Error *error);
bool tree_builder_add_run(TreeBuilder *builder, Int128 x, Int128 y, int64_t length, uint8_t state,
                          Error *error);

/* The builder holds the tree until it is freed. */
bool tree_builder_finish(TreeBuilder *builder, Tree *tree, Error *error);
