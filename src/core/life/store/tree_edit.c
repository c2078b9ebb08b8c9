/* Cutting trees and joining them. */
#include "core/life/store/tree_edit.h"

#include "core/life/store/node_map.h"

#include <string.h>

typedef struct Cut {
    NodeStore *store;
    Box box;
    bool keep_inside;
    /* By the set of edges that cross a node. An edge crosses all nodes of a level at the same offset. */
    NodeMap known[16];
} Cut;

static NodeId cut_leaf(const Cut *cut, NodeId node, Box square) {
    const Box inside = box_overlap(cut->box, square);
    const uint32_t columns = (2U << (inside.right - square.left)) - (1U << (inside.left - square.left));
    LeafPlanes planes;
    leaf_read_planes(cut->store, node, &planes);
    for (int32_t y = 0; y < LEAF_SIDE; y++) {
        const uint32_t mask = y >= inside.top - square.top && y <= inside.bottom - square.top ? columns : 0;
        for (int32_t i = 0; i < planes.count; i++) {
            planes.at[i].rows[y] &= (uint16_t)(cut->keep_inside ? mask : ~mask);
        }
    }
    return leaf_from_planes(cut->store, &planes);
}

static Box quarter(Box square, Quadrant quadrant, int32_t level) {
    const int64_t half = (int64_t)1 << (level - 1);
    const int64_t left = square.left + quadrant % 2 * half;
    const int64_t top = square.top + quadrant / 2 * half;
    return (Box){left, top, left + (half - 1), top + (half - 1)};
}

static NodeId cut_node(Cut *cut, NodeId node, Box square, int32_t level) {
    const Box box = cut->box;
    if (node == NODE_EMPTY || box_is_empty(box_overlap(box, square))) {
        return cut->keep_inside ? NODE_EMPTY : node;
    }
    const int32_t edges = (box.left > square.left) | (box.top > square.top) << 1 |
                          (box.right < square.right) << 2 | (box.bottom < square.bottom) << 3;
    if (edges == 0) {
        return cut->keep_inside ? node : NODE_EMPTY;
    }
    if (level == LEAF_LEVEL) {
        return cut_leaf(cut, node, square);
    }
    Uint128 result = NODE_EMPTY;
    if (!node_store_failed(cut->store) && !node_map_get(&cut->known[edges], node, &result)) {
        Children children = node_children(cut->store, node);
        for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
            children.at[quadrant] =
                cut_node(cut, children.at[quadrant], quarter(square, quadrant, level), level - 1);
        }
        result = node_join(cut->store, children);
        node_map_put(&cut->known[edges], cut->store, node, result);
    }
    return (NodeId)result;
}

static Tree cut_tree(NodeStore *store, Tree tree, Box box, bool keep_inside) {
    Cut cut = {.store = store, .box = box, .keep_inside = keep_inside};
    tree.root = cut_node(&cut, tree.root, tree_extent(tree), tree.level);
    for (size_t i = 0; i < COUNT_OF(cut.known); i++) {
        node_map_free(&cut.known[i]);
    }
    return tree_trim(store, tree);
}

Tree tree_crop(NodeStore *store, Tree tree, Box box) {
    return cut_tree(store, tree, box, true);
}

Tree tree_erase(NodeStore *store, Tree tree, Box box) {
    return cut_tree(store, tree, box, false);
}

Tree tree_solid(NodeStore *store, Box box, uint8_t state) {
    uint8_t row[LEAF_SIDE];
    memset(row, state, sizeof row);
    Tree tree = {leaf_from_states(store, row, 0), LEAF_LEVEL};
    for (const int32_t level = tree_cover(store, TREE_EMPTY, box).level; tree.level < level; tree.level++) {
        tree.root = node_join(store, (Children){{tree.root, tree.root, tree.root, tree.root}});
    }
    return tree_crop(store, tree, box);
}

static NodeId unite_leaves(NodeStore *store, NodeId one, NodeId other) {
    const Leaf covered = node_leaf(store, other);
    LeafPlanes planes;
    LeafPlanes added;
    leaf_read_planes(store, one, &planes);
    leaf_read_planes(store, other, &added);
    planes_widen(&planes, added.count);
    planes_widen(&added, planes.count);
    for (int32_t i = 0; i < planes.count; i++) {
        for (int32_t y = 0; y < LEAF_SIDE; y++) {
            planes.at[i].rows[y] =
                (uint16_t)((planes.at[i].rows[y] & ~covered.rows[y]) | added.at[i].rows[y]);
        }
    }
    return leaf_from_planes(store, &planes);
}

static NodeId unite(NodeStore *store, NodeId one, NodeId other, int32_t level, NodeMap *known) {
    if (one == NODE_EMPTY || other == NODE_EMPTY || one == other) {
        return one == NODE_EMPTY ? other : one;
    }
    if (level == LEAF_LEVEL) {
        return unite_leaves(store, one, other);
    }
    /* A branch that holds the two gives the pair a single id. */
    const NodeId pair = node_join(store, (Children){{one, other}});
    Uint128 result = NODE_EMPTY;
    if (!node_store_failed(store) && !node_map_get(known, pair, &result)) {
        Children children = node_children(store, one);
        const Children added = node_children(store, other);
        for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
            children.at[quadrant] = unite(store, children.at[quadrant], added.at[quadrant], level - 1, known);
        }
        result = node_join(store, children);
        node_map_put(known, store, pair, result);
    }
    return (NodeId)result;
}

Tree tree_union(NodeStore *store, Tree one, Tree other) {
    one = tree_cover(store, one, tree_extent(other));
    other = tree_cover(store, other, tree_extent(one));
    NodeMap known = {0};
    one.root = unite(store, one.root, other.root, one.level, &known);
    node_map_free(&known);
    return tree_trim(store, one);
}

typedef struct Mapping {
    NodeStore *store;
    LeafMapper *mapper;
    void *context;
    NodeMap known;
} Mapping;

static NodeId map_node(Mapping *mapping, NodeId node, NodeId before, NodeId after, int32_t level) {
    if (node == before) {
        return after;
    }
    NodeStore *store = mapping->store;
    Uint128 result = NODE_EMPTY;
    if (node == NODE_EMPTY || node_store_failed(store) || node_map_get(&mapping->known, node, &result)) {
        return (NodeId)result;
    }
    if (level == LEAF_LEVEL) {
        result = mapping->mapper(store, node, mapping->context);
    } else {
        Children children = node_children(store, node);
        const Children known[] = {node_children(store, before), node_children(store, after)};
        for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
            children.at[quadrant] = map_node(mapping, children.at[quadrant], known[0].at[quadrant],
                                             known[1].at[quadrant], level - 1);
        }
        result = node_join(store, children);
    }
    node_map_put(&mapping->known, store, node, result);
    return (NodeId)result;
}

Tree tree_map_changes(NodeStore *store, Tree tree, Tree before, Tree after, LeafMapper *mapper,
                      void *context) {
    Mapping mapping = {store, mapper, context, {0}};
    while (tree.level < before.level) {
        tree = tree_expand(store, tree);
    }
    while (before.level < tree.level) {
        before = tree_expand(store, before);
        after = tree_expand(store, after);
    }
    tree.root = map_node(&mapping, tree.root, before.root, after.root, tree.level);
    node_map_free(&mapping.known);
    return tree_trim(store, tree);
}

Tree tree_map_leaves(NodeStore *store, Tree tree, LeafMapper *mapper, void *context) {
    const Tree nothing = {NODE_EMPTY, tree.level};
    return tree_map_changes(store, tree, nothing, nothing, mapper, context);
}

static NodeId map_states(NodeStore *store, NodeId leaf, void *context) {
    const uint8_t *states = *(const uint8_t **)context;
    uint8_t cells[LEAF_CELLS];
    leaf_read_states(store, leaf, cells, LEAF_SIDE);
    for (size_t i = 0; i < LEAF_CELLS; i++) {
        cells[i] = states[cells[i]];
    }
    return leaf_from_states(store, cells, LEAF_SIDE);
}

Tree tree_map_states(NodeStore *store, Tree tree, const uint8_t states[MOST_STATES]) {
    return tree_map_leaves(store, tree, map_states, (void *)&states);
}

static NodeId keep_odd(NodeStore *store, NodeId leaf, void *context) {
    (void)context;
    return leaf_plane(store, leaf, 0);
}

Tree tree_odd_cells(NodeStore *store, Tree tree) {
    return tree_map_leaves(store, tree, keep_odd, NULL);
}
