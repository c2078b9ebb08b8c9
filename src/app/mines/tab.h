/* One tab. It makes each change that the user asks for in the session, and has the other parts follow. */
#pragma once

#include "app/lesson/tutor.h"
#include "app/mines/hints.h"
#include "app/mines/post_game.h"
#include "app/mines/practice.h"
#include "ui/widgets/text_field.h"

/* The parts point at `session`, and know nothing of the tab. */
typedef struct MinesTab {
    Tutor tutor;
    Document *document;
    MineSession session;
    BoardView view;
    Hints hints;
    PostGame post_game;
    Practice practice;
    JobId laying;         /* while mines are laid around the first click */
    TextField mine_count; /* a position's, in the panel */
    uint64_t revision;    /* counts the changes that may have moved a mine */
} MinesTab;

/* Both take `board` over. The second does not tell the Document: new_board.h does. */
MinesTab *mines_tab_create(Document *document, MineDocument *board, Error *error);
void mines_tab_replace(MinesTab *tab, MineDocument *board);
/* As Mode has them. */
void mines_tab_free(void *state);
void mines_tab_undo(void *state, Direction direction);
void mines_tab_tick(void *state, Ui *ui);

/* In a paused game it only ends the pause. */
void mines_tab_move(MinesTab *tab, MineAction action, Cell cell);
/* These two follow the options for flagging around a number, and for question marks. */
void mines_tab_open_or_chord(MinesTab *tab, Cell cell);
void mines_tab_mark(MinesTab *tab, Cell cell);
void mines_tab_set_paused(MinesTab *tab, bool paused);
/* A ranked game is not to be studied while its clock stands still. */
void mines_tab_pause_if_ranked(void *state);
void mines_tab_advance_hint(MinesTab *tab);
void mines_tab_toggle_odds(MinesTab *tab);
void mines_tab_toggle_watching(MinesTab *tab);

/* A move past the last goes back to the final board. */
void mines_tab_review(MinesTab *tab, size_t move);
void mines_tab_review_time(MinesTab *tab, int64_t milliseconds);
void mines_tab_toggle_playback(MinesTab *tab);
/* From a wrong flag under review to the board on which the numbers first showed it up. */
void mines_tab_prove_flag(MinesTab *tab);
void mines_tab_play_on(MinesTab *tab);

void mines_tab_edit(MinesTab *tab, MineEdit edit);
void mines_tab_start_typing(MinesTab *tab, Cell cursor);
/* As `mine_session_type`, at the keyboard's cursor. */
void mines_tab_type(MinesTab *tab, MineTile tile, bool backwards);
/* Stays on a row that typing has just reached by itself. */
void mines_tab_type_new_row(MinesTab *tab);
