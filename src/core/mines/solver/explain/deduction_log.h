/* Deduces in rounds, and remembers why each cell is known.
 *
 * A round makes every deduction of the simplest rule that has one, all from what was known before it. So no
 * deduction in the log could have been made with fewer numbers. */
#pragma once

#include "core/mines/solver/deduce/deducer.h"

typedef struct LogEntry {
    CellIndex centre;
    MineDeduction deduction;
    MineDeduction
        whole;      /* of three numbers: all that they force, of which `deduction` is what one step tells */
    int32_t round;  /* from 1 */
    double effort;  /* for a reader: the numbers in it, and in all that it rests on */
    bool is_needed; /* by the proof being put together */
} LogEntry;

/* Why a cell is known. Round 0 means that it was given, or is still unknown. */
typedef struct LogCause {
    int32_t round;
    size_t entry;
} LogCause;

typedef struct DeductionLog {
    MineDeducer *deducer;
    LogEntry *entries; /* in the order of their rounds */
    size_t count;
    size_t capacity;
    int32_t round;
    LogCause *causes;      /* by CellIndex */
    CellIndexList decided; /* the cells that it decided, in order */
} DeductionLog;

/* The caller frees its `entries`; the rest is the grid's. */
DeductionLog deduction_log_create(MineDeducer *deducer);

/* Deduces one round. False if no rule finds anything. */
bool deduction_log_advance(DeductionLog *log);
/* Puts the grid back as it was before `round`. */
void deduction_log_rewind(DeductionLog *log, int32_t round);

/* Marks as needed the entry that decided a cell, if one did. */
void deduction_log_need(DeductionLog *log, CellIndex index);
/* The same for every neighbour of a number that was known before `round`. */
void deduction_log_need_around(DeductionLog *log, CellIndex number, int32_t round);
/* Marks all that the needed entries rest on, and returns how many are needed then. */
size_t deduction_log_trace(DeductionLog *log);
