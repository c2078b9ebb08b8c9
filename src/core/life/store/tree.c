#include "core/life/store/tree.h"

static Quadrant opposite(Quadrant quadrant) {
    return QUADRANT_SE - quadrant;
}

Tree tree_expand(NodeStore *store, Tree tree) {
    const Children children = node_children(store, tree.root);
    Children wider;
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        Children corner = {0};
        corner.at[opposite(quadrant)] = children.at[quadrant];
        wider.at[quadrant] = node_join(store, corner);
    }
    return (Tree){node_join(store, wider), tree.level + 1};
}

Tree tree_cover(NodeStore *store, Tree tree, Box box) {
    while (tree.level < TREE_MAX_LEVEL && !box_contains(tree_extent(tree), box)) {
        tree = tree_expand(store, tree);
    }
    return tree;
}

/* Finds the four grandchildren that meet in the middle; false if any of the other twelve holds a cell. */
static bool lies_in_centre(const NodeStore *store, Children children, Children *centre) {
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        const Children inner = node_children(store, children.at[quadrant]);
        for (Quadrant part = 0; part < QUADRANT_COUNT; part++) {
            if (part != opposite(quadrant) && inner.at[part] != NODE_EMPTY) {
                return false;
            }
        }
        centre->at[quadrant] = inner.at[opposite(quadrant)];
    }
    return true;
}

Tree tree_trim(NodeStore *store, Tree tree) {
    Children children = node_children(store, tree.root);
    Children centre;
    while (tree.level > TREE_MIN_LEVEL && lies_in_centre(store, children, &centre)) {
        children = centre;
        tree.level--;
    }
    return (Tree){node_join(store, children), tree.level};
}

/* Moves to the front the leaves that lie before `middle` on an axis, and counts them. Leaves come in runs of
 * neighbours, so the branches are easy to predict. */
static size_t partition(PlacedLeaf leaves[], size_t count, bool by_row, int64_t middle) {
    size_t before = 0;
    for (size_t end = count; before < end;) {
        if ((by_row ? leaves[before].row : leaves[before].column) < middle) {
            before++;
        } else if ((by_row ? leaves[--end].row : leaves[--end].column) < middle) {
            const PlacedLeaf leaf = leaves[end];
            leaves[end] = leaves[before];
            leaves[before++] = leaf;
        }
    }
    return before;
}

/* `node` is `side` leaves wide, and its first leaf is at (column, row). */
static NodeId replace_leaves(NodeStore *store, NodeId node, int64_t column, int64_t row, int64_t side,
                             PlacedLeaf leaves[], size_t count) {
    if (count == 0) {
        return node;
    }
    Children children = node_children(store, node);
    if (side == 2) {
        for (size_t i = 0; i < count; i++) {
            children.at[(leaves[i].row - row) * 2 + (leaves[i].column - column)] = leaves[i].leaf;
        }
        return node_join(store, children);
    }
    const int64_t half = side / 2;
    const size_t north = partition(leaves, count, true, row + half);
    const size_t starts[] = {0, partition(leaves, north, false, column + half), north,
                             north + partition(leaves + north, count - north, false, column + half), count};
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        children.at[quadrant] = replace_leaves(store, children.at[quadrant], column + quadrant % 2 * half,
                                               row + quadrant / 2 * half, half, leaves + starts[quadrant],
                                               starts[quadrant + 1] - starts[quadrant]);
    }
    return node_join(store, children);
}

Tree tree_with_leaves(NodeStore *store, Tree tree, PlacedLeaf leaves[], size_t count) {
    int64_t farthest = 0;
    for (size_t i = 0; i < count; i++) {
        farthest = MAX(farthest, MAX(MAX(leaves[i].column, -1 - leaves[i].column),
                                     MAX(leaves[i].row, -1 - leaves[i].row)));
    }
    tree = tree_cover(store, tree, (Box){.right = farthest * LEAF_SIDE});
    const int64_t side = (int64_t)1 << (tree.level - LEAF_LEVEL);
    tree.root = replace_leaves(store, tree.root, -side / 2, -side / 2, side, leaves, count);
    return tree_trim(store, tree);
}

bool tree_keep(NodeStore *store, Tree *place, Tree tree, Error *error) {
    if (!node_store_check(store, error) || !node_hold(store, tree.root, error)) {
        return false;
    }
    node_release(store, place->root);
    *place = tree;
    return true;
}

NodeId tree_leaf(const NodeStore *store, Tree tree, int64_t column, int64_t row) {
    const int32_t height = tree.level - LEAF_LEVEL;
    const uint64_t x = (uint64_t)(column + ((int64_t)1 << (height - 1)));
    const uint64_t y = (uint64_t)(row + ((int64_t)1 << (height - 1)));
    NodeId node = (x | y) >> height == 0 ? tree.root : NODE_EMPTY;
    for (int32_t bit = height - 1; bit >= 0 && node != NODE_EMPTY; bit--) {
        node = node_children(store, node).at[(x >> bit & 1) + 2 * (y >> bit & 1)];
    }
    return node;
}

void tree_update_begin(TreeUpdate *update, NodeStore *store, Tree tree) {
    update->store = store;
    update->tree = tree;
    update->count = 0;
}

void tree_update_put(TreeUpdate *update, PlacedLeaf leaf) {
    if (update->count == COUNT_OF(update->leaves)) {
        tree_update_begin(update, update->store, tree_update_end(update));
    }
    update->leaves[update->count++] = leaf;
}

Tree tree_update_end(TreeUpdate *update) {
    return tree_with_leaves(update->store, update->tree, update->leaves, update->count);
}

typedef struct Visit {
    const NodeStore *store;
    Box box;
    LeafVisitor *visit;
    void *context;
} Visit;

static void visit_node(const Visit *walk, NodeId node, int32_t level, int64_t x, int64_t y) {
    const int64_t half = (int64_t)1 << (level - 1);
    if (node == NODE_EMPTY ||
        box_is_empty(box_overlap(walk->box, (Box){x, y, x + half + (half - 1), y + half + (half - 1)}))) {
        return;
    }
    if (level == LEAF_LEVEL) {
        walk->visit(walk->context, node, x, y);
        return;
    }
    const Children children = node_children(walk->store, node);
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        visit_node(walk, children.at[quadrant], level - 1, x + quadrant % 2 * half, y + quadrant / 2 * half);
    }
}

void tree_visit_leaves(const NodeStore *store, Tree tree, Box box, LeafVisitor *visit, void *context) {
    const Box extent = tree_extent(tree);
    visit_node(&(Visit){store, box, visit, context}, tree.root, tree.level, extent.left, extent.top);
}
