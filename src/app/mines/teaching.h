/* What Mines supplies for its lessons and its exercise. */
#pragma once

#include "app/lesson/subject.h"

extern const Subject MINES_SUBJECT;
extern const ExerciseInfo MINES_EXERCISE;
