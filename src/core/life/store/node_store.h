/* Hash-consed quadtree nodes: every distinct square of cells is stored once, and named by a 32-bit id.
 *
 * A node of level k is a square 2^k cells a side. Level 4 is a leaf, of bits or of states (leaf.h); a higher
 * node is a branch with four children. Nodes never change, so equal ids mean equal cells. A node does not
 * know its level: callers carry it down from the root. That lets NODE_EMPTY be the empty square of every
 * level.
 *
 * Running out of memory is sticky. Whatever makes a node then yields NODE_EMPTY, so recursive code checks
 * once, at its end, with `node_store_check`.
 *
 * An id lasts until the next collection, or for as long as it lies under a held node. A call runs the garbage
 * collector only if its comment says "Collects". One thread uses a store at a time. */
#pragma once

#include "core/base/host.h"

typedef struct NodeStore NodeStore;
typedef uint32_t NodeId;

enum { NODE_EMPTY = 0, LEAF_LEVEL = 4, LEAF_SIDE = 1 << LEAF_LEVEL, LEAF_CELLS = LEAF_SIDE * LEAF_SIDE };

#define NODE_STORE_DEFAULT_BUDGET (1024 * MEBIBYTE)

/* Bit 0 is set in the east and bit 1 in the south. */
typedef enum Quadrant { QUADRANT_NW, QUADRANT_NE, QUADRANT_SW, QUADRANT_SE, QUADRANT_COUNT } Quadrant;

typedef struct Children {
    NodeId at[QUADRANT_COUNT];
} Children;

/* Cell (x, y) is bit x of row y, as in a BitGrid. */
typedef struct Leaf {
    uint16_t rows[LEAF_SIDE];
} Leaf;

/* `budget` is in bytes, for the nodes and the engines together. Only the host's allocator is kept. */
NodeStore *node_store_create(size_t budget, const Host *host, Error *error);
void node_store_free(NodeStore *store);

size_t node_store_budget(const NodeStore *store);
/* It goes no lower than `node_store_bytes`, which is all that the store has allocated. */
void node_store_set_budget(NodeStore *store, size_t budget);
size_t node_store_bytes(const NodeStore *store);
/* The bytes that the last collection found in use: a guide for trimming a history. */
size_t node_store_live_bytes(const NodeStore *store);

/* True once memory has run out, so that a long recursion can give up early. */
bool node_store_failed(const NodeStore *store);
/* Fails if memory has run out since the last check, which makes the nodes returned since then worthless. */
bool node_store_check(NodeStore *store, Error *error);

NodeId node_from_leaf(NodeStore *store, const Leaf *leaf);
/* The children are all of one level. */
NodeId node_join(NodeStore *store, Children children);

/* The cells that are not in state 0. */
Leaf node_leaf(const NodeStore *store, NodeId leaf);
Children node_children(const NodeStore *store, NodeId branch);

/* Exact, and remembered, so asking again is cheap. */
Uint128 node_population(NodeStore *store, NodeId node, int32_t level);

/* A held node is a root for the collector. Holds are counted: each needs its own release. */
bool node_hold(NodeStore *store, NodeId node, Error *error);
void node_release(NodeStore *store, NodeId node);

/* Collects: frees every node that is not under a held one. */
void node_store_collect(NodeStore *store);
/* Collects if the store is nearly full. It is cheap otherwise, so call it before each edit. */
void node_store_collect_if_full(NodeStore *store);
