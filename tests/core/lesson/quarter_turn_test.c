#include "core/grid/turn.h"
#include "core/lesson/quarter_turn.h"
#include "support/test.h"

static int64_t *at(const ValueGrid *grid, Cell cell) {
    return &value_grid_row(grid, cell.y)[cell.x];
}

static ValueGrid numbered(Cell size, const Lesson *lesson) {
    ValueGrid grid = {0};
    Error error;
    assert_done(value_grid_create(&grid, size.x, size.y, &error), &error);
    for (int32_t i = 0; i < lesson->width * lesson->height; i++) {
        *at(&grid, (Cell){i % lesson->width, i / lesson->width}) = i + 1;
    }
    return grid;
}

/* Does what the step says, as a student's program would. */
static void perform(ValueGrid *board, LessonStep step, bool in_place) {
    const int64_t last = *at(board, step.places[step.count - 1]);
    for (int32_t i = step.count - 1; i > 0; i--) {
        *at(board, step.places[i]) = *at(board, step.places[i - 1]);
    }
    if (in_place) {
        *at(board, step.places[0]) = last;
    }
}

static void assert_shown(const Lesson *lesson, const ValueGrid *board) {
    for (int32_t i = 0; i < board->width * board->height; i++) {
        const LessonPlace place = lesson->method->place(lesson, (Cell){i % board->width, i / board->width});
        assert_int_equal(place.content == LESSON_CELL ? place.cell.y * lesson->width + place.cell.x + 1 : 0,
                         board->values[i]);
    }
}

static void check_lesson(Lesson lesson) {
    ValueGrid board = numbered(lesson_board_size(&lesson), &lesson);
    for (; lesson.done < lesson_length(&lesson); lesson.done++) {
        assert_shown(&lesson, &board);
        perform(&board, lesson.method->step(&lesson, lesson.done), lesson.method->in_place);
    }
    assert_shown(&lesson, &board);

    ValueGrid figure = numbered((Cell){lesson.width, lesson.height}, &lesson);
    ValueGrid turned = {0};
    Error error;
    assert_done(value_grid_turn(&figure, ORIENTATION_CLOCKWISE, &turned, &error), &error);
    for (int32_t y = 0; y < turned.height; y++) {
        assert_memory_equal(at(&board, (Cell){board.width - turned.width, y}), value_grid_row(&turned, y),
                            (size_t)turned.width * sizeof(int64_t));
    }
    value_grid_free(&board);
    value_grid_free(&figure);
    value_grid_free(&turned);
}

TEST(every_step_is_shown_as_done_and_the_end_is_the_direct_turn) {
    for (size_t method = 0; method < QUARTER_TURN_METHOD_COUNT; method++) {
        for (int32_t i = 0; i < 81; i++) {
            check_lesson((Lesson){&QUARTER_TURN_METHODS[method], 1 + i % 9, 1 + i / 9, 0});
        }
    }
}

TEST(steps_name_their_indices_even_on_the_largest_figure) {
    const char *const last_steps[QUARTER_TURN_METHOD_COUNT] = {
        "Copy a[16383][16383] to b[16383][0]",
        "Reverse row 16383: swap a[16383][8191] with a[16383][8192]",
        "Ring 8191: a[8191][8191] → a[8191][8192] → a[8192][8192] → a[8192][8191]",
    };
    for (size_t method = 0; method < QUARTER_TURN_METHOD_COUNT; method++) {
        const Lesson lesson = {&QUARTER_TURN_METHODS[method], 16384, 16384, 0};
        const LessonStep step = lesson.method->step(&lesson, lesson_length(&lesson) - 1);
        assert_contains(test_say(&step.description), last_steps[method]);
    }
}

TEST_MAIN(cmocka_unit_test(every_step_is_shown_as_done_and_the_end_is_the_direct_turn),
          cmocka_unit_test(steps_name_their_indices_even_on_the_largest_figure))
