/* An exercise's input and answer, and how the answer compares with the expected output. A job makes them from
 * the very text that Copy answer gives. */
#pragma once

#include "app/lesson/subject.h"

typedef struct AnswerSheet {
    ValueGrid input; /* of characters; both are empty if they are too large to draw */
    ValueGrid answer;
    size_t part;
    bool is_compared;
    AnswerDifference difference;
} AnswerSheet;

/* Zeroed at first. */
typedef struct SheetKeeper {
    AnswerSheet sheet; /* the latest, which stays on show while the next is made */
    bool is_current;   /* or is being made so */
    JobId job;
} SheetKeeper;

/* Starts a job, unless the sheet is current or one is running. */
void sheet_keeper_update(SheetKeeper *keeper, Document *document, const Subject *subject,
                         const ExerciseFacts *facts);
/* Once its job has finished. */
void sheet_keeper_free(SheetKeeper *keeper);
