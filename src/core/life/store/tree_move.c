/* Finding cells in trees, shifting trees and turning them. */
#include "core/life/store/tree_edit.h"

#include "core/life/store/node_map.h"

/* Cuts squares out of nodes twice their size. At each level the offset is the low bits of (x, y). */
typedef struct Shift {
    NodeStore *store;
    uint64_t x;
    uint64_t y;
    NodeMap known;
} Shift;

static Leaf plane_window(const Shift *shift, const LeafPlanes parts[QUADRANT_COUNT], int32_t plane) {
    Leaf leaf;
    for (size_t y = 0; y < LEAF_SIDE; y++) {
        const size_t row = y + shift->y % LEAF_SIDE;
        const LeafPlanes *pair = &parts[row / LEAF_SIDE * 2];
        const uint32_t west = pair[0].at[plane].rows[row % LEAF_SIDE];
        const uint32_t east = pair[1].at[plane].rows[row % LEAF_SIDE];
        leaf.rows[y] = (uint16_t)((west | east << LEAF_SIDE) >> shift->x % LEAF_SIDE);
    }
    return leaf;
}

static NodeId leaf_window(const Shift *shift, Children four) {
    LeafPlanes parts[QUADRANT_COUNT];
    LeafPlanes window;
    window.count = 1;
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        leaf_read_planes(shift->store, four.at[quadrant], &parts[quadrant]);
        window.count = MAX(window.count, parts[quadrant].count);
    }
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        planes_widen(&parts[quadrant], window.count);
    }
    for (int32_t i = 0; i < window.count; i++) {
        window.at[i] = plane_window(shift, parts, i);
    }
    return leaf_from_planes(shift->store, &window);
}

static NodeId node_window(Shift *shift, Children four, int32_t level);

static NodeId branch_window(Shift *shift, Children four, int32_t level) {
    NodeId sixteen[4][4];
    for (Quadrant outer = 0; outer < QUADRANT_COUNT; outer++) {
        const Children children = node_children(shift->store, four.at[outer]);
        for (Quadrant inner = 0; inner < QUADRANT_COUNT; inner++) {
            sixteen[outer / 2 * 2 + inner / 2][outer % 2 * 2 + inner % 2] = children.at[inner];
        }
    }
    Children children;
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        const size_t x = (shift->x >> (level - 1) & 1) + quadrant % 2;
        const size_t y = (shift->y >> (level - 1) & 1) + quadrant / 2;
        const Children under = {{sixteen[y][x], sixteen[y][x + 1], sixteen[y + 1][x], sixteen[y + 1][x + 1]}};
        children.at[quadrant] = node_window(shift, under, level - 1);
    }
    return node_join(shift->store, children);
}

/* The four nodes and the result are all of `level`. */
static NodeId node_window(Shift *shift, Children four, int32_t level) {
    if (((shift->x | shift->y) & (((uint64_t)1 << level) - 1)) == 0) {
        return four.at[QUADRANT_NW];
    }
    if (level == LEAF_LEVEL) {
        return leaf_window(shift, four);
    }
    const NodeId whole = node_join(shift->store, four);
    Uint128 result = NODE_EMPTY;
    if (whole != NODE_EMPTY && !node_store_failed(shift->store) &&
        !node_map_get(&shift->known, whole, &result)) {
        result = branch_window(shift, four, level);
        node_map_put(&shift->known, shift->store, whole, result);
    }
    return (NodeId)result;
}

/* The node of `level` that holds a cell, which is counted from the root's top-left. */
static NodeId node_holding(const NodeStore *store, Tree tree, Int128 x, Int128 y, int32_t level) {
    if (x < 0 || y < 0 || (x | y) >> tree.level != 0) {
        return NODE_EMPTY;
    }
    for (; tree.level > level; tree.level--) {
        tree.root =
            node_children(store, tree.root).at[(x >> (tree.level - 1) & 1) + 2 * (y >> (tree.level - 1) & 1)];
    }
    return tree.root;
}

uint8_t tree_get(const NodeStore *store, Tree tree, int64_t x, int64_t y) {
    const Int128 column = (Int128)x - tree_extent(tree).left;
    const Int128 row = (Int128)y - tree_extent(tree).top;
    LeafPlanes planes;
    leaf_read_planes(store, node_holding(store, tree, column, row, LEAF_LEVEL), &planes);
    return planes_get(&planes, (int32_t)(column & (LEAF_SIDE - 1)), (int32_t)(row & (LEAF_SIDE - 1)));
}

Tree tree_shift(NodeStore *store, Tree tree, Int128 dx, Int128 dy) {
    const Int128 reach = MAX(MAX(dx, -dx), MAX(dy, -dy)) + ((Int128)1 << (tree.level - 1));
    while (tree.level < TREE_MAX_LEVEL && (Int128)1 << (tree.level - 1) < reach) {
        tree = tree_expand(store, tree);
    }
    const Int128 half = (Int128)1 << (tree.level - 1);
    Shift shift = {.store = store, .x = (uint64_t)-dx, .y = (uint64_t)-dy};
    Children children;
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        Children four;
        for (Quadrant part = 0; part < QUADRANT_COUNT; part++) {
            four.at[part] = node_holding(store, tree, (quadrant % 2 + part % 2) * half - dx,
                                         (quadrant / 2 + part / 2) * half - dy, tree.level - 1);
        }
        children.at[quadrant] = node_window(&shift, four, tree.level - 1);
    }
    node_map_free(&shift.known);
    return tree_trim(store, (Tree){node_join(store, children), tree.level});
}

static Leaf turn_plane(Leaf leaf, Orientation orientation) {
    Leaf turned = {0};
    for (int32_t y = 0; y < LEAF_SIDE; y++) {
        for (uint32_t cells = leaf.rows[y]; cells != 0; cells &= cells - 1) {
            const Cell to =
                orientation_map(orientation, (Cell){__builtin_ctz(cells), y}, LEAF_SIDE, LEAF_SIDE);
            turned.rows[to.y] |= (uint16_t)(1U << to.x);
        }
    }
    return turned;
}

static NodeId turn_leaf(NodeStore *store, NodeId node, Orientation orientation) {
    LeafPlanes planes;
    leaf_read_planes(store, node, &planes);
    for (int32_t i = 0; i < planes.count; i++) {
        planes.at[i] = turn_plane(planes.at[i], orientation);
    }
    return leaf_from_planes(store, &planes);
}

static NodeId turn_node(NodeStore *store, NodeId node, int32_t level, Orientation orientation,
                        NodeMap *known) {
    Uint128 result = NODE_EMPTY;
    if (node == NODE_EMPTY || node_store_failed(store) || node_map_get(known, node, &result)) {
        return (NodeId)result;
    }
    if (level == LEAF_LEVEL) {
        result = turn_leaf(store, node, orientation);
    } else {
        const Children children = node_children(store, node);
        Children turned;
        for (int32_t from = 0; from < QUADRANT_COUNT; from++) {
            const Cell to = orientation_map(orientation, (Cell){from % 2, from / 2}, 2, 2);
            turned.at[to.x + 2 * to.y] = turn_node(store, children.at[from], level - 1, orientation, known);
        }
        result = node_join(store, turned);
    }
    node_map_put(known, store, node, result);
    return (NodeId)result;
}

Tree tree_turn(NodeStore *store, Tree tree, Orientation orientation) {
    NodeMap known = {0};
    tree.root = turn_node(store, tree.root, tree.level, orientation, &known);
    node_map_free(&known);
    return tree;
}

/* The middle of a root lies at (-1/2, 1/2). */
Box tree_box_turn(Box box, Orientation orientation) {
    const OrientationSteps steps = orientation_steps(orientation);
    if (steps.swap_axes) {
        box = (Box){box.top - 1, box.left + 1, box.bottom - 1, box.right + 1};
    }
    if (steps.reverse_x) {
        box = (Box){-1 - box.right, box.top, -1 - box.left, box.bottom};
    }
    if (steps.reverse_y) {
        box = (Box){box.left, 1 - box.bottom, box.right, 1 - box.top};
    }
    return box;
}
