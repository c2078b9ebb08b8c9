/* What Life supplies for its lessons and its exercise. */
#pragma once

#include "app/lesson/subject.h"

extern const Subject LIFE_SUBJECT;
extern const ExerciseInfo LIFE_EXERCISE;
