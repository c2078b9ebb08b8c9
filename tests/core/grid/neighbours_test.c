#include "core/grid/neighbours.h"
#include "support/test.h"

static int plain_count(const BitGrid *grid, Cell cell) {
    int count = -bit_grid_get(grid, cell.x, cell.y);
    for (int i = 0; i < 9; i++) {
        const Cell other = {cell.x + i % 3 - 1, cell.y + i / 3 - 1};
        count += bit_grid_contains(grid, other.x, other.y) && bit_grid_get(grid, other.x, other.y);
    }
    return count;
}

static int listed_count(const BitGrid *grid, Cell cell) {
    const Neighbours around = neighbours_of(cell, grid->width, grid->height);
    int count = 0;
    for (int32_t i = 0; i < around.count; i++) {
        count += bit_grid_get(grid, around.cells[i].x, around.cells[i].y);
    }
    return count;
}

TEST(counts_match_a_plain_reference_at_every_width) {
    Random random = random_seeded(1);
    for (int32_t width = 1; width <= 200; width++) {
        const int32_t height = 1 + width % 5;
        BitGrid grid =
            test_random_grid(&random, width, height, width % 7 == 0 ? 1 : test_random_fraction(&random));
        uint8_t *counts = malloc((size_t)width * height);
        neighbours_count(&grid, counts);
        for (int32_t i = 0; i < width * height; i++) {
            const Cell cell = {i % width, i / width};
            assert_int_equal(counts[i], plain_count(&grid, cell));
            assert_int_equal(counts[i], listed_count(&grid, cell));
        }
        free(counts);
        bit_grid_free(&grid);
    }
}

TEST_MAIN(cmocka_unit_test(counts_match_a_plain_reference_at_every_width))
