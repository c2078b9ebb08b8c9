/* Plays a replay's mouse events on its board, as the classic game would, to learn the moves. */
#pragma once

#include "core/mines/game/game.h"

enum { REPLAY_MOST_EVENTS = 2000000, REPLAY_CELL_SIZE = 16 };

typedef enum ReplayButton {
    REPLAY_NO_BUTTON,
    REPLAY_LEFT,
    REPLAY_RIGHT,
    REPLAY_MIDDLE,
    REPLAY_BUTTON_COUNT
} ReplayButton;

/* In pixels from the board's top left corner, and by the file's own clock. */
typedef struct ReplayEvent {
    ReplayButton button; /* none for a move */
    bool is_press;
    int64_t x;
    int64_t y;
    int64_t milliseconds;
} ReplayEvent;

/* Zeroed at first. The reader sets the first three. */
typedef struct ReplayPlayer {
    int32_t cell_size;
    bool has_questions; /* a right click turns a flag into a question mark */
    bool left_chords;   /* a left click on a number is a chord */

    MineGame game;
    bool is_down[REPLAY_BUTTON_COUNT];
    bool is_chording; /* the next release is a chord */
    bool has_chorded; /* so the left button's release opens nothing */
    int64_t start;    /* of the game's clock, by the file's */
    int64_t last_time;
    int64_t event_count;
} ReplayPlayer;

/* Frees the layout, even on failure. */
bool replay_start(ReplayPlayer *player, BitGrid *layout, Error *error);
bool replay_play(ReplayPlayer *player, ReplayEvent event, Error *error);
/* One that was there before the events begin. */
bool replay_place_flag(ReplayPlayer *player, Cell cell, Error *error);
/* The event of a code from 1 to 7, which RMV and EVF share: a move, then each button's press and release. */
ReplayEvent replay_event_of_code(uint32_t code);

typedef enum ReplayOutcome { REPLAY_WON, REPLAY_LOST, REPLAY_OVER, REPLAY_NOT_WON } ReplayOutcome;

/* What the file says of its game. A figure that it does not give is -1. */
typedef struct ReplayClaims {
    ReplayOutcome outcome;
    int64_t board_3bv;
    int64_t milliseconds;
} ReplayClaims;

/* Fails unless the game came out as claimed. */
bool replay_check(ReplayPlayer *player, ReplayClaims claims, Error *error);
/* Hands the game over if `done`, and frees it if not. Returns `done`. */
bool replay_finish(ReplayPlayer *player, bool done, MineGame *game);

/* Both fail, with the cause. */
bool replay_is_cut(Error *error);
bool replay_is_damaged(MessageId how, Error *error);
