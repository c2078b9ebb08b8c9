#include "core/life/engine/drivers/roll.h"

#include "core/life/rule/bounds.h"
#include "core/life/store/tree_edit.h"

/* On a shorter axis, a window would be little smaller than the grid. */
enum { SHORTEST_SIDE = 512 };

/* About half the side, in whole leaves, if no cell lies in `middle`. */
static int64_t roll_along(NodeStore *store, Tree tree, int32_t side, Box middle) {
    const bool gains = side >= SHORTEST_SIDE && tree_crop(store, tree, middle).root == NODE_EMPTY;
    return gains ? side / 2 / LEAF_SIDE * LEAF_SIDE : 0;
}

GridCell roll_choose(NodeStore *store, Tree tree, const Topology *topology) {
    if (topology->kind != TOPOLOGY_TORUS || topology->shift_x != 0 || topology->shift_y != 0) {
        return (GridCell){0};
    }
    const Box grid = bounds_of(topology);
    const int64_t x = topology->width / 4;
    const int64_t y = topology->height / 4;
    return (GridCell){roll_along(store, tree, topology->width, (Box){-x, grid.top, x, grid.bottom}),
                      roll_along(store, tree, topology->height, (Box){grid.left, -y, grid.right, y})};
}

/* Along one axis. What `step` takes out of the grid goes by `wrap` instead. */
static Tree roll_once(NodeStore *store, Tree tree, Box grid, GridCell step, GridCell wrap) {
    tree = tree_crop(store, tree, grid);
    return tree_union(store, tree_crop(store, tree_shift(store, tree, step.x, step.y), grid),
                      tree_crop(store, tree_shift(store, tree, wrap.x, wrap.y), grid));
}

static int64_t other_way(int64_t roll, int32_t side) {
    return roll > 0 ? roll - side : roll + side;
}

Tree roll_tree(NodeStore *store, Tree tree, const Topology *topology, GridCell roll) {
    const Box grid = bounds_of(topology);
    if (roll.x != 0) {
        tree = roll_once(store, tree, grid, (GridCell){roll.x, 0},
                         (GridCell){other_way(roll.x, topology->width), 0});
    }
    if (roll.y != 0) {
        tree = roll_once(store, tree, grid, (GridCell){0, roll.y},
                         (GridCell){0, other_way(roll.y, topology->height)});
    }
    return tree;
}
