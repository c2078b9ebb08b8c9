/* Finding a node by its content, and making it if it is new. */
#include "core/life/node_table.h"

#include <string.h>

static uint64_t hash_children(const Children *children) {
    uint64_t words[2];
    memcpy(words, children, sizeof words);
    return node_mix(words[0], words[1]);
}

static uint64_t hash_leaf(const Leaf *leaf) {
    uint64_t words[4];
    memcpy(words, leaf, sizeof words);
    return node_mix(node_mix(words[0], words[1]), node_mix(words[2], words[3]));
}

static uint32_t first_place(const NodeStore *store, uint64_t hash) {
    return (uint32_t)((hash >> 32) * store->capacity >> 31);
}

static uint32_t next_place(const NodeStore *store, uint32_t place) {
    return place + 1 == 2 * store->capacity ? 0 : place + 1;
}

static uint32_t tag_of(const NodeStore *store, uint64_t hash, bool is_leaf) {
    return ((uint32_t)hash & ~store->id_mask & ~NODE_ENTRY_LEAF) | (is_leaf ? NODE_ENTRY_LEAF : 0);
}

static void enter(NodeStore *store, NodeId node, uint64_t hash, bool is_leaf) {
    uint32_t place = first_place(store, hash);
    while (store->index[place]) {
        place = next_place(store, place);
    }
    store->index[place] = tag_of(store, hash, is_leaf) | node;
}

/* Hashes them all before entering any, so that the index is in the cache by then. */
void node_store_index_word(NodeStore *store, uint32_t word) {
    const uint64_t used = store->used[word] & (word == 0 ? ~(uint64_t)1 : UINT64_MAX);
    uint64_t hashes[64];
    for (uint64_t rest = used; rest; rest &= rest - 1) {
        const NodeId node = word * 64 + (uint32_t)__builtin_ctzll(rest);
        const Slot *slot = &store->slots[node];
        hashes[node % 64] =
            node_bit(store->leaves, node) ? hash_leaf(&slot->leaf) : hash_children(&slot->branch.children);
        __builtin_prefetch(&store->index[first_place(store, hashes[node % 64])]);
    }
    for (uint64_t rest = used; rest; rest &= rest - 1) {
        const NodeId node = word * 64 + (uint32_t)__builtin_ctzll(rest);
        enter(store, node, hashes[node % 64], node_bit(store->leaves, node));
    }
}

static inline void catch_up(NodeStore *store) {
    if (store->chore != CHORE_NONE) {
        node_store_finish_chores(store);
    }
}

/* The lowest free slot, or NODE_EMPTY. */
static inline NodeId take_slot(NodeStore *store, bool is_leaf) {
    if (store->failed || (store->count == store->capacity && !node_store_grow(store))) {
        store->failed = true;
        return NODE_EMPTY;
    }
    catch_up(store);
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
    const uint32_t tag = tag_of(store, hash, is_leaf);
    for (uint32_t place = first_place(store, hash); store->index[place]; place = next_place(store, place)) {
        const NodeId node = store->index[place] ^ tag;
        if (node <= store->id_mask && memcmp(&store->slots[node], content, size) == 0) {
            return node;
        }
    }
    const NodeId node = take_slot(store, is_leaf);
    if (node != NODE_EMPTY) {
        store->slots[node] = (Slot){0};
        memcpy(&store->slots[node], content, size);
        enter(store, node, hash, is_leaf);
    }
    return node;
}

static bool children_are_empty(const Children *children) {
    return memcmp(children, &(Children){0}, sizeof *children) == 0;
}

static bool leaf_is_empty(const Leaf *leaf) {
    return memcmp(leaf, &(Leaf){0}, sizeof *leaf) == 0;
}

NodeId node_join(NodeStore *store, Children children) {
    catch_up(store);
    return children_are_empty(&children) ? NODE_EMPTY
                                         : intern(store, &children, hash_children(&children), false);
}

NodeId node_from_leaf(NodeStore *store, const Leaf *leaf) {
    catch_up(store);
    return leaf_is_empty(leaf) ? NODE_EMPTY : intern(store, leaf, hash_leaf(leaf), true);
}

/* A look-up misses the cache twice, in the index and then in the slot. This starts each for a whole batch. A
 * compiler would drop the call if it were not inlined, since it has no effect. */
__attribute__((always_inline)) static inline void
prefetch_all(const NodeStore *store, const uint64_t hashes[], size_t count, bool is_leaf) {
    for (size_t i = 0; i < count; i++) {
        __builtin_prefetch(&store->index[first_place(store, hashes[i])]);
    }
    for (size_t i = 0; i < count; i++) {
        const uint32_t *entries = &store->index[first_place(store, hashes[i])];
        const uint32_t tag = tag_of(store, hashes[i], is_leaf);
        const NodeId likely = MIN(entries[0] ^ tag, entries[1] ^ tag);
        __builtin_prefetch(&store->slots[likely & -(uint32_t)(likely < store->capacity)]);
    }
}

void node_join_all(NodeStore *store, const Children children[], size_t count, NodeId nodes[]) {
    uint64_t hashes[NODE_BATCH];
    catch_up(store);
    for (size_t i = 0; i < count; i++) {
        hashes[i] = hash_children(&children[i]);
    }
    prefetch_all(store, hashes, count, false);
    for (size_t i = 0; i < count; i++) {
        nodes[i] =
            children_are_empty(&children[i]) ? NODE_EMPTY : intern(store, &children[i], hashes[i], false);
    }
}

void node_from_leaves(NodeStore *store, const Leaf leaves[], size_t count, NodeId nodes[]) {
    uint64_t hashes[NODE_BATCH];
    catch_up(store);
    for (size_t i = 0; i < count; i++) {
        hashes[i] = hash_leaf(&leaves[i]);
    }
    prefetch_all(store, hashes, count, true);
    for (size_t i = 0; i < count; i++) {
        nodes[i] = leaf_is_empty(&leaves[i]) ? NODE_EMPTY : intern(store, &leaves[i], hashes[i], true);
    }
}

Leaf node_leaf(const NodeStore *store, NodeId leaf) {
    return store->slots[leaf].leaf;
}

Children node_children(const NodeStore *store, NodeId branch) {
    return store->slots[branch].branch.children;
}
