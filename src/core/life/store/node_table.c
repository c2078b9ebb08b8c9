/* Finding a node by its content, and making it if it is new. */
#include "core/life/store/node_index.h"

static inline void finish_gc(NodeStore *store) {
    if (store->gc_phase != GC_IDLE) {
        node_store_gc_finish(store);
    }
}

/* The lowest free slot, or NODE_EMPTY. */
static inline NodeId take_slot(NodeStore *store, bool is_leaf) {
    if (store->failed || (store->count == store->capacity && !node_store_grow(store))) {
        store->failed = true;
        return NODE_EMPTY;
    }
    finish_gc(store);
    while (store->used[store->next_word] == UINT64_MAX) {
        store->next_word++;
    }
    const uint32_t word = store->next_word;
    const uint64_t bit = ~store->used[word] & (store->used[word] + 1);
    store->used[word] |= bit;
    store->leaves[word] = is_leaf ? store->leaves[word] | bit : store->leaves[word] & ~bit;
    store->count++;
    return word * 64 + (uint32_t)__builtin_ctzll(bit);
}

/* `content` is a Leaf or Children. This is inlined so that its size is a constant. */
__attribute__((always_inline)) static inline NodeId intern(NodeStore *store, const void *content,
                                                           uint64_t hash, bool is_leaf) {
    const size_t size = is_leaf ? sizeof(Leaf) : sizeof(Children);
    if (memcmp(content, &(Leaf){0}, size) == 0) {
        return NODE_EMPTY;
    }
    const uint32_t tag = tag_of(store, hash, is_leaf);
    for (uint32_t place = first_place(store, hash); store->index[place]; place = next_place(store, place)) {
        const NodeId node = store->index[place] ^ tag;
        if (node <= store->id_mask && memcmp(&store->slots[node], content, size) == 0) {
            return node;
        }
    }
    const NodeId node = take_slot(store, is_leaf);
    if (node != NODE_EMPTY) {
        store->slots[node] = (NodeSlot){0};
        memcpy(&store->slots[node], content, size);
        index_enter(store, node, hash, is_leaf);
    }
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

/* A look-up misses the cache twice, in the index and then in the slot. Both are prefetched by the batch. */
__attribute__((always_inline)) static inline void intern_all(NodeStore *store, const char *contents,
                                                             size_t count, NodeId nodes[], bool is_leaf) {
    const size_t size = is_leaf ? sizeof(Leaf) : sizeof(Children);
    uint64_t hashes[NODE_BATCH];
    finish_gc(store);
    for (size_t i = 0; i < count; i++) {
        hashes[i] = hash_content(contents + i * size, is_leaf);
    }
    for (size_t i = 0; i < count; i++) {
        __builtin_prefetch(&store->index[first_place(store, hashes[i])]);
    }
    for (size_t i = 0; i < count; i++) {
        const uint32_t *entries = &store->index[first_place(store, hashes[i])];
        const uint32_t tag = tag_of(store, hashes[i], is_leaf);
        const NodeId likely = MIN(entries[0] ^ tag, entries[1] ^ tag);
        __builtin_prefetch(&store->slots[likely & -(uint32_t)(likely < store->capacity)]);
    }
    for (size_t i = 0; i < count; i++) {
        nodes[i] = intern(store, contents + i * size, hashes[i], is_leaf);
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
