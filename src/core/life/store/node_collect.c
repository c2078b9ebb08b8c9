/* The garbage collector. It marks into the bits of used slots, so nothing moves and nothing is swept. */
#include "core/life/store/node_index.h"

enum { SLICE_WORDS = 16 };

/* Clearing the entries of 64 slots, or passing over as many free ones, takes as long as indexing a few. */
enum { IDLE_WORD_WORK = 4 };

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
            __builtin_prefetch(&store->slots[children.at[quadrant]]);
        }
        for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
            mark(store, children.at[quadrant]);
        }
    }
}

static void for_each_branch(NodeStore *store, uint32_t word,
                            void (*visit)(NodeStore *store, Branch *branch)) {
    for (uint64_t rest = store->used[word] & ~store->leaves[word]; rest; rest &= rest - 1) {
        visit(store, &store->slots[word * 64 + (uint32_t)__builtin_ctzll(rest)].branch);
    }
}

/* Results are only a cache: they may fill half of the store, so that a collection always frees plenty. */
static void mark_results(NodeStore *store, Branch *branch) {
    if (store->count < store->capacity / 2) {
        mark(store, branch->result ? branch->result - 1 : NODE_EMPTY);
        mark(store, branch->short_result ? branch->short_result - 1 : NODE_EMPTY);
    }
}

static void forget_freed_results(NodeStore *store, Branch *branch) {
    if (branch->result && !node_bit(store->used, branch->result - 1)) {
        branch->result = 0;
    }
    if (branch->short_result && !node_bit(store->used, branch->short_result - 1)) {
        branch->short_result = 0;
    }
}

static void forget_results(NodeStore *store, Branch *branch) {
    (void)store;
    branch->result = branch->short_result = 0;
}

void node_store_collect_keeping(NodeStore *store, const NodeId roots[], size_t count) {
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
    store->count_after_collection = store->count;
    store->gc_phase = GC_KEEP_RESULTS;
    store->gc_word = 0;
}

/* Enters some of 64 slots. It hashes them all first, so that the index is in the cache by then. */
FOR_EITHER_KIND void index_slots(NodeStore *store, uint32_t word, uint64_t slots, bool is_leaf) {
    uint64_t hashes[64];
    for (uint64_t rest = slots; rest; rest &= rest - 1) {
        const uint32_t place = (uint32_t)__builtin_ctzll(rest);
        hashes[place] = hash_content(&store->slots[word * 64 + place], is_leaf);
        __builtin_prefetch(first_bucket(store, hashes[place]));
    }
    for (uint64_t rest = slots; rest; rest &= rest - 1) {
        const uint32_t place = (uint32_t)__builtin_ctzll(rest);
        index_enter(store, word * 64 + place, hashes[place], is_leaf);
    }
}

static void index_word(NodeStore *store, uint32_t word) {
    const uint64_t used = store->used[word] & (word == 0 ? ~(uint64_t)1 : UINT64_MAX);
    index_slots(store, word, used & store->leaves[word], true);
    index_slots(store, word, used & ~store->leaves[word], false);
}

static void run_phase(NodeStore *store, uint32_t word) {
    switch (store->gc_phase) {
    case GC_KEEP_RESULTS:
        for_each_branch(store, word, mark_results);
        store->count_after_collection = store->count;
        break;
    case GC_FORGET_RESULTS: for_each_branch(store, word, forget_freed_results); break;
    case GC_CLEAR_INDEX: memset(&store->index[2 * 64 * (size_t)word], 0, sizeof(uint32_t[2 * 64])); break;
    default: index_word(store, word); break;
    }
}

uint32_t node_store_gc_step(NodeStore *store) {
    if (store->gc_phase == GC_IDLE) {
        return 0;
    }
    const uint32_t words = MIN(store->capacity / 64 - store->gc_word, SLICE_WORDS);
    uint32_t work = 0;
    for (uint32_t i = 0; i < words; i++) {
        work += store->gc_phase == GC_CLEAR_INDEX || store->used[store->gc_word] == 0 ? IDLE_WORD_WORK : 64;
        run_phase(store, store->gc_word++);
    }
    if (store->gc_word == store->capacity / 64) {
        store->gc_phase = store->gc_phase == GC_REINDEX ? GC_IDLE : store->gc_phase + 1;
        store->gc_word = 0;
    }
    return work;
}

void node_store_gc_finish(NodeStore *store) {
    while (node_store_gc_step(store) > 0) {
    }
}

void node_store_collect(NodeStore *store) {
    node_store_collect_keeping(store, NULL, 0);
}

void node_store_set_result_key(NodeStore *store, const uint64_t key[RESULT_KEY_WORDS]) {
    if (memcmp(store->result_key, key, sizeof store->result_key) == 0) {
        return;
    }
    memcpy(store->result_key, key, sizeof store->result_key);
    node_store_gc_finish(store);
    for (uint32_t word = 0; word < store->capacity / 64; word++) {
        for_each_branch(store, word, forget_results);
    }
}
