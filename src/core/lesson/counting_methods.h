/* Counting the mines around each cell. The input is bits; the grid holds `*`, `.` and digits. */
#pragma once

#include "core/lesson/lesson.h"

enum { COUNTING_METHOD_COUNT = 1 };
extern const LessonMethod COUNTING_METHODS[COUNTING_METHOD_COUNT];
