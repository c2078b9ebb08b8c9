/* One player at one board: the document on it, its undo, the clock, and what the player is doing.
 *
 * Slow work is the caller's: laying mines, hints and the review are made elsewhere, and handed in. */
#pragma once

#include "core/mines/session/history.h"
#include "core/mines/solver/explain/hint.h"
#include "core/mines/solver/explain/review.h"

typedef enum MineActivity {
    MINE_PLAYING,       /* a game that is not over, even before its first click */
    MINE_PAUSED,        /* the board is hidden */
    MINE_WATCHING,      /* the hints play */
    MINE_FINISHED,      /* looking at a game that is won or lost */
    MINE_REVIEWING,     /* stepping through its moves */
    MINE_EDITING_MINES, /* of a layout */
    MINE_STUDYING,      /* a position */
    MINE_TYPING,        /* a position */
} MineActivity;

/* The time that the review shows, and whether it runs on by itself. */
typedef struct MinePlayback {
    int64_t milliseconds;
    bool runs;
    double origin; /* as for the clock */
} MinePlayback;

/* Others read it freely. They set `is_strict`, and change the rest through the functions. */
typedef struct MineSession {
    UndoStack history;
    MineDocument *document; /* the history's present one */
    MineActivity activity;
    MineActivity before_pause;
    bool odds_shown;
    bool is_strict;   /* a guess that was not needed loses the game */
    bool was_watched; /* the last move was made while the hints played */

    bool clock_runs;
    double clock_origin; /* the caller's time, in seconds, at which the clock would have shown zero */

    MineReview review; /* of a finished game; no notes until it is handed in */
    MineGame replay;   /* while reviewing: the game just before the move under review */
    MinePlayback playback;
} MineSession;

/* Both take the document over. Replacing can be undone. */
bool mine_session_create(MineSession *session, MineDocument *document, Error *error);
void mine_session_replace(MineSession *session, MineDocument *document);
void mine_session_free(MineSession *session);
/* For a direction in which the history can move. */
void mine_session_undo(MineSession *session, Direction direction);

/* False if the document is no game. */
bool mine_session_game_is(const MineSession *session, MineGameState state);
bool mine_session_is_over(const MineSession *session);
/* Even during a pause. */
bool mine_session_is_watching(const MineSession *session);
/* Each is NULL when there is none on show. The review shows an earlier one. */
const MineGame *mine_session_shown_game(const MineSession *session);
const MinePosition *mine_session_shown_position(const MineSession *session);

/* Before each input: brings the game's time up to `now`, and starts the clock if the game requires. */
void mine_session_run_clock(MineSession *session, double now);
/* Until the next `mine_session_run_clock`, as for a board that goes out of sight. */
void mine_session_stop_clock(MineSession *session, double now);

/* Each does nothing where it does not apply. The first returns whether it changed anything. */
bool mine_session_set_paused(MineSession *session, bool paused);
void mine_session_set_watching(MineSession *session, bool watching);
void mine_session_set_typing(MineSession *session, bool typing);

/* False, whatever `odds_shown` says, for a game that has not begun or is over. */
bool mine_session_shows_odds(const MineSession *session);
/* Ends a pause. A game is no longer ranked once its odds have been on show. */
void mine_session_toggle_odds(MineSession *session);

/* Where several moves are made at once, the result is the last of these that applies. */
typedef enum MineMoveResult {
    MINE_MOVE_NOTHING,
    MINE_MOVE_MADE,
    MINE_MOVE_NEEDS_MINES,  /* a first click: generate a layout around it, and call `mine_session_lay` */
    MINE_MOVE_ENDED_RANKED, /* the game belongs in the records */
    MINE_MOVE_FAILED,       /* with an error */
} MineMoveResult;

MineMoveResult mine_session_move(MineSession *session, MineAction action, Cell cell, Error *error);
/* With question marks: from hidden to flagged, to a question mark, and back. */
MineMoveResult mine_session_cycle_mark(MineSession *session, Cell cell, Error *error);
/* Flags the hidden cells around a number that has just as many as it needs. */
MineMoveResult mine_session_flag_around(MineSession *session, Cell cell, Error *error);
/* Lays the mines, and opens `start`. */
MineMoveResult mine_session_lay(MineSession *session, const BitGrid *layout, Cell start, Error *error);
/* Opens the hint's cell, and all that its proof ends on. Someone who plays without flags is not given any. */
MineMoveResult mine_session_follow_hint(MineSession *session, const MineHint *hint, Error *error);
/* For a game with no open cell. It needs no solver, and does not count as help. */
MineHint mine_session_first_hint(const MineSession *session);

bool mine_session_edit(MineSession *session, MineEdit edit, Error *error);
/* Sets the tile at the cursor, or `backwards` the one before it, and moves the cursor as in a text. */
bool mine_session_type(MineSession *session, Cell *cursor, MineTile tile, bool backwards, Error *error);

/* Takes over the review of the finished game, and a copy of that game. */
void mine_session_set_review(MineSession *session, MineReview review, MineGame copy);
/* The final board counts as the move after the last. */
size_t mine_session_reviewed_move(const MineSession *session);
void mine_session_review_move(MineSession *session, size_t move);
/* Shows the board as it was at that time. */
void mine_session_review_time(MineSession *session, int64_t milliseconds);
/* From the final board it starts at the beginning. */
void mine_session_toggle_playback(MineSession *session, double now);
/* Returns whether the board has changed. */
bool mine_session_run_playback(MineSession *session, double now);
/* The move after or before the reviewed one. The moves and the final board make a ring. A long pause
 * is notable too. */
size_t mine_session_move_beside(const MineSession *session, int32_t step, bool notable_only);
/* NULL unless the player is reviewing. */
const MineNote *mine_session_reviewed_note(const MineSession *session);
/* Takes back the reviewed move and all after it, or else the last move. */
void mine_session_play_on(MineSession *session);
