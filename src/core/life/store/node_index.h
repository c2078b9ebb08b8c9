/* The index that finds a node by its content: an open-addressed table of buckets, at most half full. An entry
 * holds an id in its low bits and spare bits of the hash above them, so a probe seldom touches the wrong
 * slot. A bucket fills from the front, and is read whole: branching on each entry would cost more. */
#pragma once

#include "core/life/store/node_table.h"

#include <string.h>

/* An entry's top bits tell a leaf from a branch with the same bytes, and both from a free entry. */
#define NODE_ENTRY_LEAF ((uint32_t)1 << 31)
#define NODE_ENTRY_USED ((uint32_t)1 << 30)

/* `content` is a Leaf or Children. The functions that take one are inlined, so that its size is a constant.
 */
#define FOR_EITHER_KIND __attribute__((always_inline)) static inline

FOR_EITHER_KIND uint64_t hash_content(const void *content, bool is_leaf) {
    uint64_t words[4];
    memcpy(words, content, is_leaf ? sizeof(Leaf) : sizeof(Children));
    const uint64_t hash = node_mix(words[0], words[1]);
    return is_leaf ? node_mix(hash, node_mix(words[2], words[3])) : hash;
}

enum { BUCKET_SIZE = 4 };

static inline uint32_t *first_bucket(const NodeStore *store, uint64_t hash) {
    return &store->index[((hash >> 32) * store->capacity >> 33) * BUCKET_SIZE];
}

static inline uint32_t *next_bucket(const NodeStore *store, uint32_t *bucket) {
    bucket += BUCKET_SIZE;
    return bucket == store->index + 2 * (size_t)store->capacity ? store->index : bucket;
}

static inline bool bucket_is_full(const uint32_t *bucket) {
    return bucket[BUCKET_SIZE - 1] != 0;
}

static inline void bucket_add(uint32_t *bucket, uint32_t entry) {
    bucket[(bucket[0] != 0) + (bucket[1] != 0) + (bucket[2] != 0)] = entry;
}

/* A node whose entry has that tag, or else a number above every id. */
static inline uint32_t bucket_match(const uint32_t *bucket, uint32_t tag) {
    const uint32_t front = MIN(bucket[0] ^ tag, bucket[1] ^ tag);
    const uint32_t back = MIN(bucket[2] ^ tag, bucket[3] ^ tag);
    return MIN(front, back);
}

/* A node whose entry has that tag, or else NODE_EMPTY. */
static inline NodeId bucket_guess(const NodeStore *store, const uint32_t *bucket, uint32_t tag) {
    const uint32_t match = bucket_match(bucket, tag);
    return match & -(uint32_t)(match <= store->id_mask);
}

static inline uint32_t tag_of(const NodeStore *store, uint64_t hash, bool is_leaf) {
    return ((uint32_t)hash & ~store->id_mask & ~NODE_ENTRY_LEAF) | NODE_ENTRY_USED |
           (is_leaf ? NODE_ENTRY_LEAF : 0);
}

static inline void index_enter(NodeStore *store, NodeId node, uint64_t hash, bool is_leaf) {
    uint32_t *bucket = first_bucket(store, hash);
    while (bucket_is_full(bucket)) {
        bucket = next_bucket(store, bucket);
    }
    bucket_add(bucket, tag_of(store, hash, is_leaf) | node);
}
