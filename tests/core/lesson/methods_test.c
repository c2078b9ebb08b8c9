#include "core/grid/neighbours.h"
#include "core/grid/orientation.h"
#include "core/lesson/counting_methods.h"
#include "core/lesson/generation_methods.h"
#include "core/lesson/recording.h"
#include "core/lesson/turn_methods.h"
#include "support/test.h"

enum { ROUNDS = 60 };

/* Mostly small, but the first rounds have the extreme shapes. */
static Cell size_of_round(Random *random, int round) {
    const Cell extremes[] = {
        {1, 1}, {LESSON_MAX_SIDE, 1}, {1, LESSON_MAX_SIDE}, {LESSON_MAX_SIDE, LESSON_MAX_SIDE}};
    const int32_t width = 1 + (int32_t)random_below(random, 9);
    return round < (int)COUNT_OF(extremes) ? extremes[round]
                                           : (Cell){width, 1 + (int32_t)random_below(random, 9)};
}

static BitGrid random_bits(Random *random, int round, LessonInput *input) {
    const Cell size = size_of_round(random, round);
    BitGrid bits = test_random_grid(random, size.x, size.y, test_random_fraction(random));
    assert_true(lesson_input_of_bits(&bits, input));
    return bits;
}

static Lesson *finished(const LessonMethod *method, const LessonInput *input) {
    Error error;
    Lesson *lesson = lesson_create(method, input, &error);
    assert_done(lesson, &error);
    lesson_seek(lesson, SIZE_MAX);
    return lesson;
}

static Lesson *finished_example(const LessonMethod *method) {
    LessonInput input;
    lesson_input_of_example(method, &input);
    assert_true(lesson_input_is_instructive(&input));
    return finished(method, &input);
}

static int64_t value_at(const Lesson *lesson, int32_t grid, Cell cell) {
    return lesson_cell(lesson, (LessonPlace){grid, cell}).value;
}

static const char *rows_of(const Lesson *lesson, int32_t grid) {
    Buffer rows = {0};
    FOR_EACH_LESSON_CELL(at, lesson->grids[grid].size) {
        buffer_printf(&rows, "%d%s", (int)value_at(lesson, grid, at),
                      at.x + 1 == lesson->grids[grid].size.x ? "/" : " ");
    }
    return test_keep(&rows).data;
}

TEST(counting_ends_on_the_hints_and_skips_each_offset_off_the_field) {
    Random random = random_seeded(1);
    for (int round = 0; round < ROUNDS; round++) {
        LessonInput input;
        BitGrid mines = random_bits(&random, round, &input);
        uint8_t counts[LESSON_MAX_SIDE * LESSON_MAX_SIDE];
        neighbours_count(&mines, counts);
        Lesson *lesson = finished(&COUNTING_METHODS[0], &input);
        int32_t skips_left = 0;
        FOR_EACH_LESSON_CELL(at, input.size) {
            const bool is_mine = bit_grid_get(&mines, at.x, at.y);
            assert_int_equal(value_at(lesson, 0, at),
                             is_mine ? '*' : '0' + counts[at.y * mines.width + at.x]);
            skips_left += is_mine ? 0 : NEIGHBOURS_MOST - neighbours_of(at, mines.width, mines.height).count;
        }
        for (size_t i = 0; i < lesson->touch_count; i++) {
            skips_left -= lesson->touches[i].kind == TOUCH_OFF_GRID;
        }
        assert_int_equal(skips_left, 0);
        lesson_free(lesson);
        bit_grid_free(&mines);
    }
}

/* For any cell of the plane. */
static bool is_alive_next(const BitGrid *board, Cell at) {
    int block = 0;
    for (int i = 0; i < 9; i++) {
        const Cell near = {at.x + i % 3 - 1, at.y + i / 3 - 1};
        block += bit_grid_contains(board, near.x, near.y) && bit_grid_get(board, near.x, near.y);
    }
    return block == 3 ||
           (block == 4 && bit_grid_contains(board, at.x, at.y) && bit_grid_get(board, at.x, at.y));
}

static int cells_off_the_next_generation(const Lesson *lesson, int32_t grid, const BitGrid *board) {
    const int32_t margin = lesson->grids[grid].margin;
    int wrong = 0;
    for (int32_t y = -margin; y < board->height + margin; y++) {
        for (int32_t x = -margin; x < board->width + margin; x++) {
            wrong += value_at(lesson, grid, (Cell){x, y}) != is_alive_next(board, (Cell){x, y});
        }
    }
    return wrong;
}

TEST(each_sound_life_method_ends_on_the_next_generation) {
    const int32_t answer_grids[GENERATION_METHOD_COUNT] = {
        [GENERATION_MISTAKE] = 1, [GENERATION_INFINITE] = 1};
    Random random = random_seeded(2);
    for (int round = 0; round < ROUNDS; round++) {
        LessonInput input;
        BitGrid board = random_bits(&random, round, &input);
        for (int method = 0; method < GENERATION_METHOD_COUNT; method++) {
            Lesson *lesson = finished(&GENERATION_METHODS[method], &input);
            assert_int_equal(cells_off_the_next_generation(lesson, answer_grids[method], &board), 0);
            assert_int_equal(lesson->ends_wrong, method == GENERATION_MISTAKE &&
                                                     cells_off_the_next_generation(lesson, 0, &board) > 0);
            lesson_free(lesson);
        }
        bit_grid_free(&board);
    }
}

TEST(changing_cells_in_place_goes_wrong_on_its_example) {
    Lesson *lesson = finished_example(&GENERATION_METHODS[GENERATION_MISTAKE]);
    assert_string_equal(rows_of(lesson, 1), "0 1 0 0/1 0 0 0/1 1 0 0/0 0 0 0/");
    assert_string_equal(rows_of(lesson, 0), "0 0 0 0/1 0 0 0/1 1 0 0/0 0 0 0/");
    assert_true(lesson->ends_wrong);
    assert_true(lesson_is_wrong(lesson, lesson_at(0, 0, 1)));
    assert_contains(test_say(&lesson->conclusion), "1 cell is wrong");
    lesson_free(lesson);
}

TEST(the_other_life_examples_show_what_their_methods_are_for) {
    Lesson *lesson = finished_example(&GENERATION_METHODS[GENERATION_COMPOSITE]);
    lesson_seek(lesson, lesson->length - 16);
    assert_string_equal(rows_of(lesson, 0), "-1 2 0 0/1 0 -1 0/1 1 0 0/0 0 0 0/");
    lesson_free(lesson);
    lesson = finished_example(&GENERATION_METHODS[GENERATION_INFINITE]);
    assert_int_equal(value_at(lesson, 1, (Cell){-1, 1}), 1);
    lesson_free(lesson);
}

TEST(each_turn_ends_on_the_turned_grid) {
    Random random = random_seeded(3);
    for (int round = 0; round < ROUNDS; round++) {
        LessonInput input = {.kind = LESSON_INTEGERS, .size = size_of_round(&random, round)};
        FOR_EACH_LESSON_CELL(at, input.size) {
            input.values[at.y][at.x] = (int64_t)random_next(&random);
        }
        for (int method = 0; method < TURN_HALF_TEST; method++) {
            Lesson *lesson = finished(&TURN_METHODS[method], &input);
            const Orientation turn = method < TURN_HALF_BY_READING ? ORIENTATION_CLOCKWISE : ORIENTATION_HALF;
            const Cell size = lesson->grids[0].size;
            FOR_EACH_LESSON_CELL(at, input.size) {
                const LessonPlace place = {lesson->grid_count - 1, orientation_map(turn, at, size.x, size.y)};
                assert_int_equal(lesson_cell(lesson, place).value, input.values[at.y][at.x]);
                assert_true(cell_equals(lesson_cell(lesson, place).origin, at));
            }
            lesson_free(lesson);
        }
    }
}

TEST(the_symmetry_test_stops_at_the_first_pair_that_differs) {
    Random random = random_seeded(4);
    for (int round = 0; round < ROUNDS; round++) {
        LessonInput input = {.kind = LESSON_BITS, .size = size_of_round(&random, round)};
        const int32_t width = input.size.x;
        const int32_t cells = width * input.size.y;
        FOR_EACH_LESSON_CELL(at, input.size) {
            input.values[at.y][at.x] = input.values[input.size.y - 1 - at.y][width - 1 - at.x] =
                (int64_t)random_below(&random, 2);
        }
        Lesson *lesson = finished(&TURN_METHODS[TURN_HALF_TEST], &input);
        assert_int_equal(lesson->length, cells + 1);
        assert_contains(test_say(&lesson->conclusion), "changes nothing");
        lesson_free(lesson);
        if (cells > 1) {
            const int32_t spoilt = (int32_t)random_below(&random, (uint64_t)cells / 2);
            input.values[spoilt / width][spoilt % width] ^= 1;
            lesson = finished(&TURN_METHODS[TURN_HALF_TEST], &input);
            assert_int_equal(lesson->length, spoilt + 1);
            assert_contains(test_say(&lesson->conclusion), "changes this figure");
            lesson_free(lesson);
        }
    }
}

static const char *all_rows(const Lesson *lesson) {
    Buffer values = {0};
    for (int32_t grid = 0; grid < lesson->grid_count; grid++) {
        FOR_EACH_LESSON_CELL(at, ((Cell){8, 8})) {
            buffer_printf(&values, "%d ", (int)lesson->grids[grid].cells[at.y][at.x].value);
        }
    }
    return test_keep(&values).data;
}

static void check_steps(const LessonMethod *method) {
    Lesson *lesson = finished_example(method);
    const char **seen = calloc(lesson->length + 1, sizeof *seen);
    for (size_t step = lesson->length + 1; step-- > 0;) {
        lesson_seek(lesson, step);
        seen[step] = all_rows(lesson);
    }
    for (size_t step = 1; step <= lesson->length; step++) {
        const bool changes = strcmp(seen[step - 1], seen[step]) != 0;
        assert_int_equal(lesson_next_change(lesson) == step, changes || step == lesson->length);
        lesson_seek(lesson, step);
        assert_string_equal(all_rows(lesson), seen[step]);
        const LessonLines lines = lesson->steps[step].lines;
        assert_in_range(lines.first, 1, lines.last);
        assert_in_range(lines.last, 1, span_count(span_of(method->code), '\n'));
    }
    free(seen);
    lesson_free(lesson);
}

TEST(every_example_steps_back_as_it_came_and_skips_only_what_changes_nothing) {
    check_steps(&COUNTING_METHODS[0]);
    for (int method = 0; method < GENERATION_METHOD_COUNT; method++) {
        check_steps(&GENERATION_METHODS[method]);
    }
    for (int method = 0; method < TURN_METHOD_COUNT; method++) {
        check_steps(&TURN_METHODS[method]);
    }
}

TEST_MAIN(cmocka_unit_test(counting_ends_on_the_hints_and_skips_each_offset_off_the_field),
          cmocka_unit_test(each_sound_life_method_ends_on_the_next_generation),
          cmocka_unit_test(changing_cells_in_place_goes_wrong_on_its_example),
          cmocka_unit_test(the_other_life_examples_show_what_their_methods_are_for),
          cmocka_unit_test(each_turn_ends_on_the_turned_grid),
          cmocka_unit_test(the_symmetry_test_stops_at_the_first_pair_that_differs),
          cmocka_unit_test(every_example_steps_back_as_it_came_and_skips_only_what_changes_nothing))
