/* Finding a node by its content, and making it if it is new. */
#include "core/life/store/node_index.h"

static inline void finish_gc(NodeStore *store) {
    if (store->gc_phase != GC_IDLE) {
        node_store_gc_finish(store);
    }
}

/* Slots are mostly taken in order, and have not been in the cache before. */
enum { SLOTS_AHEAD = 32 };

/* The lowest free slot. There is one. */
static inline NodeId take_slot(NodeStore *store, bool is_leaf) {
    while (store->used[store->next_word] == UINT64_MAX) {
        store->next_word++;
    }
    const uint32_t word = store->next_word;
    const uint64_t bit = ~store->used[word] & (store->used[word] + 1);
    store->used[word] |= bit;
    store->leaves[word] = is_leaf ? store->leaves[word] | bit : store->leaves[word] & ~bit;
    store->count++;
    const NodeId node = word * 64 + (uint32_t)__builtin_ctzll(bit);
    __builtin_prefetch(&store->slots[MIN(node + SLOTS_AHEAD, store->capacity)], 1);
    return node;
}

FOR_EITHER_KIND bool slot_holds(const NodeStore *store, NodeId node, const void *content, bool is_leaf) {
    uint64_t ours[4];
    uint64_t theirs[4];
    memcpy(ours, content, is_leaf ? sizeof(Leaf) : sizeof(Children));
    memcpy(theirs, &store->slots[node], is_leaf ? sizeof(Leaf) : sizeof(Children));
    return ((ours[0] ^ theirs[0]) | (ours[1] ^ theirs[1]) |
            (is_leaf ? (ours[2] ^ theirs[2]) | (ours[3] ^ theirs[3]) : 0)) == 0;
}

/* NODE_EMPTY if it is not in the bucket. */
FOR_EITHER_KIND NodeId find(const NodeStore *store, const uint32_t *bucket, uint32_t tag, const void *content,
                            bool is_leaf) {
    const NodeId guess = bucket_match(bucket, tag);
    if (guess > store->id_mask) {
        return NODE_EMPTY;
    }
    if (slot_holds(store, guess, content, is_leaf)) {
        return guess;
    }
    for (size_t i = 0; i < BUCKET_SIZE; i++) {
        const NodeId node = bucket[i] ^ tag;
        if (node <= store->id_mask && slot_holds(store, node, content, is_leaf)) {
            return node;
        }
    }
    return NODE_EMPTY;
}

static NodeId grow_and_intern(NodeStore *store, const void *content, bool is_leaf) {
    store->failed = store->failed || !node_store_grow(store, 0);
    if (store->failed) {
        return NODE_EMPTY;
    }
    return is_leaf ? node_from_leaf(store, content) : node_join(store, *(const Children *)content);
}

FOR_EITHER_KIND NodeId intern(NodeStore *store, const void *content, uint64_t hash, bool is_leaf) {
    if (slot_holds(store, NODE_EMPTY, content, is_leaf)) {
        return NODE_EMPTY;
    }
    const uint32_t tag = tag_of(store, hash, is_leaf);
    uint32_t *bucket = first_bucket(store, hash);
    NodeId node;
    while ((node = find(store, bucket, tag, content, is_leaf)) == NODE_EMPTY && bucket_is_full(bucket)) {
        bucket = next_bucket(store, bucket);
    }
    if (node != NODE_EMPTY) {
        return node;
    }
    if (store->failed || store->count == store->capacity) {
        return grow_and_intern(store, content, is_leaf);
    }
    node = take_slot(store, is_leaf);
    store->slots[node] = (NodeSlot){0};
    memcpy(&store->slots[node], content, is_leaf ? sizeof(Leaf) : sizeof(Children));
    bucket_add(bucket, tag | node);
    return node;
}

NodeId node_join(NodeStore *store, Children children) {
    finish_gc(store);
    return intern(store, &children, hash_content(&children, false), false);
}

NodeId node_from_leaf(NodeStore *store, const Leaf *leaf) {
    finish_gc(store);
    return intern(store, leaf, hash_content(leaf, true), true);
}

/* A look-up misses the cache twice, in the index and then in the slot. Both are prefetched by the batch. Most
 * first guesses are right, but not predictably, so the wrong ones are noted in bits, without a branch. */
FOR_EITHER_KIND void intern_all(NodeStore *store, const char *contents, size_t count, NodeId nodes[restrict],
                                bool is_leaf) {
    const size_t size = is_leaf ? sizeof(Leaf) : sizeof(Children);
    uint64_t hashes[NODE_BATCH];
    const uint32_t *buckets[NODE_BATCH];
    finish_gc(store);
    for (size_t i = 0; i < count; i++) {
        hashes[i] = hash_content(contents + i * size, is_leaf);
        buckets[i] = first_bucket(store, hashes[i]);
        __builtin_prefetch(buckets[i]);
    }
    for (size_t i = 0; i < count; i++) {
        nodes[i] = bucket_guess(store, buckets[i], tag_of(store, hashes[i], is_leaf));
        __builtin_prefetch(&store->slots[nodes[i]]);
    }
    for (size_t first = 0; first < count; first += 64) {
        uint64_t wrong = 0;
        for (size_t i = MIN(count, first + 64); i-- > first;) {
            wrong = 2 * wrong + !slot_holds(store, nodes[i], contents + i * size, is_leaf);
        }
        for (; wrong; wrong &= wrong - 1) {
            const size_t i = first + (size_t)__builtin_ctzll(wrong);
            nodes[i] = intern(store, contents + i * size, hashes[i], is_leaf);
        }
    }
}

void node_join_all(NodeStore *store, const Children children[], size_t count, NodeId nodes[]) {
    intern_all(store, (const char *)children, count, nodes, false);
}

void node_from_leaves(NodeStore *store, const Leaf leaves[], size_t count, NodeId nodes[]) {
    intern_all(store, (const char *)leaves, count, nodes, true);
}

Leaf node_leaf(const NodeStore *store, NodeId leaf) {
    return *node_occupied(store, leaf);
}

Children node_children(const NodeStore *store, NodeId branch) {
    return store->slots[branch].branch.children;
}
