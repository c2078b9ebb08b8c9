/* The two kinds of leaf.
 *
 * Where no cell is above state 1, a leaf is its bits, and two-state rules meet nothing else. Any other is a
 * leaf of states: a small branch over leaves of bits, one for each bit plane of the states and one for the
 * cells that are not in state 0. The kind follows from the cells, so equal ids still mean equal cells, and
 * one store holds the patterns of every rule. */
#pragma once

#include "core/life/store/node_store.h"

enum { STATE_PLANES = 8, MOST_STATES = 1 << STATE_PLANES };

/* Plane i has bit i of each cell's state. Those from `count` on are empty, and need not be set. */
typedef struct LeafPlanes {
    int32_t count;
    Leaf at[STATE_PLANES];
} LeafPlanes;

bool leaf_has_states(const NodeStore *store, NodeId leaf);

void leaf_read_planes(const NodeStore *store, NodeId leaf, LeafPlanes *planes);
NodeId leaf_from_planes(NodeStore *store, const LeafPlanes *planes);

/* The same, but it does not look up the parts that `like` has too. */
NodeId leaf_with_planes(NodeStore *store, NodeId like, const LeafPlanes *planes);

/* Whether no cell is above state 2. */
bool leaf_is_low(const NodeStore *store, NodeId leaf);
/* Makes up to NODE_BATCH such leaves, faster than one by one. Each has state 1 in a leaf of bits from `ones`,
 * which it replaces, and state 2 in the rest of `occupied`, which includes those cells. */
void leaf_make_low(NodeStore *store, const Leaf occupied[], size_t count, NodeId ones[]);

/* As a leaf of bits. Plane 1 is not stored as such, and only `leaf_read_planes` gives it. */
NodeId leaf_plane(const NodeStore *store, NodeId leaf, int32_t plane);

/* A byte for each cell, with `pitch` bytes from row to row. */
void leaf_read_states(const NodeStore *store, NodeId leaf, uint8_t *corner, ptrdiff_t pitch);
NodeId leaf_from_states(NodeStore *store, const uint8_t *corner, ptrdiff_t pitch);

/* Adds empty planes until there are `count`. */
static inline void planes_widen(LeafPlanes *planes, int32_t count) {
    for (; planes->count < count; planes->count++) {
        planes->at[planes->count] = (Leaf){0};
    }
}

static inline uint8_t planes_get(const LeafPlanes *planes, int32_t x, int32_t y) {
    uint32_t state = 0;
    for (int32_t i = 0; i < planes->count; i++) {
        state |= (uint32_t)(planes->at[i].rows[y] >> x & 1) << i;
    }
    return (uint8_t)state;
}
