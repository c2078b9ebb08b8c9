/* Copying trees between stores. `copied` starts empty, and spares later copies the nodes that they share.
 * Running out of memory is left for `node_store_check` on the target. */
#pragma once

#include "core/life/store/node_map.h"
#include "core/life/store/tree.h"

Tree tree_copy(const NodeStore *from, Tree tree, NodeStore *to, NodeMap *copied);
/* Does the work of `tree_copy` ahead of it, until `copied` has about `most` nodes. True if it is all done. */
bool tree_copy_part(const NodeStore *from, Tree tree, NodeStore *to, NodeMap *copied, size_t most);

/* A new store with only the held nodes, held as often. `tree_copy` then finds any held tree in it, and cannot
 * fail. */
NodeStore *tree_copy_held(const NodeStore *from, NodeMap *copied, Error *error);
