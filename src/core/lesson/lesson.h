/* A method that students learn, as a list of steps over a small grid.
 *
 * The method runs once, and records what each step reads and writes (recording.h). The lesson then moves
 * forwards and back by making those writes and taking them back. */
#pragma once

#include "core/grid/bit_grid.h"

enum {
    LESSON_MAX_SIDE = 32,
    LESSON_MAX_GRID_SIDE = LESSON_MAX_SIDE + 2, /* with a margin */
    LESSON_MAX_GRIDS = 2,
    LESSON_MAX_VARIABLES = 9,
};

typedef enum LessonCellKind { LESSON_BITS, LESSON_CHARACTERS, LESSON_INTEGERS } LessonCellKind;

/* The grid that a method is given. Each side is from 1 to LESSON_MAX_SIDE. */
typedef struct LessonInput {
    LessonCellKind kind;
    Cell size;
    int64_t values[LESSON_MAX_SIDE][LESSON_MAX_SIDE]; /* by row, then column */
} LessonInput;

typedef struct Lesson Lesson;

typedef struct LessonMethod {
    MessageId name;
    MessageId idea;
    const char *code;                            /* in C; every line ends in LF */
    const char *variables[LESSON_MAX_VARIABLES]; /* of the code; the rest are NULL */
    const char *example;                         /* rows that end in LF; a set bit is `#` */
    LessonCellKind example_kind;
    bool looks_around; /* it tries a cell's neighbours, which may lie off the grid */
    void (*record)(Lesson *lesson, const LessonInput *input);
} LessonMethod;

typedef struct LessonCell {
    int64_t value;
    Cell origin;     /* where the input had it */
    bool is_empty;   /* nothing has been put there; its value is then a blank's */
    bool is_written; /* by a step so far */
} LessonCell;

typedef enum LessonGridRole {
    LESSON_GRID_ARRAY,
    LESSON_GRID_TALLY,     /* a value is twice a count, plus 1 for a live cell */
    LESSON_GRID_REFERENCE, /* what the first grid should become */
} LessonGridRole;

typedef struct LessonGrid {
    const char *name; /* in the code; or NULL */
    MessageId title;
    LessonGridRole role;
    Cell size;
    int32_t margin; /* 0 or 1: the cells around `size` that it has too, so that its indices start at -1 */
    LessonCell cells[LESSON_MAX_GRID_SIDE][LESSON_MAX_GRID_SIDE];
} LessonGrid;

typedef struct LessonPlace {
    int32_t grid;
    Cell cell;
} LessonPlace;

typedef enum LessonTouchKind {
    TOUCH_CURRENT, /* the cell that the loops have reached */
    TOUCH_READ,
    TOUCH_COUNTED,   /* read, and it added to a count */
    TOUCH_OFF_GRID,  /* skipped, since there is no such cell */
    TOUCH_DIFFERENT, /* read, and found to differ */
    TOUCH_WRITTEN,
    TOUCH_MOVED, /* written with what stood at `source` */
} LessonTouchKind;

typedef struct LessonTouch {
    LessonTouchKind kind;
    LessonPlace place;
    LessonPlace source;
    LessonCell other; /* of a write: whichever of the old and the new cell is not on the grid now */
} LessonTouch;

typedef enum LessonVariableKind { VARIABLE_UNSET, VARIABLE_NUMBER, VARIABLE_CELL } LessonVariableKind;

typedef struct LessonVariable {
    LessonVariableKind kind;
    int64_t value;
} LessonVariable;

/* From 1, and both included. Zeroed for none. */
typedef struct LessonLines {
    int32_t first;
    int32_t last;
} LessonLines;

typedef struct LessonStep {
    LessonLines lines;
    LessonVariable variables[LESSON_MAX_VARIABLES]; /* once it has run */
    size_t first_touch;
    size_t touch_count;
    bool changes; /* some cell's value */
    Message description;
} LessonStep;

struct Lesson {
    const LessonMethod *method;
    LessonCellKind kind;
    LessonGrid grids[LESSON_MAX_GRIDS];
    int32_t grid_count;

    LessonStep *steps; /* steps[0] is the start, and does nothing */
    size_t length;     /* the index of the last step */
    size_t done;       /* the index of the last that the grids show */
    size_t step_capacity;
    LessonTouch *touches;
    size_t touch_count;
    size_t touch_capacity;

    Message conclusion;
    bool ends_wrong;

    LessonStep next; /* being recorded */
    bool failed;     /* memory ran out while recording */
};

/* At its start. */
Lesson *lesson_create(const LessonMethod *method, const LessonInput *input, Error *error);
void lesson_free(Lesson *lesson);

void lesson_input_of_example(const LessonMethod *method, LessonInput *input);
/* False if the grid is empty or too large. */
bool lesson_input_of_bits(const BitGrid *bits, LessonInput *input);
/* Small enough to follow step by step, and not all blank. */
bool lesson_input_is_instructive(const LessonInput *input);

/* Goes to that step, or the last. */
void lesson_seek(Lesson *lesson, size_t step);
/* The nearest step after or before the present one that changes a cell; else the last, or the start. */
size_t lesson_next_change(const Lesson *lesson);
size_t lesson_previous_change(const Lesson *lesson);

bool lesson_has_place(const Lesson *lesson, LessonPlace place);
/* A step has written it, and the reference grid has something else. */
bool lesson_is_wrong(const Lesson *lesson, LessonPlace place);

static inline int64_t lesson_blank(LessonCellKind kind) {
    return kind == LESSON_CHARACTERS ? ' ' : 0;
}

static inline LessonCell lesson_cell(const Lesson *lesson, LessonPlace place) {
    const LessonGrid *grid = &lesson->grids[place.grid];
    return grid->cells[place.cell.y + grid->margin][place.cell.x + grid->margin];
}

static inline void lesson_put(Lesson *lesson, LessonPlace place, LessonCell cell) {
    LessonGrid *grid = &lesson->grids[place.grid];
    grid->cells[place.cell.y + grid->margin][place.cell.x + grid->margin] = cell;
}

static inline bool lesson_touch_writes(const LessonTouch *touch) {
    return touch->kind == TOUCH_WRITTEN || touch->kind == TOUCH_MOVED;
}
