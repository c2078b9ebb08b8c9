/* A round of practice. It has a board of its own, which stands in for the tab's while it lasts. */
#pragma once

#include "app/mines/hints.h"
#include "app/mines/records_store.h"
#include "core/mines/practice/drills.h"

typedef enum PracticeStage {
    PRACTICE_OFF,
    PRACTICE_ASKING,
    PRACTICE_MISSED, /* the proof is on show */
    PRACTICE_DONE,
} PracticeStage;

/* Zeroed at first, but for `document`. */
typedef struct Practice {
    Document *document;
    JobId job; /* while the drills are being found */
    PracticeStage stage;
    DrillSet set;
    Drills drills;
    size_t present;
    double asked_at;
    Cell answer; /* the last, and how long it took if it was right */
    int64_t answer_time;
    Skill round;

    MineSession session;
    BoardView view;
    Hints hints;
} Practice;

/* The round begins once its drills have been found. */
void practice_start(Practice *practice, DrillSet set);
void practice_stop(Practice *practice);

/* Does nothing for a cell that is open or flagged. */
void practice_answer(Practice *practice, Cell cell);
/* After a miss. */
void practice_go_on(Practice *practice);
