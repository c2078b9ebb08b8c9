/* What Rotate supplies for its lessons and its exercise. */
#pragma once

#include "app/lesson/subject.h"

extern const Subject ROTATE_SUBJECT;
extern const ExerciseInfo ROTATE_EXERCISE;
