/* The records, which all of the mode's tabs share. Each result is added to the file as it is then, under its
 * lock, so two windows lose neither's games. */
#pragma once

#include "app/services/app.h"
#include "core/mines/game/records.h"

/* Zeroed at first, but for `app`. */
typedef struct RecordsStore {
    App *app;
    MineRecords records;
    uint64_t last_result; /* this window's results are numbered from 1 */
    uint64_t last_best;   /* the latest that was a best time; or 0 */
} RecordsStore;

/* Starts to bring `records` up to date, after adding the finished `game` unless that is NULL. */
void records_store_update(RecordsStore *store, const MineGame *game);
