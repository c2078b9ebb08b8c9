/* What a method calls while it runs: it adds its grids, starts, and then touches cells and ends steps.
 *
 * Running out of memory is sticky, so a method checks nothing. */
#pragma once

#include "core/lesson/lesson.h"

/* Row first, as in the code. */
static inline LessonPlace lesson_at(int32_t grid, int32_t row, int32_t column) {
    return (LessonPlace){grid, {column, row}};
}

/* All empty. Grids are numbered from 0, in the order that they are added. */
LessonGrid *record_grid(Lesson *lesson, const char *name, MessageId title, Cell size, int32_t margin);
/* Puts the input at the top left of a grid, before the start. */
void record_input(Lesson *lesson, int32_t grid, const LessonInput *input);
/* Once the grids are filled, and the variables that never change are set. */
void record_start(Lesson *lesson);

/* A variable keeps its value from step to step. `name` is one of the method's. */
void record_number(Lesson *lesson, const char *name, int64_t value);
void record_cell_variable(Lesson *lesson, const char *name, LessonPlace holder);
/* This variable and all that the method lists after it go out of scope. */
void record_scope_end(Lesson *lesson, const char *name);

/* For any kind but a write. */
void record_touch(Lesson *lesson, LessonTouchKind kind, LessonPlace place);
void record_write(Lesson *lesson, LessonPlace place, int64_t value);
void record_copy(Lesson *lesson, LessonPlace from, LessonPlace to);
/* What stands at each place goes to the next, and the last to the first. */
void record_cycle(Lesson *lesson, const LessonPlace places[], size_t count);

void record_step(Lesson *lesson, LessonLines lines, Message description);

/* Visits the cells in reading order, as `at`. */
#define FOR_EACH_LESSON_CELL(at, size)        \
    for (Cell at = {0, 0}; (at).y < (size).y; \
         (at) = (at).x + 1 < (size).x ? (Cell){(at).x + 1, (at).y} : (Cell){0, (at).y + 1})

/* Sets `i` and `j`, and ends the scope of the variables after them. */
void record_loop_indices(Lesson *lesson, Cell cell);
/* Sets `m` and `n`. */
void record_size(Lesson *lesson, Cell size);
