/* A method that students learn, run one step at a time on a grid of any size.
 *
 * A lesson stores no cells. What stands at each place of its board follows from the number of steps done, so
 * it can go back, or jump. A method that works in place fills the grid out to a square. Any other has a
 * second grid, on its side, to the right of the first. */
#pragma once

#include "core/grid/bit_grid.h"

typedef struct LessonMethod LessonMethod;

typedef struct Lesson {
    const LessonMethod *method;
    int32_t width; /* of the user's grid */
    int32_t height;
    int64_t done; /* steps, from 0 to `lesson_length` */
} Lesson;

/* What stands at each of `places` goes to the next. In place, the last goes to the first as well. */
typedef struct LessonStep {
    int32_t count;
    Cell places[4];
    Message description;
} LessonStep;

typedef enum LessonContent { LESSON_GAP, LESSON_EMPTY, LESSON_CELL } LessonContent;

typedef struct LessonPlace {
    LessonContent content;
    Cell cell;    /* of the user's grid, for LESSON_CELL */
    bool visited; /* a step of the present pass has dealt with it */
} LessonPlace;

struct LessonMethod {
    MessageId name;
    MessageId idea;
    const char *code;
    const char *square_code; /* for a square grid; NULL if it is the same */
    bool in_place;
    int64_t (*length)(const Lesson *lesson);
    LessonStep (*step)(const Lesson *lesson, int64_t index); /* `index` is below the length */
    LessonPlace (*place)(const Lesson *lesson, Cell place);
};

static inline int64_t lesson_length(const Lesson *lesson) {
    return lesson->method->length(lesson);
}

static inline int32_t lesson_side(const Lesson *lesson) {
    return MAX(lesson->width, lesson->height);
}

/* The board's column at which the second grid starts. */
int32_t lesson_second_grid(const Lesson *lesson);
Cell lesson_board_size(const Lesson *lesson);
/* A place as its own grid counts it, since the second grid starts again at column 0. */
Cell lesson_indices(const Lesson *lesson, Cell place);
