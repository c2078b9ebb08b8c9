#include "core/lesson/quarter_turn.h"

#include "core/grid/orientation.h"

static int64_t copy_length(const Lesson *lesson) {
    return (int64_t)lesson->width * lesson->height;
}

static LessonStep copy_step(const Lesson *lesson, int64_t index) {
    const Cell from = {(int32_t)(index % lesson->width), (int32_t)(index / lesson->width)};
    const Cell to = orientation_map(ORIENTATION_CLOCKWISE, from, lesson->width, lesson->height);
    const Message words =
        MESSAGE("Copy a[{0}][{1}] to b[{2}][{3}], in the second grid.", from.y, from.x, to.y, to.x);
    return (LessonStep){2, {from, {lesson_second_grid(lesson) + to.x, to.y}}, words};
}

static LessonPlace copy_place(const Lesson *lesson, Cell place) {
    const bool second = place.x >= lesson_second_grid(lesson);
    if (second ? place.y >= lesson->width : place.x >= lesson->width || place.y >= lesson->height) {
        return (LessonPlace){.content = LESSON_GAP};
    }
    const Cell cell = second ? orientation_map(ORIENTATION_ANTICLOCKWISE, lesson_indices(lesson, place),
                                               lesson->height, lesson->width)
                             : place;
    const bool copied = (int64_t)cell.y * lesson->width + cell.x < lesson->done;
    return (LessonPlace){second && !copied ? LESSON_EMPTY : LESSON_CELL, cell, copied};
}

static LessonPlace holding(const Lesson *lesson, Cell cell, bool visited) {
    const bool inside = cell.x < lesson->width && cell.y < lesson->height;
    return (LessonPlace){inside ? LESSON_CELL : LESSON_EMPTY, cell, visited};
}

/* How many swaps of a transpose come before those of `row`. */
static int64_t swaps_before(int64_t row, int64_t side) {
    return row * side - row * (row + 1) / 2;
}

static int64_t swap_length(const Lesson *lesson) {
    const int64_t side = lesson_side(lesson);
    return swaps_before(side, side) + side * (side / 2);
}

static LessonStep swap_step(const Lesson *lesson, int64_t index) {
    const int32_t side = lesson_side(lesson);
    const int64_t reversal = index - swaps_before(side, side);
    if (reversal >= 0) {
        const Cell left = {(int32_t)(reversal % (side / 2)), (int32_t)(reversal / (side / 2))};
        const Cell right = {side - 1 - left.x, left.y};
        const Message words =
            MESSAGE("Reverse row {0}: swap a[{0}][{1}] with a[{0}][{2}].", left.y, left.x, right.x);
        return (LessonStep){2, {left, right}, words};
    }
    int32_t row = 0;
    while (swaps_before(row + 1, side) <= index) {
        row++;
    }
    const int32_t column = row + 1 + (int32_t)(index - swaps_before(row, side));
    const Message words =
        MESSAGE("Transpose: swap a[{0}][{1}] with a[{1}][{0}], across the diagonal.", row, column);
    return (LessonStep){2, {{column, row}, {row, column}}, words};
}

static LessonPlace swap_place(const Lesson *lesson, Cell place) {
    const int32_t side = lesson_side(lesson);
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

/* How many steps come before those of `ring`, counted from the outside. */
static int64_t cycles_before(int64_t ring, int64_t side) {
    return ring * (side - ring);
}

static int64_t cycle_length(const Lesson *lesson) {
    return cycles_before(lesson_side(lesson) / 2, lesson_side(lesson));
}

static LessonStep cycle_step(const Lesson *lesson, int64_t index) {
    const int32_t side = lesson_side(lesson);
    int32_t top = 0;
    while (cycles_before(top + 1, side) <= index) {
        top++;
    }
    const int32_t along = top + (int32_t)(index - cycles_before(top, side));
    const int32_t bottom = side - 1 - top;
    const int32_t back = side - 1 - along;
    const Message words =
        MESSAGE("Ring {0}: a[{0}][{1}] → a[{1}][{2}] → a[{2}][{3}] → a[{3}][{0}], and back to the first.",
                top, along, bottom, back);
    return (LessonStep){4, {{along, top}, {bottom, along}, {back, bottom}, {top, back}}, words};
}

static LessonPlace cycle_place(const Lesson *lesson, Cell place) {
    const int32_t side = lesson_side(lesson);
    Cell top = place; /* of the four that move together, the one on the ring's top edge */
    for (int32_t i = 0; i < 3 && (top.x < top.y || top.x >= side - 1 - top.y); i++) {
        top = orientation_map(ORIENTATION_CLOCKWISE, top, side, side);
    }
    const bool moved =
        cycles_before(top.y, side) + top.x - top.y < lesson->done || lesson->done == cycle_length(lesson);
    return holding(lesson, moved ? orientation_map(ORIENTATION_ANTICLOCKWISE, place, side, side) : place,
                   moved);
}

const LessonMethod QUARTER_TURN_METHODS[QUARTER_TURN_METHOD_COUNT] = {
    {.name = PHRASE("Copy into a second grid"),
     .idea = PHRASE("Copy each cell to its place in a second grid. It is the simplest way, but it needs "
                    "twice the memory."),
     .code = "b[j][m-1-i] = a[i][j]",
     .square_code = "b[j][n-1-i] = a[i][j]",
     .length = copy_length,
     .step = copy_step,
     .place = copy_place},
    {.name = PHRASE("Transpose, then reverse"),
     .idea =
         PHRASE("Transpose, so that rows become columns. Then reverse each row. Two flips make one turn."),
     .code = "a[i][j] ↔ a[j][i]\n"
             "a[i][j] ↔ a[i][n-1-j]",
     .in_place = true,
     .length = swap_length,
     .step = swap_step,
     .place = swap_place},
    {.name = PHRASE("Four at a time, by rings"),
     .idea =
         PHRASE("Move four cells at a time, ring by ring, from the outside in. Each cell moves only once."),
     .code = "t = a[i][j]\n"
             "a[i][j] = a[n-1-j][i]\n"
             "a[n-1-j][i] = a[n-1-i][n-1-j]\n"
             "a[n-1-i][n-1-j] = a[j][n-1-i]\n"
             "a[j][n-1-i] = t",
     .in_place = true,
     .length = cycle_length,
     .step = cycle_step,
     .place = cycle_place},
};
