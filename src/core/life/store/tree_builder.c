#include "core/life/store/tree_builder.h"

#include <stdlib.h>

enum {
    INDEX_BITS = 15,
    MOST_LEAVES = 1 << (INDEX_BITS - 1),
    LONG_RUN = 1 << 12, /* from here on, a solid tree is cheaper than its leaves */
};

struct TreeBuilder {
    NodeStore *store;
    Tree tree; /* held */
    size_t count;
    uint16_t index[1 << INDEX_BITS]; /* open addressing; a leaf's number plus one */
    PlacedLeaf places[MOST_LEAVES];
    Leaf leaves[MOST_LEAVES]; /* plane 0 */
    LeafPlanes *higher;       /* the other planes of each; NULL until a cell is above state 1 */
};

TreeBuilder *tree_builder_create(NodeStore *store, Error *error) {
    TreeBuilder *builder = calloc(1, sizeof *builder);
    if (!builder) {
        error_out_of_memory(error);
        return NULL;
    }
    builder->store = store;
    builder->tree = TREE_EMPTY;
    return builder;
}

void tree_builder_free(TreeBuilder *builder) {
    if (builder) {
        node_release(builder->store, builder->tree.root);
        free(builder->higher);
        free(builder);
    }
}

static bool merge(TreeBuilder *builder, Tree added, Error *error) {
    const Tree tree = tree_union(builder->store, builder->tree, added);
    if (!tree_keep(builder->store, &builder->tree, tree, error)) {
        return false;
    }
    node_store_collect_if_full(builder->store);
    return true;
}

static NodeId take_leaf(TreeBuilder *builder, size_t number) {
    LeafPlanes *planes = builder->higher ? &builder->higher[number] : NULL;
    if (!planes || planes->count == 0) {
        return node_from_leaf(builder->store, &builder->leaves[number]);
    }
    planes->at[0] = builder->leaves[number];
    const NodeId leaf = leaf_from_planes(builder->store, planes);
    planes->count = 0;
    return leaf;
}

static size_t first_slot(int64_t column, int64_t row) {
    return ((uint64_t)column + (uint64_t)row * 0xD1B54A32D192ED03) * 0x9E3779B97F4A7C15 >> (64 - INDEX_BITS);
}

/* Clearing the whole index would touch pages that a small pattern never needs. */
static void clear_slots(TreeBuilder *builder, PlacedLeaf placed) {
    for (size_t slot = first_slot(placed.column, placed.row); builder->index[slot] != 0;
         slot = (slot + 1) % COUNT_OF(builder->index)) {
        builder->index[slot] = 0;
    }
}

static bool flush(TreeBuilder *builder, Error *error) {
    for (size_t i = 0; i < builder->count; i++) {
        builder->places[i].leaf = take_leaf(builder, i);
        clear_slots(builder, builder->places[i]);
    }
    const Tree added = tree_with_leaves(builder->store, TREE_EMPTY, builder->places, builder->count);
    builder->count = 0;
    return merge(builder, added, error);
}

static size_t leaf_at(TreeBuilder *builder, int64_t column, int64_t row) {
    size_t slot = first_slot(column, row);
    for (; builder->index[slot] != 0; slot = (slot + 1) % COUNT_OF(builder->index)) {
        const size_t number = builder->index[slot] - 1U;
        if (builder->places[number].column == column && builder->places[number].row == row) {
            return number;
        }
    }
    const size_t number = builder->count++;
    builder->index[slot] = (uint16_t)builder->count;
    builder->places[number] = (PlacedLeaf){column, row, NODE_EMPTY};
    builder->leaves[number] = (Leaf){0};
    return number;
}

static bool check_span(Int128 left, Int128 right, Int128 y, Error *error) {
    const Box world = TREE_WORLD;
    return (left >= world.left && right <= world.right && y >= world.top && y <= world.bottom) ||
           FAIL(error, "a cell lies past the limit of 2^62 from the origin");
}

static inline void put_cells(TreeBuilder *builder, size_t number, int64_t row, uint16_t cells,
                             uint32_t state) {
    builder->leaves[number].rows[row] |= state % 2 ? cells : 0;
    for (int32_t i = 1; state >> i != 0; i++) {
        planes_widen(&builder->higher[number], i + 1);
        builder->higher[number].at[i].rows[row] |= state >> i & 1 ? cells : 0;
    }
}

/* It is inlined, so that state 1 pays nothing for the others. */
__attribute__((always_inline)) static inline bool add_cells(TreeBuilder *builder, Int128 x, Int128 y,
                                                            uint64_t cells, uint8_t state, Error *error) {
    if (cells == 0) {
        return true;
    }
    if (!check_span(x + __builtin_ctzll(cells), x + 63 - __builtin_clzll(cells), y, error)) {
        return false;
    }
    const int64_t line = (int64_t)y - 1;
    int64_t column = (int64_t)x >> LEAF_LEVEL;
    for (Uint128 rest = (Uint128)cells << (x & (LEAF_SIDE - 1)); rest != 0; rest >>= LEAF_SIDE, column++) {
        if ((uint16_t)rest != 0) {
            put_cells(builder, leaf_at(builder, column, line >> LEAF_LEVEL), line & (LEAF_SIDE - 1),
                      (uint16_t)rest, state);
        }
    }
    /* One call touches at most five leaves. */
    return builder->count + 5 <= MOST_LEAVES || flush(builder, error);
}

bool tree_builder_add(TreeBuilder *builder, Int128 x, Int128 y, uint64_t cells, Error *error) {
    return add_cells(builder, x, y, cells, 1, error);
}

bool tree_builder_add_run(TreeBuilder *builder, Int128 x, Int128 y, int64_t length, uint8_t state,
                          Error *error) {
    if (state > 1 && !builder->higher && !(builder->higher = calloc(MOST_LEAVES, sizeof *builder->higher))) {
        return error_out_of_memory(error);
    }
    if (length >= LONG_RUN) {
        const Box run = {(int64_t)x, (int64_t)y, (int64_t)(x + length - 1), (int64_t)y};
        return check_span(x, x + length - 1, y, error) &&
               merge(builder, tree_solid(builder->store, run, state), error);
    }
    for (; length > 0; length -= 64, x += 64) {
        if (!add_cells(builder, x, y, UINT64_MAX >> (64 - MIN(length, 64)), state, error)) {
            return false;
        }
    }
    return true;
}

bool tree_builder_finish(TreeBuilder *builder, Tree *tree, Error *error) {
    const bool done = flush(builder, error);
    *tree = builder->tree;
    return done;
}
