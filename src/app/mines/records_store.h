/* The records, the history and the results of practice, which all of the mode's tabs share. Each result is
 * added to its file as that is then, under its lock, so two windows lose neither's. */
#pragma once

#include "app/services/app.h"
#include "core/mines/game/game_log.h"
#include "core/mines/game/records.h"
#include "core/mines/practice/skills.h"

/* Zeroed at first, but for `app`. */
typedef struct RecordsStore {
    App *app;
    MineRecords records;
    uint64_t last_result; /* this window's results are numbered from 1 */
    uint64_t last_best;   /* the latest that was a best time; or 0 */
    GameLog history;      /* empty until it is asked for, so that its length costs nothing at the start */
    uint64_t history_loads;
    Skills skills; /* the same */
} RecordsStore;

void records_store_free(RecordsStore *store);

/* Starts to bring `records` up to date, after adding the ranked `game` unless that is NULL. One that is not
 * over counts as lost. */
void records_store_update(RecordsStore *store, const MineGame *game);
void records_store_add_to_history(RecordsStore *store, const MineGame *game);
void records_store_load_history(RecordsStore *store);

typedef struct DrillAnswer {
    DrillSet set;
    bool is_right;
    int64_t milliseconds;
} DrillAnswer;

/* Starts to bring `skills` up to date, after adding `answer` unless that is NULL. */
void records_store_update_skills(RecordsStore *store, const DrillAnswer *answer);
