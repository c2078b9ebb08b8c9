#include "core/rotate/turned_figure.h"
#include "core/rotate/wording.h"
#include "support/test.h"

static Figure random_figure(Random *random, FigureKind kind, int32_t width, int32_t height) {
    Figure figure = {0};
    Error error;
    assert_done(figure_create(&figure, kind, width, height, &error), &error);
    for (int32_t i = 0; i < width * height; i++) {
        figure_set(&figure, (Cell){i % width, i / width},
                   (int64_t)random_below(random, kind == FIGURE_BITMAP ? 2 : 3));
    }
    return figure;
}

static Figure reshaped(const Figure *figure, Reshape reshape) {
    Figure result = {0};
    Error error;
    assert_done(figure_reshape(figure, reshape, &result, &error), &error);
    return result;
}

static Symmetry symmetry_of(const Figure *figure) {
    Symmetry symmetry = 0;
    Error error;
    assert_done(figure_symmetry(figure, NULL, &symmetry, &error), &error);
    return symmetry;
}

/* Copies each cell along its orbit, which leaves the figure unchanged by `orientation`. */
static void impose(Figure *figure, Orientation orientation) {
    const Cell size = {figure_width(figure), figure_height(figure)};
    for (int32_t i = 0; symmetry_is_possible(orientation, size.x, size.y) && i < size.x * size.y; i++) {
        Cell cell = {i % size.x, i / size.x};
        const int64_t value = figure_get(figure, cell);
        for (int32_t turns = 0; turns < 3; turns++) {
            cell = orientation_map(orientation, cell, size.x, size.y);
            figure_set(figure, cell, value);
        }
    }
}

static void check_symmetry(const Figure *figure, Orientation orientation) {
    const Cell size = {figure_width(figure), figure_height(figure)};
    const bool possible = size.x == size.y || !orientation_steps(orientation).swap_axes;
    bool holds = possible;
    bool spoiled = false;
    const TurnedFigure unturned = {.cells = &(SharedFigure){.figure = *figure}};
    for (int32_t i = 0; possible && i < size.x * size.y; i++) {
        const Cell cell = {i % size.x, i / size.x};
        holds &= figure_get(figure, cell) ==
                 figure_get(figure, orientation_map(orientation, cell, size.x, size.y));
        spoiled |= turned_find_mismatch(&unturned, orientation, cell, &(Cell){0});
    }
    assert_int_equal(symmetry_has(symmetry_of(figure), orientation), holds);
    assert_int_equal(spoiled, possible && !holds);

    Figure turned = reshaped(figure, (Reshape){.kind = RESHAPE_TURN, .orientation = orientation});
    assert_int_equal(symmetry_of(&turned), symmetry_turned(symmetry_of(figure), orientation));
    figure_free(&turned);
}

TEST(symmetry_agrees_with_its_definition) {
    Random random = random_seeded(5);
    Symmetry met = 0;
    for (int32_t round = 0; round < 200; round++) {
        const int32_t width = 1 + (int32_t)random_below(&random, round % 10 ? 6 : 70);
        const int32_t height = round % 3 ? width : 1 + (int32_t)random_below(&random, 6);
        Figure figure =
            random_figure(&random, random_below(&random, 2) ? FIGURE_BITMAP : FIGURE_INTEGERS, width, height);
        impose(&figure, (Orientation)random_below(&random, ORIENTATION_COUNT));
        for (Orientation orientation = 0; orientation < ORIENTATION_COUNT; orientation++) {
            check_symmetry(&figure, orientation);
        }
        met |= width > 3 ? symmetry_of(&figure) : 0;
        figure_free(&figure);
    }
    assert_int_equal(met, 0xFF);
}

static int64_t expected_at(const Figure *figure, Reshape reshape, Cell cell) {
    const Cell size = {figure_width(figure), figure_height(figure)};
    if (reshape.kind == RESHAPE_SHIFT) {
        return figure_get(figure, (Cell){(int32_t)floor_modulo(cell.x - reshape.offset.x, size.x),
                                         (int32_t)floor_modulo(cell.y - reshape.offset.y, size.y)});
    }
    if (reshape.kind == RESHAPE_RESIZE) {
        return cell.x < size.x && cell.y < size.y ? figure_get(figure, cell) : figure_blank(figure);
    }
    const Cell inner = {cell.x % reshape.block, cell.y % reshape.block};
    const Cell from =
        orientation_map(orientation_inverse(reshape.orientation), inner, reshape.block, reshape.block);
    return figure_get(figure, (Cell){cell.x - inner.x + from.x, cell.y - inner.y + from.y});
}

TEST(blocks_shifts_and_resizes_move_each_cell_where_it_belongs) {
    Random random = random_seeded(6);
    for (int32_t round = 0; round < 96; round++) {
        const int32_t block = (int32_t[]){1, 3, 8, 65}[round % 4];
        Figure figure = random_figure(&random, (FigureKind)(round % 3),
                                      block * (1 + (int32_t)random_below(&random, 140 / block)), block * 2);
        const Cell pair = {1 + (int32_t)random_below(&random, 150), 1 + (int32_t)random_below(&random, 20)};
        const Reshape reshapes[] = {
            {.kind = RESHAPE_BLOCKS, .block = block, .orientation = (Orientation)(round / 12)},
            {.kind = RESHAPE_SHIFT, .offset = {pair.x - 75, pair.y - 10}},
            {.kind = RESHAPE_RESIZE, .size = pair},
        };
        for (size_t i = 0; i < COUNT_OF(reshapes); i++) {
            Figure result = reshaped(&figure, reshapes[i]);
            assert_int_equal(figure_width(&result),
                             reshapes[i].kind == RESHAPE_RESIZE ? pair.x : figure_width(&figure));
            for (int32_t n = 0; n < figure_width(&result) * figure_height(&result); n++) {
                const Cell cell = {n % figure_width(&result), n / figure_width(&result)};
                assert_int_equal(figure_get(&result, cell), expected_at(&figure, reshapes[i], cell));
            }
            figure_free(&result);
        }
        figure_free(&figure);
    }
}

TEST(crop_keeps_just_the_content) {
    for (FigureKind kind = FIGURE_BITMAP; kind <= FIGURE_INTEGERS; kind++) {
        Figure figure = {0};
        Error error;
        assert_done(figure_create(&figure, kind, 200, 9, &error), &error);
        assert_false(figure_reshape_in_place(&figure, (Reshape){.kind = RESHAPE_CROP}, &error));
        figure_set(&figure, (Cell){130, 2}, 'a');
        figure_set(&figure, (Cell){63, 5}, 'b');
        assert_done(figure_reshape_in_place(&figure, (Reshape){.kind = RESHAPE_CROP}, &error), &error);
        assert_int_equal(figure_width(&figure), 68);
        assert_int_equal(figure_height(&figure), 4);
        assert_int_not_equal(figure_get(&figure, (Cell){67, 0}), figure_blank(&figure));
        assert_int_not_equal(figure_get(&figure, (Cell){0, 3}), figure_blank(&figure));
        figure_free(&figure);
    }
}

static const char *described(const Orientation moves[], size_t count) {
    TurnLog turns = {0};
    for (size_t i = 0; i < count; i++) {
        turn_log_add(&turns, moves[i]);
    }
    const Message message = turn_log_describe(&turns);
    return test_say(&message);
}

TEST(the_turn_log_says_the_net_effect) {
    const Orientation moves[] = {ORIENTATION_FLIP_LEFT_RIGHT, ORIENTATION_CLOCKWISE, ORIENTATION_CLOCKWISE,
                                 ORIENTATION_TRANSPOSE, ORIENTATION_HALF};
    assert_string_equal(described(moves, 0), "not turned yet");
    assert_string_equal(described(moves, 1), "flip left-right");
    assert_string_equal(described(moves, 3), "flip left-right, then two turns right = flip top-bottom");
    assert_string_equal(described(moves, 5), "flip top-bottom, transpose, then half turn = turn left");
}

/* Evaluates one index of a formula, such as "m-1-i". */
static int32_t evaluate(const char *run, Cell cell, Cell size) {
    if (run[0] == 'm' || run[0] == 'n') {
        return (run[0] == 'm' ? size.y : size.x) - 1 - evaluate(run + 4, cell, size);
    }
    return run[0] == 'i' ? cell.y : cell.x;
}

TEST(each_formula_gives_the_place_where_a_cell_lands) {
    for (int32_t i = 0; i < 2 * ORIENTATION_COUNT; i++) {
        const Cell size = {11, i % 2 ? 11 : 7};
        const char *formula = turn_formula((Orientation)(i / 2), size.x == size.y);
        const Cell landed = orientation_map((Orientation)(i / 2), (Cell){1, 2}, size.x, size.y);
        assert_int_equal(evaluate(formula + 1, (Cell){1, 2}, size), landed.y);
        assert_int_equal(evaluate(strchr(formula, ' ') + 1, (Cell){1, 2}, size), landed.x);
    }
}

TEST_MAIN(cmocka_unit_test(symmetry_agrees_with_its_definition),
          cmocka_unit_test(blocks_shifts_and_resizes_move_each_cell_where_it_belongs),
          cmocka_unit_test(crop_keeps_just_the_content), cmocka_unit_test(the_turn_log_says_the_net_effect),
          cmocka_unit_test(each_formula_gives_the_place_where_a_cell_lands))
