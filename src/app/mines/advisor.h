/* Asks the solver about one position, off the window's thread. The odds and every proof about that position
 * come from a single analysis, so they cannot disagree. */
#pragma once

#include "app/documents/document.h"
#include "core/mines/solver/explain/hint.h"

typedef enum Question {
    QUESTION_ODDS,
    QUESTION_NEXT_MOVE, /* these two bring the odds as well */
    QUESTION_CELL,
} Question;

typedef struct AnalysedPosition AnalysedPosition;

/* Zeroed at first, but for `document`. */
typedef struct Advisor {
    Document *document;
    AnalysedPosition *asked;    /* NULL before the first question about a position */
    AnalysedPosition *answered; /* for a moment after a move, it is still the position before */
    JobId job;
    MineHint hint; /* the last answer */
} Advisor;

/* Replaces any earlier question. `position` must be the same until `advisor_forget`. */
void advisor_ask(Advisor *advisor, const MinePosition *position, Question question, Cell cell);
void advisor_drop_question(Advisor *advisor);
/* Where the position has changed only a little, the old odds can be kept until the new ones come. */
void advisor_forget(Advisor *advisor, bool keep_odds);

/* NULL until there is one. */
const MineAnalysis *advisor_analysis(const Advisor *advisor);
