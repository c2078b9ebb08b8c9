/* The garbage collector. It marks into the bits of used slots, so nothing moves and nothing is swept. */
#include "core/life/node_table.h"

#include <string.h>

bool node_hold(NodeStore *store, NodeId node, Error *error) {
    if (node == NODE_EMPTY) {
        return true;
    }
    if (!ARRAY_RESERVE(store->holds, store->hold_capacity, store->hold_count + 1)) {
        return error_out_of_memory(error);
    }
    store->holds[store->hold_count++] = node;
    return true;
}

void node_release(NodeStore *store, NodeId node) {
    for (size_t i = store->hold_count; node != NODE_EMPTY && i-- > 0;) {
        if (store->holds[i] == node) {
            store->holds[i] = store->holds[--store->hold_count];
            return;
        }
    }
}

static void mark(NodeStore *store, NodeId node) {
    if (node_bit(store->used, node)) {
        return;
    }
    store->used[node / 64] |= (uint64_t)1 << (node % 64);
    store->count++;
    if (!node_bit(store->leaves, node)) {
        const Children children = store->slots[node].branch.children;
        for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
            mark(store, children.at[quadrant]);
        }
    }
}

static void for_each_branch(NodeStore *store, void (*visit)(NodeStore *store, Branch *branch)) {
    for (uint32_t word = 0; word < store->capacity / 64; word++) {
        for (uint64_t rest = store->used[word] & ~store->leaves[word]; rest; rest &= rest - 1) {
            visit(store, &store->slots[word * 64 + (uint32_t)__builtin_ctzll(rest)].branch);
        }
    }
}

/* Futures are only a cache: they may fill half of its room, so that a collection always frees plenty. */
static void mark_futures(NodeStore *store, Branch *branch) {
    if ((branch->future || branch->short_future) && store->count < node_store_cache_limit(store) / 2) {
        mark(store, branch->future ? branch->future - 1 : NODE_EMPTY);
        mark(store, branch->short_future ? branch->short_future - 1 : NODE_EMPTY);
    }
}

static void forget_freed_futures(NodeStore *store, Branch *branch) {
    if (branch->future && !node_bit(store->used, branch->future - 1)) {
        branch->future = 0;
    }
    if (branch->short_future && !node_bit(store->used, branch->short_future - 1)) {
        branch->short_future = 0;
    }
}

static void forget_futures(NodeStore *store, Branch *branch) {
    (void)store;
    branch->future = branch->short_future = 0;
}

void node_store_collect_sparing(NodeStore *store, const NodeId roots[], size_t count) {
    memset(store->used, 0, store->capacity / 8);
    store->used[0] = 1;
    store->count = 1;
    store->next_word = 0;
    for (size_t i = 0; i < store->hold_count; i++) {
        mark(store, store->holds[i]);
    }
    for (size_t i = 0; i < count; i++) {
        mark(store, roots[i]);
    }
    store->survivors = store->count;
    for_each_branch(store, mark_futures);
    for_each_branch(store, forget_freed_futures);
    store->count_after_collection = store->count;
    memset(store->index, 0, 2 * (size_t)store->capacity * sizeof *store->index);
    node_store_reindex(store);
}

void node_store_collect(NodeStore *store) {
    node_store_collect_sparing(store, NULL, 0);
}

void node_store_tidy(NodeStore *store) {
    const uint32_t made = store->count - store->count_after_collection;
    if (store->count >= node_store_cache_limit(store) && made >= store->capacity / 64) {
        node_store_collect(store);
    }
}

void node_store_recycle(NodeStore *store) {
    const uint32_t made = store->count - store->count_after_collection;
    if (store->count >= store->capacity / 4 * 3 && made >= store->capacity / 2) {
        node_store_collect(store);
    }
    node_store_tidy(store);
}

void node_store_claim_futures(NodeStore *store, const uint64_t key[FUTURE_KEY_WORDS]) {
    if (memcmp(store->future_key, key, sizeof store->future_key) != 0) {
        memcpy(store->future_key, key, sizeof store->future_key);
        for_each_branch(store, forget_futures);
    }
}
