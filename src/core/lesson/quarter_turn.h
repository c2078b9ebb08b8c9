/* Three ways to turn a grid clockwise: by a copy, by a transpose and a reversal, and by rings. */
#pragma once

#include "core/lesson/lesson.h"

enum { QUARTER_TURN_METHOD_COUNT = 3 };
extern const LessonMethod QUARTER_TURN_METHODS[QUARTER_TURN_METHOD_COUNT];
