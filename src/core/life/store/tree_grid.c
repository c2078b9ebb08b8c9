/* Between trees and bit grids. Positions here are a node's top-left cell, counted from the grid's. */
#include "core/life/store/tree.h"

#include "core/grid/bit_row.h"
#include "core/life/store/node_table.h"

#include <string.h>

enum { READ_LEVEL = 6, READ_SIDE = 1 << READ_LEVEL };

static bool misses(const BitGrid *grid, Int128 x, Int128 y, int32_t level) {
    const Int128 side = (Int128)1 << level;
    return x >= grid->width || y >= grid->height || x + side <= 0 || y + side <= 0;
}

/* A node of READ_LEVEL: a word of each row, and few enough leaves to make in one batch. */
static NodeId read_square(NodeStore *store, const BitGrid *grid, int64_t x, int64_t y) {
    Leaf leaves[16] = {0}; /* by quadrant, and then by quadrant within that */
    for (int64_t line = MAX(0, -y); line < READ_SIDE && y + line < grid->height; line++) {
        const uint64_t cells = bit_row_window(grid, x, (int32_t)(y + line));
        Leaf *west = &leaves[line / 32 * 8 + line / LEAF_SIDE % 2 * 2];
        west[0].rows[line % LEAF_SIDE] = (uint16_t)cells;
        west[1].rows[line % LEAF_SIDE] = (uint16_t)(cells >> 16);
        west[4].rows[line % LEAF_SIDE] = (uint16_t)(cells >> 32);
        west[5].rows[line % LEAF_SIDE] = (uint16_t)(cells >> 48);
    }
    NodeId ids[COUNT_OF(leaves)];
    Children quarters[QUADRANT_COUNT];
    Children children;
    node_from_leaves(store, leaves, COUNT_OF(leaves), ids);
    memcpy(quarters, ids, sizeof quarters);
    node_join_all(store, quarters, QUADRANT_COUNT, children.at);
    return node_join(store, children);
}

static void write_leaf(Leaf leaf, BitGrid *grid, int32_t x, int32_t y) {
    for (int32_t line = MAX(0, -y); line < LEAF_SIDE && y + line < grid->height; line++) {
        bit_row_add(grid, x, y + line, leaf.rows[line]);
    }
}

static NodeId read_node(NodeStore *store, const BitGrid *grid, Int128 x, Int128 y, int32_t level) {
    if (misses(grid, x, y, level)) {
        return NODE_EMPTY;
    }
    if (level == READ_LEVEL) {
        return read_square(store, grid, (int64_t)x, (int64_t)y);
    }
    const int64_t half = (int64_t)1 << (level - 1);
    Children children;
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        children.at[quadrant] =
            read_node(store, grid, x + quadrant % 2 * half, y + quadrant / 2 * half, level - 1);
    }
    return node_join(store, children);
}

static void write_node(const NodeStore *store, NodeId node, BitGrid *grid, Int128 x, Int128 y,
                       int32_t level) {
    if (node == NODE_EMPTY || misses(grid, x, y, level)) {
        return;
    }
    if (level == LEAF_LEVEL) {
        write_leaf(node_leaf(store, node), grid, (int32_t)x, (int32_t)y);
        return;
    }
    const int64_t half = (int64_t)1 << (level - 1);
    const Children children = node_children(store, node);
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        write_node(store, children.at[quadrant], grid, x + quadrant % 2 * half, y + quadrant / 2 * half,
                   level - 1);
    }
}

Tree tree_from_grid(NodeStore *store, const BitGrid *grid, int64_t x, int64_t y) {
    if (grid->width == 0 || grid->height == 0) {
        return TREE_EMPTY;
    }
    const Box box = box_shifted(box_of_size(grid->width, grid->height), x, y);
    Tree tree = tree_cover(store, (Tree){NODE_EMPTY, READ_LEVEL}, box);
    const Box extent = tree_extent(tree);
    tree.root = read_node(store, grid, (Int128)extent.left - x, (Int128)extent.top - y, tree.level);
    return tree_trim(store, tree);
}

void tree_to_grid(const NodeStore *store, Tree tree, int64_t x, int64_t y, BitGrid *grid) {
    if (grid->width > 0 && grid->height > 0) {
        const Box extent = tree_extent(tree);
        memset(grid->words, 0, grid->stride * (size_t)grid->height * sizeof *grid->words);
        write_node(store, tree.root, grid, (Int128)extent.left - x, (Int128)extent.top - y, tree.level);
    }
}

bool tree_copy_to_grid(const NodeStore *store, Tree tree, Box box, BitGrid *grid, Error *error) {
    if (!bit_grid_create(grid, (int32_t)box_width(box), (int32_t)box_height(box), error)) {
        return false;
    }
    tree_to_grid(store, tree, box.left, box.top, grid);
    return true;
}
