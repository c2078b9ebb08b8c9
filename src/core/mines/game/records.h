/* The results of ranked games, for each size and kind of board. */
#pragma once

#include "core/mines/game/game.h"

enum { MINE_RECORD_TIMES = 5, MINE_RECORDS_MOST = 10000 };

typedef struct MineResult {
    MineSize size;
    MineKind kind;
    bool won;
    int64_t milliseconds;
} MineResult;

typedef struct MineRecord {
    MineSize size;
    MineKind kind;
    int64_t played;
    int64_t won;
    int64_t streak; /* wins in a row, up to the last game */
    int64_t best_streak;
    int64_t best_times[MINE_RECORD_TIMES]; /* milliseconds, fastest first */
    size_t time_count;
} MineRecord;

/* A zeroed MineRecords is empty and ready. */
typedef struct MineRecords {
    MineRecord *items;
    size_t count;
    size_t capacity;
} MineRecords;

void mine_records_free(MineRecords *records);

/* All zeros for a board that was never played. */
MineRecord mine_records_get(const MineRecords *records, MineSize size, MineKind kind);
/* Replaces the record of the same board, or adds it. */
bool mine_records_put(MineRecords *records, const MineRecord *record, Error *error);
bool mine_records_add(MineRecords *records, MineResult result, Error *error);

/* How many of the best times are at least as fast: 0 for a new record. */
size_t mine_record_place(const MineRecord *record, int64_t milliseconds);
