/* What some squares became, for the rules that are slow to compute. It serves the tiles that can never sleep:
 * those with a spaceship, or with an oscillator of an awkward period.
 *
 * A square is kept only when it comes a second time, so chaos costs a hash and nothing more. */
#pragma once

#include "core/life/engine/kernel/kernel.h"

typedef struct MemoTag MemoTag;
typedef struct MemoEntry MemoEntry;

/* Zeroed, it is empty and keeps nothing. It serves one rule. */
typedef struct SquareMemo {
    bool traces; /* it keeps the cells that were seen alive too */
    MemoTag *tags;
    MemoEntry *entries;
    uint32_t capacity; /* of entries; a power of two */
    uint32_t next;     /* the entry to overwrite */
} SquareMemo;

void square_memo_free(SquareMemo *memo, NodeStore *store);

/* Grows, if `count` more squares would overwrite others and the budget allows. `memos` share that budget. */
void square_memo_reserve(SquareMemo *memo, NodeStore *store, bool traces, size_t count, size_t memos);

/* Advances up to MEMO_BATCH squares, and returns how many squares' worth it had to compute. `seen` is NULL
 * unless it traces. */
enum { MEMO_BATCH = 8 };
double square_memo_step(SquareMemo *memo, const Kernel *kernel, const KernelPass *pass,
                        KernelSquare squares[], KernelSquare seen[], size_t count);
