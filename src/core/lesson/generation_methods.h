/* One generation of Conway's Life: the usual mistake, and three ways to get it right. The input is bits. */
#pragma once

#include "core/lesson/lesson.h"

typedef enum GenerationMethod {
    GENERATION_MISTAKE,
    GENERATION_COPY,
    GENERATION_COMPOSITE,
    GENERATION_INFINITE,
    GENERATION_METHOD_COUNT,
} GenerationMethod;

/* The composite states. */
enum { CELL_DYING = -1, CELL_BEING_BORN = 2 };

extern const LessonMethod GENERATION_METHODS[GENERATION_METHOD_COUNT];
