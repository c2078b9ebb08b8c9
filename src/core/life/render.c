#include "core/life/render.h"

#include "core/life/bounds.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { STAMP_BITS = 12, LEAST_STAMP = 4, LEAF_CELLS = LEAF_SIDE * LEAF_SIDE };

/* Where a node has been drawn whole. Regular patterns repeat their nodes, and copying beats descending. */
typedef struct Stamp {
    NodeId node;
    uint32_t offset;
} Stamp;

typedef struct Painter {
    NodeStore *store;
    Viewport viewport;
    uint8_t *shades;
    bool ghostly;
    uint8_t by_count[LEAF_CELLS + 1]; /* a block's shade by its population, up to the level of leaves */
    Stamp stamps[1 << STAMP_BITS];
} Painter;

/* Half of all cells is as dense as Life stays, so that is full. */
static uint8_t shade_of(const Painter *painter, float population) {
    const float density = ldexpf(population, 1 - 2 * painter->viewport.level);
    const float shade = SHADE_FAINTEST + (SHADE_FULL - SHADE_FAINTEST) * sqrtf(density < 1 ? density : 1);
    return painter->ghostly ? SHADE_GHOST : (uint8_t)shade;
}

/* A byte for each cell of a row, which counts the 2^level cells from that one on. */
static Uint128 row_sums(uint32_t row, int32_t level) {
    Uint128 sums = 0;
    for (int32_t i = 0; i < 2; i++) {
        const uint64_t bits =
            ((row >> 8 * i & 0xFF) * 0x0101010101010101 & 0x8040201008040201) + 0x7F7F7F7F7F7F7F7F;
        uint64_t lanes = bits >> 7 & 0x0101010101010101;
        for (int32_t width = 8; width < 8 << level; width *= 2) {
            lanes += lanes >> width;
        }
        sums |= (Uint128)lanes << 64 * i;
    }
    return sums;
}

static void paint_leaf(const Painter *painter, NodeId node, int32_t left, int32_t top) {
    const Viewport view = painter->viewport;
    const Leaf leaf = node_leaf(painter->store, node);
    const int32_t side = LEAF_SIDE >> view.level;
    const int32_t first = MAX(-left, 0);
    const int32_t end = MIN(side, view.width - left);
    for (int32_t y = MAX(-top, 0); y < MIN(side, view.height - top); y++) {
        Uint128 sums = 0;
        for (int32_t row = y << view.level; row < (y + 1) << view.level; row++) {
            sums += row_sums(leaf.rows[row], view.level);
        }
        uint8_t *shades = painter->shades + (size_t)(top + y) * (size_t)view.width;
        for (int32_t x = first; sums != 0 && x < end; x++) {
            const uint8_t shade = painter->by_count[(uint8_t)(sums >> (8 * x << view.level))];
            shades[left + x] = MAX(shades[left + x], shade);
        }
    }
}

/* Copies the node from where it was drawn before, or else notes that it is about to be drawn here. */
static bool stamp(Painter *painter, NodeId node, int32_t left, int32_t top, size_t side) {
    const size_t width = (size_t)painter->viewport.width;
    const size_t offset = (size_t)top * width + (size_t)left;
    Stamp *known = &painter->stamps[node * 0x9E3779B1U >> (32 - STAMP_BITS)];
    if (known->node != node) {
        *known = (Stamp){node, (uint32_t)offset};
        return false;
    }
    for (size_t y = 0; y < side; y++) {
        memcpy(painter->shades + offset + y * width, painter->shades + known->offset + y * width, side);
    }
    return true;
}

/* (left, top) is in blocks, from the viewport's corner. */
static void paint_node(Painter *painter, NodeId node, int32_t level, Int128 left, Int128 top) {
    const Viewport *view = &painter->viewport;
    const Int128 side = (Int128)1 << (level - view->level);
    if (node == NODE_EMPTY || left >= view->width || top >= view->height || left + side <= 0 ||
        top + side <= 0) {
        return;
    }
    if (side == 1) {
        const Uint128 population = node_population(painter->store, node, level);
        painter->shades[top * view->width + left] =
            level == LEAF_LEVEL ? painter->by_count[population] : shade_of(painter, (float)population);
        return;
    }
    const bool whole = left >= 0 && top >= 0 && left + side <= view->width && top + side <= view->height;
    if (whole && side >= LEAST_STAMP && !painter->ghostly &&
        stamp(painter, node, (int32_t)left, (int32_t)top, (size_t)side)) {
        return;
    }
    if (level == LEAF_LEVEL) {
        paint_leaf(painter, node, (int32_t)left, (int32_t)top);
        return;
    }
    const Children children = node_children(painter->store, node);
    for (int32_t i = 0; i < QUADRANT_COUNT; i++) {
        paint_node(painter, children.at[i], level - 1, left + (i % 2 ? side >> 1 : 0),
                   top + (i / 2 ? side >> 1 : 0));
    }
}

static void paint_tree(Painter *painter, Tree tree, int64_t dx, int64_t dy) {
    const Viewport *view = &painter->viewport;
    for (int32_t count = 1; count <= LEAF_CELLS; count++) {
        painter->by_count[count] = shade_of(painter, (float)count);
    }
    while (tree.level <= view->level) {
        tree = tree_expand(painter->store, tree);
    }
    const Int128 corner = -((Int128)1 << (tree.level - 1));
    paint_node(painter, tree.root, tree.level, ((corner + dx) >> view->level) - view->x,
               ((corner + 1 + dy) >> view->level) - view->y);
}

void render_cells(NodeStore *store, Tree tree, Viewport viewport, uint8_t shades[]) {
    memset(shades, SHADE_EMPTY, (size_t)viewport.width * (size_t)viewport.height);
    paint_tree(&(Painter){.store = store, .viewport = viewport, .shades = shades}, tree, 0, 0);
}

void render_ghost(NodeStore *store, Tree tree, int64_t dx, int64_t dy, Viewport viewport, uint8_t shades[]) {
    paint_tree(&(Painter){.store = store, .viewport = viewport, .shades = shades, .ghostly = true}, tree, dx,
               dy);
}

static void add_joined_cell(const NodeStore *store, const UniverseState *state, TreeBox area, int64_t x,
                            int64_t y, BitGrid *cells) {
    int64_t from_x = x;
    int64_t from_y = y;
    if (tree_box_contains(area, tree_box_of_cell(x, y)) &&
        topology_resolve(&state->rule.topology, &from_x, &from_y)) {
        bit_grid_set(cells, (int32_t)(x - area.left), (int32_t)(y - area.top),
                     tree_get(store, state->tree, from_x, from_y));
    }
}

/* Fills in what the cells just outside a bounded grid stand for. */
static void add_rim(const NodeStore *store, const UniverseState *state, TreeBox area, BitGrid *cells) {
    const TreeBox grid = bounds_of(&state->rule.topology);
    const TreeBox rim = {grid.left - 1, grid.top - 1, grid.right + 1, grid.bottom + 1};
    const TreeBox seen = tree_box_overlap(rim, area);
    for (int64_t x = seen.left; x <= seen.right; x++) {
        add_joined_cell(store, state, area, x, rim.top, cells);
        add_joined_cell(store, state, area, x, rim.bottom, cells);
    }
    for (int64_t y = seen.top; y <= seen.bottom; y++) {
        add_joined_cell(store, state, area, rim.left, y, cells);
        add_joined_cell(store, state, area, rim.right, y, cells);
    }
}

static void paint_fates(const BitGrid *cells, const FateTable *table, uint8_t *shades) {
    for (int32_t y = 1; y + 1 < cells->height; y++) {
        uint32_t arrangement = 0;
        for (int32_t x = 0; x < cells->width; x++) {
            arrangement = (arrangement << 1 & 0666) | (uint32_t)bit_grid_get(cells, x, y - 1) << 6 |
                          (uint32_t)bit_grid_get(cells, x, y) << 3 | bit_grid_get(cells, x, y + 1);
            const uint8_t fate = table->fates[arrangement];
            if (x >= 2) {
                *shades++ = fate == FATE_STAYS_EMPTY ? SHADE_EMPTY : SHADE_FATES + fate;
            }
        }
    }
}

bool render_fates(const NodeStore *store, const UniverseState *state, Viewport viewport, uint8_t shades[],
                  Error *error) {
    const TreeBox area = {viewport.x - 1, viewport.y - 1, viewport.x + viewport.width,
                          viewport.y + viewport.height};
    BitGrid cells;
    if (!bit_grid_create(&cells, viewport.width + 2, viewport.height + 2, error)) {
        return false;
    }
    tree_to_grid(store, state->tree, area.left, area.top, &cells);
    add_rim(store, state, area, &cells);
    const FateTable table = fate_table(&state->rule, state->generation);
    paint_fates(&cells, &table, shades);
    bit_grid_free(&cells);
    return true;
}

bool render_picture(NodeStore *store, Tree tree, Viewport viewport, int32_t zoom, BitGrid *picture,
                    Error *error) {
    uint8_t *shades = malloc((size_t)viewport.width * (size_t)viewport.height + 1);
    if (!shades) {
        return error_out_of_memory(error);
    }
    render_cells(store, tree, viewport, shades);
    const bool done = node_store_check(store, error) &&
                      bit_grid_create(picture, viewport.width * zoom, viewport.height * zoom, error);
    for (int32_t y = 0; done && y < picture->height; y++) {
        const uint8_t *row = shades + (size_t)(y / zoom) * (size_t)viewport.width;
        for (int32_t x = 0; x < picture->width; x++) {
            bit_grid_set(picture, x, y, row[x / zoom] != SHADE_EMPTY);
        }
    }
    free(shades);
    return done;
}
