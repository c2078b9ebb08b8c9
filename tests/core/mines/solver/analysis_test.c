#include "core/formats/mines/position_text.h"
#include "core/mines/solver/positions.h"

#include <math.h>

static MinePosition small_position(Random *random) {
    const int32_t width = 1 + (int32_t)random_below(random, 7);
    const int32_t height = 1 + (int32_t)random_below(random, 4);
    BitGrid layout = test_random_grid(random, width, height, 0.15 + 0.3 * test_random_fraction(random));
    const MinePosition position = position_showing(&layout, 0.3 + 0.4 * test_random_fraction(random), random);
    bit_grid_free(&layout);
    return position;
}

static void assert_odds_match(const MinePosition *position, const MineAnalysis *analysis,
                              const Oracle *oracle) {
    assert_int_equal(analysis->kind, MINE_ANALYSIS_EXACT);
    for (size_t i = 0; i < mine_size_cells(position->size); i++) {
        assert_int_equal(analysis->verdicts[i] == MINE_VERDICT_SAFE, oracle->always_safe >> i & 1);
        assert_int_equal(analysis->verdicts[i] == MINE_VERDICT_MINE, oracle->always_mines >> i & 1);
        assert_true(fabs(analysis->chances[i] - (double)oracle->mined[i] / (double)oracle->layouts) < 1e-12);
    }
}

static void assert_conflict_is_minimal(const MinePosition *position, const MineAnalysis *analysis) {
    assert_int_equal(analysis->kind, MINE_ANALYSIS_IMPOSSIBLE);
    Premises premises = {.numbers = bits_of(position, &analysis->conflict)};
    premises.uses_count = strstr(test_say(&analysis->problem), "board") != NULL;
    assert_int_equal(oracle_ask(position, premises).layouts, 0);
    for (size_t i = 0; i < analysis->conflict.count; i++) {
        Premises fewer = premises;
        fewer.numbers ^= bit_of(position, analysis->conflict.items[i]);
        assert_true(oracle_ask(position, fewer).layouts > 0);
    }
}

TEST(odds_and_conflicts_match_brute_force) {
    Random random = random_seeded(1);
    int impossible = 0;
    for (int round = 0; round < 1500; round++) {
        MinePosition position = small_position(&random);
        const size_t cell = random_below(&random, mine_size_cells(position.size));
        if (round % 4 == 1) {
            position.tiles[cell] = (uint8_t)random_below(&random, 4);
        } else if (round % 4 == 2) {
            position.size.mines = (int32_t)(cell / 2);
        } else if (position.tiles[cell] == MINE_TILE_HIDDEN) {
            position.tiles[cell] = MINE_TILE_FLAGGED;
        }
        const Oracle oracle = oracle_ask(&position, all_premises(&position));
        MineAnalysis analysis = analysis_of(&position);
        if (oracle.layouts > 0) {
            assert_odds_match(&position, &analysis, &oracle);
        } else {
            assert_conflict_is_minimal(&position, &analysis);
            impossible++;
        }
        mine_analysis_free(&analysis);
        mine_position_free(&position);
    }
    assert_in_range(impossible, 100, 750);
}

static void assert_problem(const char *text, const char *problem) {
    MinePosition position = position_from(text);
    MineAnalysis analysis = analysis_of(&position);
    assert_contains(test_say(&analysis.problem), problem);
    mine_analysis_free(&analysis);
    mine_position_free(&position);
}

TEST(an_impossible_position_says_what_is_wrong) {
    assert_problem("3x1x1\n2HH", "The marked 2 has too few hidden neighbours");
    assert_problem("3x1x1\n1H0", "cannot all be right");
    assert_problem("5x1x1\n1HHH1", "need at least 2 mines, but the board has 1");
    assert_problem("3x1x2\nH1H", "room for at most 1 mine, but the board has 2");
    assert_problem("3x1x3\n1HH", "only 2 hidden cells");
}

static void assert_sound(const MinePosition *position, const MineAnalysis *analysis, const BitGrid *layout,
                         double tolerance) {
    double mines = 0;
    for (Cell cell = {0, 0}; cell.y < position->size.height; cell.y++) {
        for (cell.x = 0; cell.x < position->size.width; cell.x++) {
            const MineVerdict verdict = mine_analysis_verdict(analysis, cell);
            const double chance = mine_analysis_chance(analysis, cell);
            assert_true(verdict == MINE_VERDICT_UNCERTAIN ? chance > 0 && chance < 1
                                                          : chance == bit_grid_get(layout, cell.x, cell.y));
            mines += chance;
        }
    }
    assert_true(fabs(mines - position->size.mines) < tolerance);
}

TEST(the_largest_board_is_counted_exactly_though_a_double_would_overflow) {
    Random random = random_seeded(2);
    BitGrid layout = test_random_grid(&random, 255, 255, 0.2);
    MinePosition position = position_showing(&layout, 0.04, &random);
    MineAnalysis analysis = analysis_of(&position);
    assert_int_equal(analysis.kind, MINE_ANALYSIS_EXACT);
    assert_sound(&position, &analysis, &layout, 1e-6);
    mine_analysis_free(&analysis);
    mine_position_free(&position);
    bit_grid_free(&layout);
}

/* Numbers on every second cell of every second row are all tied to one another. */
static MinePosition lattice_of(const BitGrid *layout, Random *random) {
    MinePosition position = position_showing(layout, 1, random);
    for (Cell cell = {0, 0}; cell.y < position.size.height; cell.y++) {
        for (cell.x = 0; cell.x < position.size.width; cell.x++) {
            if (cell.x % 2 == 0 || cell.y % 2 == 0) {
                mine_position_set(&position, cell, MINE_TILE_HIDDEN);
            }
        }
    }
    return position;
}

TEST(a_position_too_complex_to_count_gets_sound_verdicts_and_estimates) {
    Random random = random_seeded(3);
    BitGrid layout = test_random_grid(&random, 80, 80, 0.3);
    MinePosition position = lattice_of(&layout, &random);
    MineAnalysis analysis = analysis_of(&position);
    assert_int_equal(analysis.kind, MINE_ANALYSIS_ESTIMATED);
    assert_true(analysis.safe_count > 0 && analysis.mine_count > 0);
    assert_sound(&position, &analysis, &layout, 10);
    mine_analysis_free(&analysis);

    position.size.mines /= 10;
    analysis = analysis_of(&position);
    assert_contains(test_say(&analysis.problem), "need at least");
    mine_analysis_free(&analysis);
    mine_position_free(&position);
    bit_grid_free(&layout);
}

static bool always(void *context) {
    (void)context;
    return true;
}

TEST(an_analysis_can_be_cancelled) {
    MinePosition position = position_from("3x1x1\n1HH");
    MineAnalysis analysis;
    Error error;
    assert_false(mine_analyze(&position, &(Host){.should_stop = always}, &analysis, &error));
    assert_int_equal(error.kind, ERROR_CANCELLED);
    mine_position_free(&position);
}

TEST(a_position_is_written_as_it_was_read) {
    MinePosition position = position_from("\n4x2x3\n  01F8\n\n?IOh\n");
    Buffer text = {0};
    mine_position_write(&position, &text);
    assert_string_equal(test_keep(&text).data, "4x2x3\n01F8\nHHFH\n");
    mine_position_free(&position);
}

TEST_MAIN(cmocka_unit_test(odds_and_conflicts_match_brute_force),
          cmocka_unit_test(an_impossible_position_says_what_is_wrong),
          cmocka_unit_test(the_largest_board_is_counted_exactly_though_a_double_would_overflow),
          cmocka_unit_test(a_position_too_complex_to_count_gets_sound_verdicts_and_estimates),
          cmocka_unit_test(an_analysis_can_be_cancelled),
          cmocka_unit_test(a_position_is_written_as_it_was_read))
