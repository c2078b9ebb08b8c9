/* The Mines mode's state, and what its files share. */
#pragma once

#include "app/mines/advisor.h"
#include "app/mines/history.h"
#include "core/mines/game/records.h"
#include "core/mines/game/score.h"
#include "core/mines/solver/explain/review.h"
#include "ui/widgets/text_field.h"

enum { MINES_MOST_CELLS = MINE_BOARD_MAX_SIDE * MINE_BOARD_MAX_SIDE, MINES_FASTEST_PACE = 9 };

/* Why the advisor's hint is on show, and how much of it. */
typedef enum HintStage {
    HINT_OFF,
    HINT_WHERE,   /* only the numbers to look at */
    HINT_PROOF,   /* the next press makes the move */
    HINT_POINTED, /* the proof for the cell under the pointer */
    HINT_REVIEW,  /* the proof that goes with a reviewed move */
} HintStage;

typedef struct Hinting {
    HintStage stage;
    bool step_chosen; /* else the most telling step is drawn in full */
    size_t step;
    Cell pointed;
    bool revealed; /* the camera has been brought to it */
} Hinting;

typedef struct Watching {
    bool on;
    double shown_at; /* when the present reason came up; 0 while there is none */
} Watching;

/* What follows the end of a game. */
typedef struct Afterword {
    MineScore score;
    MineReview review; /* no notes until its job ends */
    JobId job;
    bool set_record;
    bool stepping; /* the board shows `replay`, just before the move under review */
    MineGame replay;
} Afterword;

/* What letting go of a button would do. */
typedef enum Press { PRESS_NONE, PRESS_OPEN, PRESS_CHORD } Press;

/* The tiles before the last move, so that those it opened can fade away. */
typedef struct Ripple {
    double start;
    Cell centre;
    uint8_t tiles[MINES_MOST_CELLS];
} Ripple;

typedef struct Mines {
    App *app;
    Document *document;
    GridView view;
    bool view_is_new; /* the work has changed since the last frame */
    MinesHistory history;
    MineDocument *work; /* the history's present one */

    bool paused;
    bool clock_runs;
    double clock_origin;
    JobId laying; /* while mines are laid around the first click */
    Press press;
    bool odds_shown;
    bool typing; /* digits go onto the position */
    TextField count_field;

    MinesAdvisor advisor;
    Hinting hinting;
    Watching watching;
    Afterword afterword;
    MineRecords records;
    uint64_t work_serial; /* counts the times that the work was replaced */

    Ripple ripple;
    uint8_t tile_values[MINES_MOST_CELLS]; /* scratch for drawing */
} Mines;

static inline GridCell mines_grid_cell(Cell cell) {
    return (GridCell){cell.x, cell.y};
}

/* For a cell of the board. */
static inline Cell mines_board_cell(GridCell cell) {
    return (Cell){(int32_t)cell.x, (int32_t)cell.y};
}

/* session.c: replacing the work, and keeping everything else in step with it. */

/* Takes the work over. It can be undone. */
void mines_set_work(Mines *mines, MineDocument *work);
/* Call it after any step in the work, forwards or back. */
void mines_work_changed(Mines *mines);
void mines_travel(Mines *mines, Direction direction);
/* The size and the kind that the user chose for new games. */
MineSize mines_chosen_size(const Mines *mines);
MineKind mines_chosen_kind(const Mines *mines);
void mines_new_game(Mines *mines);
void mines_choose_size(Mines *mines, MineSize size);
void mines_toggle_kind(Mines *mines);
void mines_play_again(Mines *mines);
void mines_choose_from_shelf(Mines *mines, size_t index);
/* Each is NULL when there is none on show. The review shows an earlier one. */
const MineGame *mines_shown_game(const Mines *mines);
const MinePosition *mines_shown_position(const Mines *mines);

/* play.c: moves and the clock. */
bool mines_in_state(const Mines *mines, MineGameState state);
bool mines_game_is_over(const Mines *mines);
void mines_move(Mines *mines, MineAction action, Cell cell);
/* Opens a hidden cell, or chords on a number. */
void mines_open_or_chord(Mines *mines, Cell cell);
void mines_mark_helped(Mines *mines, MineHelp help);
/* Brings the game's time up to now, and starts or stops the clock as the game requires. */
void mines_run_clock(Mines *mines);
void mines_stop_clock(Mines *mines);
void mines_set_paused(Mines *mines, bool paused);

/* camera.c */
/* Then colours stand in for digits and icons. */
bool mines_tiles_are_tiny(const Mines *mines);
/* With the cells around it, and large enough to read. */
void mines_bring_into_view(Mines *mines, Cell cell);
/* A game too large to read when it fits begins close up. */
void mines_tick_camera(Mines *mines, Ui *ui);

/* pointer.c */
void mines_pointer(void *state, const GridPointer *pointer);
/* The hidden cells that look pushed in. */
Neighbours mines_pressed_cells(const Mines *mines);

/* hinting.c: hints, odds, and watching it play. */
/* NULL unless one is on show. */
const MineHint *mines_shown_hint(const Mines *mines);
const MineAnalysis *mines_shown_odds(const Mines *mines);
/* The step of the shown hint that is drawn in full. */
size_t mines_shown_step(const Mines *mines);
void mines_show_step(Mines *mines, size_t step);
void mines_advance_hint(Mines *mines);
/* Goes back to what shows without being asked for: the odds, the review, or the next move being watched. */
void mines_dismiss_hint(Mines *mines);
void mines_toggle_odds(Mines *mines);
void mines_toggle_watching(Mines *mines);
int32_t mines_pace(const Mines *mines);
/* Asks whatever the newly shown position needs. */
void mines_refresh_advice(Mines *mines);
void mines_tick_advice(Mines *mines, Ui *ui);

/* afterword.c: the score and the review of a finished game. */
void mines_begin_afterword(Mines *mines);
void mines_end_afterword(Mines *mines);
/* NULL unless the user is stepping through the game. */
const MineNote *mines_reviewed_note(const Mines *mines);
/* A move past the last goes back to the final board. */
void mines_review_move(Mines *mines, size_t move);
void mines_step_review(Mines *mines, int32_t step, bool notable_only);
/* Takes back the reviewed move and all after it, or else the last. */
void mines_go_on(Mines *mines);

/* ranking.c: the stored records. */
/* Adds `result`, unless that is NULL, and brings `mines->records` up to date. */
void mines_update_records(Mines *mines, const MineResult *result);

/* editing.c: placing mines, and typing a position. */
bool mines_is_editing(const Mines *mines);
bool mines_can_toggle_editing(const Mines *mines);
void mines_toggle_editing(Mines *mines);
void mines_edit(Mines *mines, MineEdit edit);
/* Turns a mine of the layout, or a flag of the position, on or off. */
void mines_toggle_cell(Mines *mines, Cell cell);
void mines_start_typing_at(Mines *mines, Cell cell);
/* Both move the cursor as in a text. */
void mines_type_tile(Mines *mines, MineTile tile);
void mines_erase_tile(Mines *mines);
void mines_new_position(Mines *mines, MineSize size);

/* files.c */
Suitability mines_suits(const Content *content);
void *mines_read(const Content *content, const Host *host, Error *error);
void *mines_read_stored(Span text, const Host *host, Error *error);
void mines_open(void *state, void *document, Origin origin);
void mines_discard(void *document);
size_t mines_save_choices(const void *state, SaveChoice choices[MAX_SAVE_CHOICES]);
bool mines_save(void *state, Format format, Snapshot *snapshot, Error *error);
bool mines_copy(void *state, Snapshot *snapshot, Error *error);
bool mines_store(void *state, Snapshot *snapshot, Error *error);
void mines_copy_code(Mines *mines);
void mines_copy_answer(Mines *mines);

/* commands.c */
extern const CommandContext MINES_CONTEXTS[];

/* dialogs.c */
void mines_ask_custom_size(Mines *mines);
void mines_ask_position_size(Mines *mines);
void mines_show_records(Mines *mines);
/* False unless the field holds a whole number that is not negative. */
bool mines_read_number(const TextField *field, int64_t *number);
