/* Asks the solver about one position, off the window's thread. The odds and every proof about that position
 * come from a single analysis, so they cannot disagree. */
#pragma once

#include "app/documents/saving.h"
#include "core/mines/solver/explain/hint.h"

typedef enum Question {
    QUESTION_ODDS,
    QUESTION_NEXT_MOVE, /* these two bring the odds as well */
    QUESTION_CELL,
} Question;

typedef struct Subject Subject;

/* Zeroed at first, but for `app`. */
typedef struct MinesAdvisor {
    App *app;
    Document *document;
    Subject *subject;  /* the position asked about; NULL before the first question */
    Subject *analysed; /* the latest with an analysis, which stands in for a moment after a move */
    JobId job;
    uint64_t serial; /* of the question that is waited for */
    bool waiting;
    MineHint hint; /* the last answer */
} MinesAdvisor;

/* Replaces any earlier question. `position` must be the same until `mines_advisor_move_on`. */
void mines_advisor_ask(MinesAdvisor *advisor, const MinePosition *position, Question question, Cell cell);
void mines_advisor_drop_question(MinesAdvisor *advisor);
/* The position has changed a little, so the old odds may show until the new ones come. */
void mines_advisor_move_on(MinesAdvisor *advisor);
void mines_advisor_forget(MinesAdvisor *advisor);

/* NULL until there is one. */
const MineAnalysis *mines_advisor_analysis(const MinesAdvisor *advisor);
