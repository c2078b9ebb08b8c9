/* Turning a grid of any cells: three ways to the right, two upside down, and the test for the half turn. */
#pragma once

#include "core/lesson/lesson.h"

typedef enum TurnMethod {
    TURN_BY_COPY,
    TURN_BY_TRANSPOSE, /* this and the next fill the grid out to a square */
    TURN_BY_RINGS,
    TURN_HALF_BY_READING,
    TURN_HALF_BY_REVERSING,
    TURN_HALF_TEST,
    TURN_METHOD_COUNT,
} TurnMethod;

extern const LessonMethod TURN_METHODS[TURN_METHOD_COUNT];
