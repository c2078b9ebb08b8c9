/* A store's memory: its arrays, their growth, and the budget that they share with the engines. */
#include "core/life/store/node_table.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 1 << 10, SMALL_CAPACITY = 1 << 16, LARGE_CAPACITY = 1 << 21, MAX_CAPACITY = 1 << 30 };

_Static_assert(sizeof(NodeSlot) == 32, "two slots fill a cache line");

/* The index and both sets of bits share a block. */
static size_t index_size(size_t capacity) {
    return 2 * capacity * sizeof(uint32_t) + 2 * (capacity / 8);
}

static uint32_t capacity_within(size_t bytes) {
    return (uint32_t)MIN(bytes / NODE_BYTES, MAX_CAPACITY) / 64 * 64;
}

static uint32_t largest_capacity(const NodeStore *store) {
    return capacity_within(store->budget - store->block_bytes);
}

static uint32_t cache_share(const NodeStore *store) {
    return capacity_within(store->budget / 4 * 3);
}

uint32_t node_store_cache_limit(const NodeStore *store) {
    const uint32_t share = MIN(cache_share(store), largest_capacity(store));
    const uint32_t room = store->refused ? store->capacity : MAX(share, store->capacity);
    return room - room / 16;
}

static void adopt_index(NodeStore *store, uint32_t *index, uint32_t capacity) {
    uint64_t *used = (uint64_t *)(index + 2 * (size_t)capacity);
    uint64_t *leaves = used + capacity / 64;
    if (store->index) {
        memcpy(used, store->used, store->capacity / 8);
        memcpy(leaves, store->leaves, store->capacity / 8);
        host_release(&store->memory, store->index, index_size(store->capacity));
    }
    store->index = index;
    store->used = used;
    store->leaves = leaves;
    store->capacity = capacity;
    store->id_mask = UINT32_MAX >> __builtin_clz(capacity - 1);
}

static bool resize(NodeStore *store, uint32_t capacity) {
    uint32_t *index = host_allocate(&store->memory, index_size(capacity));
    NodeSlot *slots = index ? host_grow(&store->memory, store->slots, store->capacity * sizeof(NodeSlot),
                                        capacity * sizeof(NodeSlot))
                            : NULL;
    store->refused = !slots;
    if (!slots) {
        host_release(&store->memory, index, index_size(capacity));
        return false;
    }
    store->slots = slots;
    adopt_index(store, index, capacity);
    /* Clearing touches the new pages one by one; entering nodes would fault them all in at once. */
    store->gc_phase = GC_CLEAR_INDEX;
    store->gc_word = 0;
    return true;
}

/* A store never shrinks, so it grows fourfold only while small, and by halves once large. It pauses at the
 * caches' share of the budget, and passes that in small steps. */
bool node_store_grow(NodeStore *store, uint32_t hint) {
    const uint32_t share = cache_share(store);
    const uint32_t more = store->capacity < SMALL_CAPACITY   ? 3 * store->capacity
                          : store->capacity < LARGE_CAPACITY ? store->capacity
                                                             : store->capacity / 128 * 64;
    const uint32_t wanted = store->capacity < share ? MIN(MAX(store->capacity + more, hint), share)
                                                    : store->capacity + capacity_within(store->budget / 8);
    const uint32_t capacity = MIN(wanted, largest_capacity(store));
    node_store_gc_finish(store);
    return capacity > store->capacity && resize(store, capacity);
}

/* HashLife collects for itself a little sooner than this. */
static bool is_crowded(const NodeStore *store) {
    return store->count >= node_store_cache_limit(store) + store->capacity / 32 &&
           store->count - store->count_after_collection >= store->capacity / 64;
}

void node_store_collect_if_full(NodeStore *store) {
    if (is_crowded(store)) {
        node_store_collect(store);
    }
}

void node_store_collect_or_grow(NodeStore *store) {
    const uint32_t made = store->count - store->count_after_collection;
    if (is_crowded(store) || (store->count >= store->capacity / 4 * 3 && made >= store->capacity / 3)) {
        node_store_collect(store);
    } else if (store->count >= store->capacity / 8 * 7 && store->capacity < node_store_cache_limit(store)) {
        node_store_grow(store, 0);
    }
}

NodeStore *node_store_create(size_t budget, const Host *host, Error *error) {
    NodeStore *store = calloc(1, sizeof *store);
    if (store) {
        store->budget = MAX(budget, (size_t)FIRST_CAPACITY * NODE_BYTES);
        store->memory.resize_block = host ? host->resize_block : NULL;
    }
    if (!store || !resize(store, FIRST_CAPACITY)) {
        free(store);
        error_out_of_memory(error);
        return NULL;
    }
    store->used[0] = 1;
    store->count = store->survivors = 1;
    return store;
}

void node_store_free(NodeStore *store) {
    if (store) {
        host_release(&store->memory, store->slots, store->capacity * sizeof(NodeSlot));
        host_release(&store->memory, store->index, index_size(store->capacity));
        free(store->holds);
        free(store);
    }
}

size_t node_store_budget(const NodeStore *store) {
    return store->budget;
}

void node_store_set_budget(NodeStore *store, size_t budget) {
    store->budget = MAX(budget, node_store_bytes(store));
}

size_t node_store_bytes(const NodeStore *store) {
    return (size_t)store->capacity * NODE_BYTES + store->block_bytes;
}

size_t node_store_live_bytes(const NodeStore *store) {
    return (size_t)store->survivors * NODE_BYTES;
}

bool node_store_failed(const NodeStore *store) {
    return store->failed;
}

bool node_store_check(NodeStore *store, Error *error) {
    if (!store->failed) {
        return true;
    }
    store->failed = false;
    return store->refused
               ? error_out_of_memory(error)
               : FAIL_AS(error, ERROR_MEMORY, "the pattern does not fit the memory budget of {0:,} MiB",
                         (store->budget + MEBIBYTE - 1) / MEBIBYTE);
}

void *node_store_grow_block(NodeStore *store, void *block, size_t old_size, size_t new_size) {
    if (new_size - old_size > store->budget - node_store_bytes(store)) {
        return NULL;
    }
    void *grown = host_grow(&store->memory, block, old_size, new_size);
    store->block_bytes += grown ? new_size - old_size : 0;
    store->refused = !grown;
    return grown;
}

void node_store_free_block(NodeStore *store, void *block, size_t size) {
    if (block) {
        host_release(&store->memory, block, size);
        store->block_bytes -= size;
    }
}
