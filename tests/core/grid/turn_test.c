#include "core/grid/turn.h"
#include "support/test.h"

static BitGrid turned(const BitGrid *grid, Orientation orientation) {
    BitGrid result = {0};
    Error error;
    assert_done(bit_grid_turn(grid, orientation, &result, &error), &error);
    return result;
}

/* Takes over `actual`. */
static void assert_same(BitGrid actual, const BitGrid *expected) {
    assert_true(bit_grid_equals(&actual, expected));
    bit_grid_free(&actual);
}

static BitGrid turned_cell_by_cell(const BitGrid *grid, Orientation orientation) {
    const bool swap = orientation_steps(orientation).swap_axes;
    BitGrid result = {0};
    Error error;
    assert_true(bit_grid_create(&result, swap ? grid->height : grid->width, swap ? grid->width : grid->height,
                                &error));
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            const Cell to = orientation_map(orientation, (Cell){x, y}, grid->width, grid->height);
            bit_grid_set(&result, to.x, to.y, bit_grid_get(grid, x, y));
        }
    }
    return result;
}

TEST(the_fast_turn_matches_the_plain_one_around_word_and_tile_sizes) {
    const int32_t sides[] = {0, 1, 7, 63, 64, 65, 129, 511, 512, 513};
    Random random = random_seeded(2);
    for (size_t i = 0; i < COUNT_OF(sides) * COUNT_OF(sides); i++) {
        BitGrid grid = test_random_grid(&random, sides[i / COUNT_OF(sides)], sides[i % COUNT_OF(sides)], 0.5);
        for (Orientation orientation = 0; orientation < ORIENTATION_COUNT; orientation++) {
            BitGrid expected = turned_cell_by_cell(&grid, orientation);
            assert_same(turned(&grid, orientation), &expected);
            bit_grid_free(&expected);
        }
        bit_grid_free(&grid);
    }
}

TEST(all_64_compositions_and_the_inverses_hold) {
    Random random = random_seeded(3);
    BitGrid grid = test_random_grid(&random, 67, 21, 0.5);
    for (Orientation first = 0; first < ORIENTATION_COUNT; first++) {
        BitGrid once = turned(&grid, first);
        assert_same(turned(&once, orientation_inverse(first)), &grid);
        for (Orientation second = 0; second < ORIENTATION_COUNT; second++) {
            BitGrid twice = turned(&once, second);
            assert_same(turned(&grid, orientation_compose(first, second)), &twice);
            bit_grid_free(&twice);
        }
        bit_grid_free(&once);
    }
    bit_grid_free(&grid);
}

TEST(four_quarter_turns_and_no_fewer_change_nothing) {
    Random random = random_seeded(4);
    BitGrid grid = test_random_grid(&random, 70, 70, 0.5);
    BitGrid current = turned(&grid, ORIENTATION_NONE);
    for (int32_t turns = 1; turns <= 4; turns++) {
        const BitGrid next = turned(&current, ORIENTATION_CLOCKWISE);
        bit_grid_free(&current);
        current = next;
        assert_int_equal(bit_grid_equals(&current, &grid), turns == 4);
    }
    bit_grid_free(&current);
    bit_grid_free(&grid);
}

TEST_MAIN(cmocka_unit_test(the_fast_turn_matches_the_plain_one_around_word_and_tile_sizes),
          cmocka_unit_test(all_64_compositions_and_the_inverses_hold),
          cmocka_unit_test(four_quarter_turns_and_no_fewer_change_nothing))
