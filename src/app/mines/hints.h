/* Which hint and which odds are on show. It asks the advisor for them, and makes no move itself. */
#pragma once

#include "app/mines/advisor.h"
#include "app/mines/view/board_view.h"

enum { HINTS_FASTEST_PACE = 9 };

/* Why the advisor's hint is on show, and how much of it. */
typedef enum HintStage {
    HINT_OFF,
    HINT_WHERE,   /* only the numbers to look at */
    HINT_PROOF,   /* the next press makes the move */
    HINT_POINTED, /* the proof for the cell under the pointer */
    HINT_REVIEW,  /* the proof that goes with a reviewed move */
    HINT_FLAG,    /* the proof against a flag of an earlier move */
} HintStage;

/* Starts afresh with each hint. */
typedef struct HintDisplay {
    HintStage stage;
    Cell cell;        /* that was asked about */
    bool step_chosen; /* else the most telling step is drawn in full */
    size_t step;
    bool points_at_number; /* by the sentence about it, in the panel */
    Cell pointed_number;
    double shown_at; /* 0 until the hint has come, and been brought into view */
} HintDisplay;

typedef struct Hints {
    MineSession *session;
    Advisor advisor;
    HintDisplay display;
} Hints;

/* Each is NULL unless there is one on show. */
const MineHint *hints_shown(const Hints *hints);
const MineAnalysis *hints_odds(const Hints *hints);
/* The step of the shown hint that is drawn in full. */
size_t hints_step(const Hints *hints);
void hints_choose_step(Hints *hints, size_t step);

void hints_ask_next_move(Hints *hints, HintStage stage);
void hints_prove_flag(Hints *hints, Cell cell);
/* Goes to the next stage. After the last it returns the hint, whose move is then due; else NULL. */
const MineHint *hints_advance(Hints *hints);
/* Goes back to what shows without being asked for: the odds, the review, or the next move being watched. */
void hints_dismiss(Hints *hints);
/* The same, once the position has changed. */
void hints_refresh(Hints *hints);
void hints_tick(Hints *hints, BoardView *view, const Ui *ui);

/* While the hints play: the user's setting, and the time at which the shown one's move is due. */
int32_t hints_pace(const App *app);
double hints_due(const Hints *hints);
