#include "core/rotate/lesson.h"

#include "core/grid/orientation.h"

static int32_t side_of(const Lesson *lesson) {
    return MAX(lesson->width, lesson->height);
}

static int32_t second_grid_start(const Lesson *lesson) {
    return lesson->width + 1 + side_of(lesson) / 8;
}

static Cell turn_in_square(Orientation orientation, Cell place, int32_t side) {
    return orientation_map(orientation, place, side, side);
}

/* How many swaps of a transpose come before those of `row`. */
static int64_t swaps_before(int64_t row, int64_t side) {
    return row * side - row * (row + 1) / 2;
}

/* How many steps come before those of `ring`, counted from the outside. */
static int64_t cycles_before(int64_t ring, int64_t side) {
    return ring * (side - ring);
}

int64_t lesson_length(const Lesson *lesson) {
    const int64_t side = side_of(lesson);
    switch (lesson->method) {
    case LESSON_COPY: return (int64_t)lesson->width * lesson->height;
    case LESSON_TRANSPOSE_REVERSE: return swaps_before(side, side) + side * (side / 2);
    default: return cycles_before(side / 2, side);
    }
}

Cell lesson_board_size(const Lesson *lesson) {
    const int32_t side = side_of(lesson);
    return (Cell){lesson->method == LESSON_COPY ? second_grid_start(lesson) + lesson->height : side, side};
}

static LessonStep copy_step(const Lesson *lesson, int64_t index) {
    const Cell from = {(int32_t)(index % lesson->width), (int32_t)(index / lesson->width)};
    const Cell to = orientation_map(ORIENTATION_CLOCKWISE, from, lesson->width, lesson->height);
    return (LessonStep){LESSON_COPIES, 2, {from, {second_grid_start(lesson) + to.x, to.y}}};
}

static LessonStep swap_step(int32_t side, int64_t index) {
    const int64_t reversal = index - swaps_before(side, side);
    if (reversal >= 0) {
        const Cell left = {(int32_t)(reversal % (side / 2)), (int32_t)(reversal / (side / 2))};
        return (LessonStep){LESSON_REVERSES, 2, {left, {side - 1 - left.x, left.y}}};
    }
    int32_t row = 0;
    while (swaps_before(row + 1, side) <= index) {
        row++;
    }
    const int32_t column = row + 1 + (int32_t)(index - swaps_before(row, side));
    return (LessonStep){LESSON_TRANSPOSES, 2, {{column, row}, {row, column}}};
}

static LessonStep cycle_step(int32_t side, int64_t index) {
    int32_t ring = 0;
    while (cycles_before(ring + 1, side) <= index) {
        ring++;
    }
    LessonStep step = {LESSON_CYCLES, 4, {{ring + (int32_t)(index - cycles_before(ring, side)), ring}}};
    for (int32_t i = 1; i < step.count; i++) {
        step.places[i] = turn_in_square(ORIENTATION_CLOCKWISE, step.places[i - 1], side);
    }
    return step;
}

LessonStep lesson_step(const Lesson *lesson, int64_t index) {
    switch (lesson->method) {
    case LESSON_COPY: return copy_step(lesson, index);
    case LESSON_TRANSPOSE_REVERSE: return swap_step(side_of(lesson), index);
    default: return cycle_step(side_of(lesson), index);
    }
}

static LessonPlace holding(const Lesson *lesson, Cell cell, bool visited) {
    const bool inside = cell.x < lesson->width && cell.y < lesson->height;
    return (LessonPlace){inside ? LESSON_CELL : LESSON_EMPTY, cell, visited};
}

static LessonPlace copy_place(const Lesson *lesson, Cell place) {
    const bool second = place.x >= second_grid_start(lesson);
    if (second ? place.y >= lesson->width : place.x >= lesson->width || place.y >= lesson->height) {
        return (LessonPlace){.content = LESSON_GAP};
    }
    const Cell cell = second ? orientation_map(ORIENTATION_ANTICLOCKWISE, lesson_indices(lesson, place),
                                               lesson->height, lesson->width)
                             : place;
    const bool copied = (int64_t)cell.y * lesson->width + cell.x < lesson->done;
    return (LessonPlace){second && !copied ? LESSON_EMPTY : LESSON_CELL, cell, copied};
}

static LessonPlace swap_place(const Lesson *lesson, Cell place) {
    const int32_t side = side_of(lesson);
    const int64_t reversals = lesson->done - swaps_before(side, side);
    if (reversals > 0) {
        const int32_t mirrored = side - 1 - place.x;
        const int64_t index = (int64_t)place.y * (side / 2) + MIN(MIN(place.x, mirrored), side / 2 - 1);
        return holding(lesson, (Cell){place.y, index < reversals ? mirrored : place.x}, index < reversals);
    }
    const int32_t row = MIN(place.x, place.y);
    const bool swapped = swaps_before(row, side) + MAX(place.x, place.y) - row - 1 < lesson->done;
    return holding(lesson, swapped ? (Cell){place.y, place.x} : place, swapped && lesson->done > 0);
}

static LessonPlace cycle_place(const Lesson *lesson, Cell place) {
    const int32_t side = side_of(lesson);
    Cell top = place; /* of the four that move together, the one on the ring's top edge */
    for (int32_t i = 0; i < 3 && (top.x < top.y || top.x >= side - 1 - top.y); i++) {
        top = turn_in_square(ORIENTATION_CLOCKWISE, top, side);
    }
    const bool moved =
        cycles_before(top.y, side) + top.x - top.y < lesson->done || lesson->done == lesson_length(lesson);
    return holding(lesson, moved ? turn_in_square(ORIENTATION_ANTICLOCKWISE, place, side) : place, moved);
}

LessonPlace lesson_place(const Lesson *lesson, Cell place) {
    switch (lesson->method) {
    case LESSON_COPY: return copy_place(lesson, place);
    case LESSON_TRANSPOSE_REVERSE: return swap_place(lesson, place);
    default: return cycle_place(lesson, place);
    }
}

Cell lesson_indices(const Lesson *lesson, Cell place) {
    const bool second = lesson->method == LESSON_COPY && place.x >= second_grid_start(lesson);
    return (Cell){second ? place.x - second_grid_start(lesson) : place.x, place.y};
}

Message lesson_describe(const Lesson *lesson, const LessonStep *step) {
    const Cell first = step->places[0];
    const Cell second = lesson_indices(lesson, step->places[1]);
    switch (step->action) {
    case LESSON_COPIES:
        return MESSAGE("Copy a[{0}][{1}] to b[{2}][{3}], in the second grid.", first.y, first.x, second.y,
                       second.x);
    case LESSON_TRANSPOSES:
        return MESSAGE("Transpose: swap a[{0}][{1}] with a[{1}][{0}], across the diagonal.", first.y,
                       first.x);
    case LESSON_REVERSES:
        return MESSAGE("Reverse row {0}: swap a[{0}][{1}] with a[{0}][{2}].", first.y, first.x, second.x);
    default:
        return MESSAGE(
            "Ring {0}: a[{0}][{1}] → a[{1}][{2}] → a[{2}][{3}] → a[{3}][{0}], and back to the first.",
            first.y, first.x, second.x, step->places[2].x);
    }
}
