#include "core/life/store/tree_copy.h"

#include "core/life/store/node_table.h"

/* Replaces the node by its copy. False if it has given up at `most`. */
static bool copy_node(const NodeStore *from, NodeId *node, NodeStore *to, NodeMap *copied, size_t most) {
    Uint128 copy = NODE_EMPTY;
    if (*node != NODE_EMPTY && node_bit(from->leaves, *node)) {
        copy = node_from_leaf(to, &from->slots[*node].leaf);
    } else if (*node != NODE_EMPTY && !to->failed && !node_map_get(copied, *node, &copy)) {
        Children children = node_children(from, *node);
        for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
            if (copied->count >= most || !copy_node(from, &children.at[quadrant], to, copied, most)) {
                return false;
            }
        }
        copy = node_join(to, children);
        node_map_put(copied, to, *node, copy);
    }
    *node = (NodeId)copy;
    return true;
}

Tree tree_copy(const NodeStore *from, Tree tree, NodeStore *to, NodeMap *copied) {
    copy_node(from, &tree.root, to, copied, SIZE_MAX);
    return tree;
}

bool tree_copy_part(const NodeStore *from, Tree tree, NodeStore *to, NodeMap *copied, size_t most) {
    return copy_node(from, &tree.root, to, copied, most);
}

NodeStore *tree_copy_held(const NodeStore *from, NodeMap *copied, Error *error) {
    NodeStore *to = node_store_create(from->budget, &from->memory, error);
    for (size_t i = 0; to && i < from->hold_count; i++) {
        NodeId node = from->holds[i];
        copy_node(from, &node, to, copied, SIZE_MAX);
        if (!node_hold(to, node, error) || !node_store_check(to, error)) {
            node_store_free(to);
            return NULL;
        }
    }
    return to;
}
