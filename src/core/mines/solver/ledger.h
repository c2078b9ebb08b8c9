/* Deduces in rounds, and remembers why each cell is known.
 *
 * A round makes every deduction of the simplest rule that has one, all from what was known before it. So no
 * deduction in the ledger could have been made with fewer numbers. */
#pragma once

#include "core/mines/solver/deducer.h"

typedef struct MineLedgerEntry {
    Spot centre;
    MineDeduction deduction;
    int32_t round;  /* from 1 */
    double effort;  /* of following it, with all that it rests on */
    bool is_needed; /* by the proof being put together */
} MineLedgerEntry;

/* Why a square is known. Round 0 means that it was given, or is still unknown. */
typedef struct MineCause {
    int32_t round;
    size_t entry;
} MineCause;

typedef struct MineLedger {
    MineDeducer *deducer;
    MineLedgerEntry *entries; /* in the order of their rounds */
    size_t count;
    size_t capacity;
    int32_t round;
    MineCause *causes; /* per spot */
    SpotList trail;    /* the squares that it settled, in order */
    bool failed;       /* memory ran out */
} MineLedger;

MineLedger mine_ledger_open(MineDeducer *deducer);
void mine_ledger_free(MineLedger *ledger);

/* Plays one round. False if no rule finds anything. */
bool mine_ledger_advance(MineLedger *ledger);
/* Puts the sheet back as it was before `round`. */
void mine_ledger_rewind(MineLedger *ledger, int32_t round);

/* Marks as needed the entry that settled a square, if one did. */
void mine_ledger_need(MineLedger *ledger, Spot spot);
/* The same for every neighbour of a number that was known before `round`. */
void mine_ledger_need_around(MineLedger *ledger, Spot number, int32_t round);
/* Marks all that the needed entries rest on, and returns how many are needed then. */
size_t mine_ledger_trace(MineLedger *ledger);
