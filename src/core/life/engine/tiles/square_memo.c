#include "core/life/engine/tiles/square_memo.h"

#include "core/life/store/node_table.h"

#include <string.h>

/* Tags come in sets of a cache line, with the newest first. */
enum { FIRST_CAPACITY = 256, SET_SIZE = 8, SHARE_OF_BUDGET = 8 };

struct MemoTag {
    uint32_t bits;
    uint32_t entry; /* plus one; 0 until the square comes a second time. The entry may have been overwritten
                       since. */
};

struct MemoEntry {
    KernelSquare before;
    KernelSquare after;
    KernelPass pass;
    KernelSquare seen[]; /* one, if the memo traces */
};

static size_t entry_size(const SquareMemo *memo) {
    return sizeof(MemoEntry) + memo->traces * sizeof(KernelSquare);
}

static MemoEntry *entry_at(const SquareMemo *memo, uint32_t index) {
    return (MemoEntry *)((char *)memo->entries + index * entry_size(memo));
}

static size_t tags_size(uint32_t capacity) {
    return (size_t)capacity * SET_SIZE * sizeof(MemoTag);
}

void square_memo_free(SquareMemo *memo, NodeStore *store) {
    node_store_free_block(store, memo->tags, tags_size(memo->capacity));
    node_store_free_block(store, memo->entries, memo->capacity * entry_size(memo));
    *memo = (SquareMemo){0};
}

static uint64_t hash_square(const KernelSquare *square, const KernelPass *pass) {
    uint64_t hash = (uint64_t)pass->generations * 2 + (uint64_t)pass->parity;
    for (size_t y = 0; y < SQUARE_SIDE; y += 2) {
        hash = (hash << 7 | hash >> 57) + node_mix(square->rows[y], square->rows[y + 1]);
    }
    return node_mix(hash, 0);
}

static MemoTag *set_of(const SquareMemo *memo, uint64_t hash) {
    return &memo->tags[(hash & (memo->capacity - 1)) * SET_SIZE];
}

/* Moves the square's tag to the front of its set, or puts a new one there in place of the oldest. */
static MemoTag *touch_tag(SquareMemo *memo, uint64_t hash, bool *seen) {
    MemoTag *set = set_of(memo, hash);
    const uint32_t tag = (uint32_t)(hash >> 32);
    MemoTag carried = {tag, 0};
    *seen = false;
    for (size_t i = 0; i < SET_SIZE && !*seen; i++) {
        const MemoTag displaced = set[i];
        set[i] = carried;
        carried = displaced;
        *seen = displaced.bits == tag;
    }
    set[0].entry = *seen ? carried.entry : 0;
    return set;
}

static bool grow(SquareMemo *memo, NodeStore *store, size_t memos) {
    const uint32_t capacity = MAX(2 * memo->capacity, FIRST_CAPACITY);
    const size_t size = capacity * entry_size(memo);
    if (size > node_store_budget(store) / SHARE_OF_BUDGET / memos) {
        return false;
    }
    MemoTag *tags = node_store_grow_block(store, NULL, 0, tags_size(capacity));
    MemoEntry *entries =
        tags ? node_store_grow_block(store, memo->entries, memo->capacity * entry_size(memo), size) : NULL;
    if (!entries) {
        node_store_free_block(store, tags, tags_size(capacity));
        return false;
    }
    /* One more bit of the hash now picks the set, so each tag goes into both that it could belong to. */
    for (size_t half = 0; half < 2 && memo->capacity > 0; half++) {
        memcpy(&tags[half * memo->capacity * SET_SIZE], memo->tags, tags_size(memo->capacity));
    }
    node_store_free_block(store, memo->tags, tags_size(memo->capacity));
    *memo = (SquareMemo){memo->traces, tags, entries, capacity, memo->next};
    return true;
}

void square_memo_reserve(SquareMemo *memo, NodeStore *store, bool traces, size_t count, size_t memos) {
    memo->traces = traces;
    while (memo->next + count > memo->capacity && grow(memo, store, memos)) {
    }
}

static bool recall(const SquareMemo *memo, uint32_t entry_plus_one, const KernelPass *pass,
                   KernelSquare *square, KernelSquare *trace) {
    const MemoEntry *entry = entry_plus_one > 0 ? entry_at(memo, entry_plus_one - 1) : NULL;
    const bool found = entry && kernel_passes_match(&entry->pass, pass) &&
                       memcmp(&entry->before, square, sizeof *square) == 0;
    if (found) {
        *square = entry->after;
    }
    if (found && trace) {
        *trace = entry->seen[0];
    }
    return found;
}

static double step_and_keep(SquareMemo *memo, const Kernel *kernel, const KernelPass *pass, uint64_t hash,
                            KernelSquare *square, KernelSquare *trace) {
    if (memo->next == memo->capacity) {
        memo->next = 0;
    }
    bool seen = false;
    MemoEntry *entry = entry_at(memo, memo->next++);
    touch_tag(memo, hash, &seen)->entry = memo->next;
    entry->before = *square;
    entry->pass = *pass;
    const double computed = kernel->step_square(pass, square, trace);
    entry->after = *square;
    if (trace) {
        entry->seen[0] = *trace;
    }
    return computed;
}

/* Three loops, so that the cache misses of each overlap. */
double square_memo_step(SquareMemo *memo, const Kernel *kernel, const KernelPass *pass,
                        KernelSquare squares[], KernelSquare seen[], size_t count) {
    const size_t looked_up = memo->capacity > 0 ? count : 0;
    uint64_t hashes[MEMO_BATCH] = {0};
    uint32_t entries[MEMO_BATCH] = {0};
    bool is_repeat[MEMO_BATCH] = {0};
    for (size_t i = 0; i < looked_up; i++) {
        hashes[i] = hash_square(&squares[i], pass);
        __builtin_prefetch(set_of(memo, hashes[i]));
    }
    for (size_t i = 0; i < looked_up; i++) {
        entries[i] = touch_tag(memo, hashes[i], &is_repeat[i])->entry;
        for (size_t offset = 0; entries[i] > 0 && offset < entry_size(memo); offset += CACHE_LINE) {
            __builtin_prefetch((const char *)entry_at(memo, entries[i] - 1) + offset);
        }
    }
    double computed = 0;
    for (size_t i = 0; i < count; i++) {
        KernelSquare *trace = seen ? &seen[i] : NULL;
        if (!recall(memo, entries[i], pass, &squares[i], trace)) {
            computed += is_repeat[i] ? step_and_keep(memo, kernel, pass, hashes[i], &squares[i], trace)
                                     : kernel->step_square(pass, &squares[i], trace);
        }
    }
    return computed;
}
