/* The inside of a NodeStore, for the store itself and the engines.
 *
 * Nodes lie in one array of 32-byte slots, and an id is an index into it. Slot 0 is all zeros, which
 * reads as an empty leaf, and as a branch whose children and result are empty. */
#pragma once

#include "core/life/store/node_store.h"

typedef struct Branch {
    Children children;
    /* HashLife's results: the central quarter after the longest step that this level allows,
     * and after the shorter step named by `short_step`. Both hold the id plus one, or 0 if unknown. */
    uint32_t result;
    uint32_t short_result;
    __extension__ uint64_t short_step : 8;
    __extension__ uint64_t population : 56; /* 0 when unknown or too large */
} Branch;

typedef union NodeSlot {
    Leaf leaf;
    Branch branch;
} NodeSlot;

enum { RESULT_KEY_WORDS = 18 };

/* What is left to do after a collection or growth, in order. In a large store this takes long, so it can be
 * done a slice at a time. Meanwhile held nodes can be read; making a node finishes these phases first. */
typedef enum GcPhase { GC_IDLE, GC_KEEP_RESULTS, GC_FORGET_RESULTS, GC_CLEAR_INDEX, GC_REINDEX } GcPhase;

struct NodeStore {
    NodeSlot *slots;
    uint32_t capacity; /* a multiple of 64 */
    uint32_t count;
    uint64_t *used;     /* a bit per slot */
    uint64_t *leaves;   /* a bit per slot, meaningful where it is used */
    uint32_t next_word; /* `used` is full before this word */

    uint32_t *index; /* twice `capacity` entries */
    uint32_t id_mask;

    NodeId *holds;
    size_t hold_count;
    size_t hold_capacity;
    uint32_t survivors;              /* the nodes that the last collection had to keep */
    uint32_t count_after_collection; /* those, and the results that it chose to keep */

    GcPhase gc_phase;
    uint32_t gc_word; /* the next 64 slots to do */

    Host memory;
    size_t budget;
    size_t block_bytes; /* in the engines' blocks */
    bool failed;
    bool refused; /* by the system, rather than by the budget */

    uint64_t result_key[RESULT_KEY_WORDS]; /* the rule that the results follow */
};

/* A slot, two index entries, and its bits rounded up. */
enum { NODE_BYTES = sizeof(NodeSlot) + 2 * sizeof(uint32_t) + 1 };

static inline bool node_bit(const uint64_t *bits, NodeId node) {
    return bits[node / 64] >> (node % 64) & 1;
}

/* Of either kind of leaf, the cells that are not in state 0. */
static inline const Leaf *node_occupied(const NodeStore *store, NodeId leaf) {
    return &store->slots[node_bit(store->leaves, leaf) ? leaf : store->slots[leaf].branch.children.at[0]]
                .leaf;
}

static inline uint64_t node_mix(uint64_t left, uint64_t right) {
    const Uint128 product = (Uint128)(left ^ 0x9E3779B97F4A7C15) * (right ^ 0xD1B54A32D192ED03);
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

/* Both make up to NODE_BATCH nodes at once, which lets their cache misses overlap. */
enum { NODE_BATCH = 640 };
void node_join_all(NodeStore *store, const Children children[], size_t count, NodeId nodes[]);
void node_from_leaves(NodeStore *store, const Leaf leaves[], size_t count, NodeId nodes[]);

/* Does a slice of the pending GcPhase, and returns its work, in slots: 0 at GC_IDLE. */
uint32_t node_store_gc_step(NodeStore *store);
void node_store_gc_finish(NodeStore *store);

/* `hint` is a capacity that is likely to be needed, or 0. False if the budget or the system allows no more
 * slots. Leaves a GcPhase pending. */
bool node_store_grow(NodeStore *store, uint32_t hint);

/* How many nodes the store may hold before its caches must go. It leaves room for edits and for tiles. */
uint32_t node_store_cache_limit(const NodeStore *store);

/* Collects, keeping `roots` too. What HashLife found about the survivors is kept if there is room. Leaves a
 * GcPhase pending. */
void node_store_collect_keeping(NodeStore *store, const NodeId roots[], size_t count);
/* Collects if the alternative is to grow, and enough nodes were made since last time to pay for it. Else it
 * grows a store that is nearly full, which would otherwise happen where nothing can be stopped. Leaves a
 * GcPhase pending. */
void node_store_collect_or_grow(NodeStore *store);
/* Forgets every result, unless they were found under the same key. */
void node_store_set_result_key(NodeStore *store, const uint64_t key[RESULT_KEY_WORDS]);

/* Zeroed blocks for the engines, charged to the budget. NULL leaves `block` as it was. */
void *node_store_grow_block(NodeStore *store, void *block, size_t old_size, size_t new_size);
void node_store_free_block(NodeStore *store, void *block, size_t size);
