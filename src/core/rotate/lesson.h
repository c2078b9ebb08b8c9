/* A clockwise quarter turn, one step at a time, by each of the three methods that students learn.
 *
 * A lesson stores no cells. What stands at each place of its board follows from the number of steps done, so
 * it can go back, or jump, on a figure of any size.
 *
 * For the copy, the board is the figure, a gap, and the second grid. The two methods that work in place need
 * a square, so they fill the figure out to one, on the right or at the bottom. */
#pragma once

#include "core/grid/bit_grid.h"

typedef enum LessonMethod {
    LESSON_COPY,
    LESSON_TRANSPOSE_REVERSE,
    LESSON_RINGS,
    LESSON_METHOD_COUNT
} LessonMethod;

typedef struct Lesson {
    LessonMethod method;
    int32_t width; /* of the figure */
    int32_t height;
    int64_t done; /* steps, from 0 to `lesson_length` */
} Lesson;

typedef enum LessonAction { LESSON_COPIES, LESSON_TRANSPOSES, LESSON_REVERSES, LESSON_CYCLES } LessonAction;

/* What stands at each of `places` goes to the next, and the last to the first. A copy only goes forward. */
typedef struct LessonStep {
    LessonAction action;
    int32_t count;
    Cell places[4];
} LessonStep;

typedef enum LessonContent { LESSON_GAP, LESSON_EMPTY, LESSON_CELL } LessonContent;

typedef struct LessonPlace {
    LessonContent content;
    Cell cell;    /* of the figure, for LESSON_CELL */
    bool visited; /* a step of the present pass has dealt with it */
} LessonPlace;

int64_t lesson_length(const Lesson *lesson);
Cell lesson_board_size(const Lesson *lesson);
/* `index` is below the length. */
LessonStep lesson_step(const Lesson *lesson, int64_t index);
LessonPlace lesson_place(const Lesson *lesson, Cell place);

/* A place as its own grid counts it, since the second grid starts again at column 0. */
Cell lesson_indices(const Lesson *lesson, Cell place);
/* Says what the step does, with its indices. */
Message lesson_describe(const Lesson *lesson, const LessonStep *step);
