/* The index that finds a node by its content: an open-addressed table, at most half full. An entry holds an
 * id in its low bits and spare bits of the hash above them, so a probe seldom touches the wrong slot. */
#pragma once

#include "core/life/store/node_table.h"

#include <string.h>

/* An entry's top bit tells a leaf from a branch with the same bytes. */
#define NODE_ENTRY_LEAF ((uint32_t)1 << 31)

/* `content` is a Leaf or Children. */
static inline uint64_t hash_content(const void *content, bool is_leaf) {
    uint64_t words[4];
    memcpy(words, content, is_leaf ? sizeof(Leaf) : sizeof(Children));
    const uint64_t hash = node_mix(words[0], words[1]);
    return is_leaf ? node_mix(hash, node_mix(words[2], words[3])) : hash;
}

static inline uint32_t first_place(const NodeStore *store, uint64_t hash) {
    return (uint32_t)((hash >> 32) * store->capacity >> 31);
}

static inline uint32_t next_place(const NodeStore *store, uint32_t place) {
    return place + 1 == 2 * store->capacity ? 0 : place + 1;
}

static inline uint32_t tag_of(const NodeStore *store, uint64_t hash, bool is_leaf) {
    return ((uint32_t)hash & ~store->id_mask & ~NODE_ENTRY_LEAF) | (is_leaf ? NODE_ENTRY_LEAF : 0);
}

static inline void index_enter(NodeStore *store, NodeId node, uint64_t hash, bool is_leaf) {
    uint32_t place = first_place(store, hash);
    while (store->index[place]) {
        place = next_place(store, place);
    }
    store->index[place] = tag_of(store, hash, is_leaf) | node;
}
