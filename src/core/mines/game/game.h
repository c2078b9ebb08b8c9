/* A game of Minesweeper: a board, and the list of moves made on it.
 *
 * What the player sees always follows from the first `played` moves, so undo, redo, the review and loading
 * are all `mine_game_seek`. The game reads no clock: times are passed in. */
#pragma once

#include "core/grid/neighbours.h"
#include "core/mines/game/board.h"
#include "core/mines/game/cells.h"
#include "core/mines/game/pointer_path.h"
#include "core/mines/game/position.h"

typedef enum MineAction {
    MINE_ACTION_OPEN,
    MINE_ACTION_FLAG,    /* puts a flag on a hidden cell, or takes it off */
    MINE_ACTION_CHORD,   /* opens the rest around a number that has exactly its flags */
    MINE_ACTION_FORFEIT, /* a needless guess on this cell, which loses the game under the strict rule */
    MINE_ACTION_COUNT,
} MineAction;

typedef struct MineMove {
    MineAction action;
    Cell cell;
    int64_t milliseconds; /* the clock when it was made */
} MineMove;

typedef enum MineGameState {
    MINE_GAME_READY, /* no cell is open yet */
    MINE_GAME_PLAYING,
    MINE_GAME_WON,
    MINE_GAME_LOST,
} MineGameState;

typedef enum MineKind {
    MINE_KIND_NO_GUESS,
    MINE_KIND_CLASSIC,
    MINE_KIND_GIVEN, /* from a file, a code or the editor: the mines are there before the first click */
    MINE_KIND_EASY,  /* no-guess boards, in the order of their grades */
    MINE_KIND_MEDIUM,
    MINE_KIND_HARD,
    MINE_KIND_EXPERT,
    MINE_KIND_COUNT,
} MineKind;

static inline MineGrade mine_kind_grade(MineKind kind) {
    return kind < MINE_KIND_EASY ? MINE_GRADE_ANY : (MineGrade)(MINE_GRADE_EASY + kind - MINE_KIND_EASY);
}

static inline MineKind mine_kind_of_grade(MineGrade grade) {
    return grade == MINE_GRADE_ANY ? MINE_KIND_NO_GUESS
                                   : (MineKind)(MINE_KIND_EASY + grade - MINE_GRADE_EASY);
}

static inline bool mine_kind_is_no_guess(MineKind kind) {
    return kind != MINE_KIND_CLASSIC && kind != MINE_KIND_GIVEN;
}

/* Any of these keeps a game out of the records. */
typedef enum MineHelp {
    MINE_HELP_HINT,
    MINE_HELP_ODDS,
    MINE_HELP_UNDO,
    MINE_HELP_KNOWN_BOARD,
    MINE_HELP_COUNT,
} MineHelp;

/* Others read it freely. They set `milliseconds`, `helped` and `path`, and change the rest through the
 * functions. */
typedef struct MineGame {
    MineSize size;
    MineKind kind;
    MineBoard board; /* zeroed until the mines are laid */
    Cell start;      /* once they are: where to begin */

    MineMove *moves;
    size_t move_count; /* those past `played` can be redone */
    size_t move_capacity;
    size_t played;
    int64_t idle_clicks; /* those that changed nothing, and so are not moves */
    int64_t milliseconds;
    bool helped[MINE_HELP_COUNT];
    MineCells questions; /* the player's question marks: notes, not moves */
    PointerPath path;    /* of a replay from another program */

    MinePosition position;
    MineGameState state;
    int32_t opened;
    int32_t flags;
    Cell fatal;        /* the mine, or the forfeit, that ended a lost game */
    Cell *flood_stack; /* room for every cell */
} MineGame;

/* A game whose mines will be laid around the first click. */
bool mine_game_create(MineGame *game, MineSize size, MineKind kind, Error *error);
/* A game of MINE_KIND_GIVEN. With a NULL `start` it picks one. */
bool mine_game_create_given(MineGame *game, const BitGrid *layout, const Cell *start, Error *error);
bool mine_game_copy(const MineGame *source, MineGame *copy, Error *error);
void mine_game_free(MineGame *game);

static inline bool mine_game_is_laid(const MineGame *game) {
    return game->board.numbers != NULL;
}

static inline bool mine_game_is_over(const MineGame *game) {
    return game->state == MINE_GAME_WON || game->state == MINE_GAME_LOST;
}

static inline bool mine_game_is_forfeited(const MineGame *game) {
    return game->state == MINE_GAME_LOST && game->moves[game->played - 1].action == MINE_ACTION_FORFEIT;
}

/* True when a first click, wherever it falls, should get new mines laid around it. */
bool mine_game_awaits_mines(const MineGame *game);
/* While no cell is open. `layout` must have the game's size and number of mines. Nothing is left to redo. */
bool mine_game_lay(MineGame *game, const BitGrid *layout, Cell start, Error *error);
bool mine_game_is_ranked(const MineGame *game);
/* Whether leaving it now counts as a loss: it is ranked, and past its first few moves. */
bool mine_game_is_at_stake(const MineGame *game);

/* Returns whether the cell had one. Running out of memory shows in `questions`. */
bool mine_game_set_question(MineGame *game, Cell cell, bool present);
/* Where the pointer was at a time: by the path, or without one on its way from move to move. */
PointerPlace mine_game_pointer_at(const MineGame *game, int64_t milliseconds);
/* How many of the moves had been made by then. */
size_t mine_game_moves_by(const MineGame *game, int64_t milliseconds);

/* The cells that a move acts on: its own, or for a chord the hidden, unflagged ones around it. */
Neighbours mine_game_targets(const MineGame *game, MineMove move);
/* Whether the move would change anything now. */
bool mine_game_allows(const MineGame *game, MineMove move);
/* Makes an allowed move, which drops what could be redone; any other counts as an idle click. */
bool mine_game_play(MineGame *game, MineMove move, Error *error);
/* Shows the game as it stood after `count` of its moves. */
void mine_game_seek(MineGame *game, size_t count);
