/* How the mode looks: the board, the marks on it, the panel and the status line. */
#pragma once

#include "app/mines/mines.h"
#include "ui/grid/tiles.h"
#include "ui/widgets/panel.h"

/* icons.c */
extern const Icon MINES_ICON_MINE;
extern const Icon MINES_ICON_FLAG;
extern const Icon MINES_ICON_HINT;
extern const Icon MINES_ICON_ODDS;
extern const Icon MINES_ICON_LEVEL;
extern const Icon MINES_ICON_CUP;
extern const Icon MINES_ICON_START;

/* draw_board.c */
void mines_draw(void *state, Ui *ui, Rect area);
void mines_draw_crossed_flag(const GridView *view, Ui *ui, Cell cell);

/* draw_marks.c: proofs, clashes and the review's notes, over the board. */
void mines_draw_marks(const Mines *mines, Ui *ui);

/* panel.c */
void mines_panel(void *state, Ui *ui, Rect *column);
/* Two commands side by side. */
void mines_button_pair(Mines *mines, Rect *column, const char *left, const char *right);
/* A label between the icons of two commands. */
void mines_pager(Mines *mines, Rect *column, const char *label, const char *previous, const char *next);
/* The games won, and the streak. */
void mines_win_facts(Ui *ui, Rect *column, const MineRecord *record);

/* panel_hint.c */
void mines_hint_cards(Mines *mines, Ui *ui, Rect *column);

/* panel_review.c */
typedef struct NoteLook {
    MessageId plural;
    const char *sign; /* on its badge */
    ColorRole color;
    Tone tone;
} NoteLook;

NoteLook mines_note_look(MineNoteKind kind);
void mines_review_panel(Mines *mines, Ui *ui, Rect *column);

/* words.c */
const char *mines_describe(void *state, Ui *ui);
const char *mines_say_board(Ui *ui, MineSize size, MineKind kind);
/* To a hundredth of a second. */
const char *mines_say_time(Ui *ui, int64_t milliseconds);
const char *mines_say_clock(Ui *ui, int64_t milliseconds);
/* NULL for a ranked game. */
const char *mines_say_unranked(Ui *ui, const MineGame *game);
/* A, B, C and so on. */
const char *mines_say_step(Ui *ui, size_t step);
