/* What follows the end of a game: its score, its place in the records, and the making of its review. */
#pragma once

#include "app/documents/document.h"
#include "app/mines/records_store.h"
#include "core/mines/game/score.h"
#include "core/mines/session/session.h"

typedef struct PostGame {
    Document *document;
    MineSession *session;
    RecordsStore *records;
    MineScore score;
    uint64_t result; /* the game's number in `records`; 0 if it was not added */
    JobId job;
} PostGame;

/* Scores and reviews the session's game, if that is over and has no review yet. */
void post_game_start(PostGame *post_game);
/* Once the board has changed. */
void post_game_stop(PostGame *post_game);
/* Adds the game, which is over or abandoned, to the history, and to the records if it is ranked. */
void post_game_record(PostGame *post_game);
bool post_game_is_best_time(const PostGame *post_game);
