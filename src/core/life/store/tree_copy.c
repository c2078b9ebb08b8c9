#include "core/life/store/tree_copy.h"

#include "core/life/store/node_table.h"

static NodeId copy_node(const NodeStore *from, NodeId node, NodeStore *to, NodeMap *copied) {
    Uint128 known = NODE_EMPTY;
    if (node == NODE_EMPTY || to->failed || node_map_get(copied, node, &known)) {
        return (NodeId)known;
    }
    if (node_bit(from->leaves, node)) {
        return node_from_leaf(to, &from->slots[node].leaf);
    }
    Children children = node_children(from, node);
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        children.at[quadrant] = copy_node(from, children.at[quadrant], to, copied);
    }
    const NodeId copy = node_join(to, children);
    node_map_put(copied, to, node, copy);
    return copy;
}

Tree tree_copy(const NodeStore *from, Tree tree, NodeStore *to, NodeMap *copied) {
    return (Tree){copy_node(from, tree.root, to, copied), tree.level};
}

bool tree_copy_part(const NodeStore *from, Tree tree, NodeStore *to, NodeMap *copied, size_t most) {
    Uint128 copy = NODE_EMPTY;
    if (tree.root == NODE_EMPTY || node_store_failed(to) || node_map_get(copied, tree.root, &copy)) {
        return true;
    }
    for (Quadrant quadrant = 0; tree.level > LEAF_LEVEL + 1 && quadrant < QUADRANT_COUNT; quadrant++) {
        const Tree child = {node_children(from, tree.root).at[quadrant], tree.level - 1};
        if (copied->count >= most || !tree_copy_part(from, child, to, copied, most)) {
            return false;
        }
    }
    tree_copy(from, tree, to, copied);
    return true;
}

NodeStore *tree_copy_held(const NodeStore *from, NodeMap *copied, Error *error) {
    NodeStore *to = node_store_create(from->budget, &from->memory, error);
    for (size_t i = 0; to && i < from->hold_count; i++) {
        if (!node_hold(to, copy_node(from, from->holds[i], to, copied), error) ||
            !node_store_check(to, error)) {
            node_store_free(to);
            return NULL;
        }
    }
    return to;
}
