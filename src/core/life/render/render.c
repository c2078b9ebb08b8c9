#include "core/life/render/render.h"

#include "core/life/rule/bounds.h"
#include "core/life/store/node_map.h"
#include "core/life/store/node_table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { DRAWN_BITS = 12, LEAST_COPIED_SIDE = 4 };

typedef uint16_t LeafRows __attribute__((vector_size(sizeof(Leaf))));

/* Where a node has been drawn whole. Regular patterns repeat their nodes, and copying beats descending. */
typedef struct DrawnNode {
    NodeId node;
    const uint8_t *corner;
} DrawnNode;

typedef struct Painter {
    NodeStore *store;
    Viewport viewport;
    uint8_t *shades;
    bool is_ghost;
    NodeMap *lowest;                  /* of each node, the lowest state but 0; NULL unless states are shown */
    float cell_share;                 /* what one cell adds to a block's density */
    uint8_t by_count[LEAF_CELLS + 1]; /* a block's shade by its population, while that is small */
    DrawnNode drawn[1 << DRAWN_BITS];
} Painter;

/* Half of all cells is as dense as Life stays, so that is full. */
static uint8_t shade_of(const Painter *painter, float population) {
    const float density = 2 * population * painter->cell_share;
    const float shade = SHADE_FAINTEST + (SHADE_FULL - SHADE_FAINTEST) * sqrtf(density < 1 ? density : 1);
    return painter->is_ghost ? SHADE_GHOST : (uint8_t)shade;
}

/* Less one, so that 0 comes last. */
static uint8_t state_rank(uint8_t state) {
    return (uint8_t)(state - 1);
}

static uint8_t shade_of_rank(uint8_t rank) {
    return render_state_shade((uint8_t)(rank + 1));
}

static uint8_t lowest_rank(const uint8_t *corner, int32_t side) {
    uint8_t rank = UINT8_MAX;
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            rank = MIN(rank, state_rank(corner[y * LEAF_SIDE + x]));
        }
    }
    return rank;
}

static uint8_t node_rank(const Painter *painter, NodeId node, int32_t level) {
    Uint128 rank = UINT8_MAX;
    if (node == NODE_EMPTY || node_map_get(painter->lowest, node, &rank)) {
        return (uint8_t)rank;
    }
    if (level == LEAF_LEVEL) {
        uint8_t cells[LEAF_CELLS];
        leaf_read_states(painter->store, node, cells, LEAF_SIDE);
        rank = lowest_rank(cells, LEAF_SIDE);
    }
    for (Quadrant quadrant = 0; level > LEAF_LEVEL && rank > 0 && quadrant < QUADRANT_COUNT; quadrant++) {
        const uint8_t part = node_rank(painter, node_children(painter->store, node).at[quadrant], level - 1);
        rank = MIN(rank, part);
    }
    node_map_put(painter->lowest, painter->store, node, rank);
    return (uint8_t)rank;
}

static void shade_states(const Painter *painter, NodeId leaf, uint8_t *corner, size_t stride) {
    const int32_t side = 1 << painter->viewport.level;
    uint8_t cells[LEAF_CELLS];
    leaf_read_states(painter->store, leaf, cells, LEAF_SIDE);
    for (int32_t y = 0; y < LEAF_SIDE; y += side, corner += stride) {
        for (int32_t x = 0; x < LEAF_SIDE >> painter->viewport.level; x++) {
            corner[x] = shade_of_rank(lowest_rank(&cells[y * LEAF_SIDE + x * side], side));
        }
    }
}

static uint8_t block_shade(const Painter *painter, NodeId node, int32_t level) {
    if (painter->lowest) {
        return shade_of_rank(node_rank(painter, node, level));
    }
    const uint64_t known = level > LEAF_LEVEL ? painter->store->slots[node].branch.population : 0;
    const Uint128 population = known > 0 ? known : node_population(painter->store, node, level);
    if (population <= LEAF_CELLS) {
        return painter->by_count[population];
    }
    return shade_of(painter, population <= INT64_MAX ? (float)(int64_t)population : (float)population);
}

/* Counts the cells of every block at once. `level` is a constant wherever this is inlined, so the loops
 * unroll. */
__attribute__((always_inline)) static inline void
shade_leaf_at(int32_t level, const uint8_t by_count[], const Leaf *leaf, uint8_t *corner, size_t stride) {
    static const uint16_t ALTERNATE[LEAF_LEVEL] = {0x5555, 0x3333, 0x0F0F, 0x00FF};
    const int32_t side = 1 << level;
    const int32_t blocks = LEAF_SIDE / side;
    LeafRows sums;
    memcpy(&sums, leaf, sizeof sums);
#pragma GCC unroll 4
    for (int32_t i = 0; i < level; i++) {
        sums = (sums & ALTERNATE[i]) + (sums >> (1U << i) & ALTERNATE[i]);
    }
    /* Every other block of a row is taken apart, which leaves each sum room to grow. */
    const LeafRows even = sums & ALTERNATE[level];
    const LeafRows odd = sums >> side & ALTERNATE[level];
    for (int32_t top = 0; top < LEAF_SIDE; top += side, corner += stride) {
        uint32_t counts[2] = {0};
#pragma GCC unroll 8
        for (int32_t y = 0; y < side; y++) {
            counts[0] += even[top + y];
            counts[1] += odd[top + y];
        }
#pragma GCC unroll 16
        for (int32_t x = 0; x < blocks; x++) {
            corner[x] = by_count[counts[x % 2] >> x / 2 * 2 * side & ((1U << 2 * side) - 1)];
        }
    }
}

static void shade_leaf(const Painter *painter, NodeId node, uint8_t *corner, size_t stride) {
    if (painter->lowest) {
        shade_states(painter, node, corner, stride);
        return;
    }
    const Leaf *leaf = node_occupied(painter->store, node);
    switch (painter->viewport.level) {
    case 0: shade_leaf_at(0, painter->by_count, leaf, corner, stride); break;
    case 1: shade_leaf_at(1, painter->by_count, leaf, corner, stride); break;
    case 2: shade_leaf_at(2, painter->by_count, leaf, corner, stride); break;
    default: shade_leaf_at(3, painter->by_count, leaf, corner, stride); break;
    }
}

/* Copies the node from where it was drawn before, or else notes that it is about to be drawn here. */
static bool copy_if_drawn(Painter *painter, NodeId node, uint8_t *corner, size_t side) {
    const size_t stride = (size_t)painter->viewport.width;
    DrawnNode *known = &painter->drawn[node * 0x9E3779B1U >> (32 - DRAWN_BITS)];
    if (known->node != node) {
        *known = (DrawnNode){node, corner};
        return false;
    }
    for (size_t y = 0; y < side; y++) {
        for (size_t x = 0; x < side; x += LEAST_COPIED_SIDE) {
            memcpy(corner + y * stride + x, known->corner + y * stride + x, LEAST_COPIED_SIDE);
        }
    }
    return true;
}

/* For a node that lies wholly in view. */
static void paint_whole(Painter *painter, NodeId node, int32_t level, uint8_t *corner) {
    const size_t side = (size_t)1 << (level - painter->viewport.level);
    const size_t stride = (size_t)painter->viewport.width;
    if (side == 1) {
        *corner = block_shade(painter, node, level);
    } else if (level == LEAF_LEVEL) {
        shade_leaf(painter, node, corner, stride);
    } else if (side < LEAST_COPIED_SIDE || !copy_if_drawn(painter, node, corner, side)) {
        const Children children = painter->store->slots[node].branch.children;
        for (size_t i = 0; i < QUADRANT_COUNT; i++) {
            __builtin_prefetch(&painter->store->slots[children.at[i]]);
        }
        for (size_t i = 0; i < QUADRANT_COUNT; i++) {
            if (children.at[i] != NODE_EMPTY) {
                paint_whole(painter, children.at[i], level - 1,
                            corner + (i % 2 + i / 2 * stride) * (side / 2));
            }
        }
    }
}

/* Adds to what is there, as far as it is in view. */
static void overlay_leaf(const Painter *painter, NodeId node, int32_t left, int32_t top) {
    const Viewport view = painter->viewport;
    const int32_t side = LEAF_SIDE >> view.level;
    uint8_t block[LEAF_CELLS];
    shade_leaf(painter, node, block, LEAF_SIDE);
    for (int32_t y = MAX(-top, 0); y < MIN(side, view.height - top); y++) {
        uint8_t *row = painter->shades + (size_t)(top + y) * (size_t)view.width;
        for (int32_t x = MAX(-left, 0); x < MIN(side, view.width - left); x++) {
            row[left + x] = MAX(row[left + x], block[y * LEAF_SIDE + x]);
        }
    }
}

/* (left, top) is in blocks, from the viewport's corner. */
static void paint_node(Painter *painter, NodeId node, int32_t level, Int128 left, Int128 top) {
    const Viewport *view = &painter->viewport;
    const Int128 side = (Int128)1 << (level - view->level);
    if (node == NODE_EMPTY || left >= view->width || top >= view->height || left + side <= 0 ||
        top + side <= 0) {
        return;
    }
    const bool whole = left >= 0 && top >= 0 && left + side <= view->width && top + side <= view->height;
    if (side == 1 || (whole && !painter->is_ghost)) {
        paint_whole(painter, node, level, painter->shades + top * view->width + left);
    } else if (level == LEAF_LEVEL) {
        overlay_leaf(painter, node, (int32_t)left, (int32_t)top);
    } else {
        const Children children = node_children(painter->store, node);
        for (int32_t i = 0; i < QUADRANT_COUNT; i++) {
            paint_node(painter, children.at[i], level - 1, left + (i % 2 ? side >> 1 : 0),
                       top + (i / 2 ? side >> 1 : 0));
        }
    }
}

static void paint_tree(Painter *painter, Tree tree, int64_t dx, int64_t dy) {
    const Viewport *view = &painter->viewport;
    painter->cell_share = ldexpf(1, -2 * view->level);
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
    memset(shades, SHADE_EMPTY, viewport_block_count(viewport));
    paint_tree(&(Painter){.store = store, .viewport = viewport, .shades = shades}, tree, 0, 0);
}

void render_states(NodeStore *store, Tree tree, Viewport viewport, uint8_t shades[]) {
    NodeMap lowest = {0};
    memset(shades, SHADE_EMPTY, viewport_block_count(viewport));
    paint_tree(&(Painter){.store = store, .viewport = viewport, .shades = shades, .lowest = &lowest}, tree, 0,
               0);
    node_map_free(&lowest);
}

void render_ghost(NodeStore *store, Tree tree, int64_t dx, int64_t dy, Viewport viewport, uint8_t shades[]) {
    paint_tree(&(Painter){.store = store, .viewport = viewport, .shades = shades, .is_ghost = true}, tree, dx,
               dy);
}

static void add_joined_cell(const NodeStore *store, const UniverseState *state, Box area, int64_t x,
                            int64_t y, BitGrid *cells) {
    int64_t from_x = x;
    int64_t from_y = y;
    if (box_contains(area, box_of_cell(x, y)) && topology_resolve(&state->rule.topology, &from_x, &from_y)) {
        bit_grid_set(cells, (int32_t)(x - area.left), (int32_t)(y - area.top),
                     tree_get(store, state->tree, from_x, from_y));
    }
}

/* Fills in what the cells just outside a bounded grid stand for. */
static void add_rim(const NodeStore *store, const UniverseState *state, Box area, BitGrid *cells) {
    const Box rim = box_grown(bounds_of(&state->rule.topology), 1);
    const Box seen = box_overlap(rim, area);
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
    const Box area = box_grown(viewport_blocks(viewport), 1);
    BitGrid cells;
    if (!tree_copy_to_grid(store, state->tree, area, &cells, error)) {
        return false;
    }
    add_rim(store, state, area, &cells);
    const FateTable table = fate_table(&state->rule, state->generation);
    paint_fates(&cells, &table, shades);
    bit_grid_free(&cells);
    return true;
}

bool render_picture(NodeStore *store, Tree tree, Viewport viewport, int32_t zoom, BitGrid *picture,
                    Error *error) {
    uint8_t *shades = malloc(viewport_block_count(viewport) + 1);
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
