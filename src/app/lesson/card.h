/* The card of an exercise: its name, the input and the answer side by side, and whether the answer is the
 * expected one. */
#pragma once

#include "app/lesson/answer_sheet.h"

void exercise_card_run(const Document *document, const Subject *subject, const ExerciseFacts *facts,
                       const AnswerSheet *sheet, Rect *column);
