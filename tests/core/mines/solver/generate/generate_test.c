#include "core/mines/solver/generate/generate.h"
#include "core/mines/solver/guess/autoplay.h"
#include "core/mines/solver/positions.h"

static MineBoard board_from(MineBoardSpec spec, uint64_t seed, uint64_t index) {
    Random random = random_stream(seed, index);
    BitGrid layout = {0};
    MineBoard board = {0};
    Error error;
    assert_done(mine_generate(&spec, &random, NULL, &layout, &error), &error);
    assert_done(mine_board_create(&board, &layout, &error), &error);
    assert_true(mine_size_equals(board.size, spec.size));
    assert_false(mine_board_has_mine(&board, spec.start));
    assert_true(spec.first_click == MINE_FIRST_CLICK_SAFE || mine_board_number(&board, spec.start) == 0);
    bit_grid_free(&layout);
    return board;
}

TEST(classic_boards_put_a_mine_on_each_free_cell_equally_often) {
    enum { BOARDS = 7000 };
    const MineBoardSpec spec = {{4, 4, 2}, {1, 1}, MINE_FIRST_CLICK_OPENING, false};
    int counts[16] = {0};
    for (int i = 0; i < BOARDS; i++) {
        MineBoard board = board_from(spec, 1, i);
        for (size_t cell = 0; cell < COUNT_OF(counts); cell++) {
            counts[cell] += mine_board_has_mine(&board, mine_size_cell(board.size, cell));
        }
        mine_board_free(&board);
    }
    for (size_t cell = 0; cell < COUNT_OF(counts); cell++) {
        if (cell % 4 == 3 || cell / 4 == 3) {
            assert_in_range(counts[cell], 1850, 2150);
        }
    }
}

/* Plays without flags, opening only the cell that each hint names. */
static void assert_easy_hints_clear(const MineBoard *board, Cell start) {
    MinePosition position = {0};
    Error error;
    assert_done(mine_position_create(&position, board->size, &error), &error);
    MineHint hint = {.kind = MINE_HINT_SAFE, .cell = start};
    size_t opened = 0;
    for (; hint.kind == MINE_HINT_SAFE; opened++) {
        for (const MineStep *step = hint.steps; step && step < hint.steps + hint.step_count; step++) {
            assert_int_not_equal(step->kind, MINE_STEP_MANY_NUMBERS);
            assert_true(step->kind != MINE_STEP_MINE_COUNT || step->numbers.count == 0);
        }
        assert_false(mine_board_has_mine(board, hint.cell));
        mine_position_set(&position, hint.cell, (MineTile)mine_board_number(board, hint.cell));
        mine_hint_free(&hint);
        MineAnalysis analysis = analysis_of(&position);
        assert_done(mine_hint_next(&position, &analysis, NULL, &hint, &error), &error);
        mine_analysis_free(&analysis);
    }
    assert_int_equal(opened + board->size.mines, mine_size_cells(board->size));
    mine_position_free(&position);
}

TEST(no_guess_boards_fall_to_hints_of_at_most_three_numbers) {
    const MineBoardSpec recipes[] = {
        {{9, 9, 10}, {3, 3}, MINE_FIRST_CLICK_OPENING, true},
        {{9, 9, 35}, {8, 0}, MINE_FIRST_CLICK_OPENING, true},
        {{12, 8, 24}, {0, 0}, MINE_FIRST_CLICK_SAFE, true},
        {{9, 9, 72}, {4, 4}, MINE_FIRST_CLICK_OPENING, true},
        {{9, 9, 55}, {4, 4}, MINE_FIRST_CLICK_OPENING, true},
        {{20, 1, 3}, {3, 0}, MINE_FIRST_CLICK_OPENING, true},
        {{3, 3, 8}, {1, 1}, MINE_FIRST_CLICK_SAFE, true},
        {{1, 1, 0}, {0, 0}, MINE_FIRST_CLICK_OPENING, true},
    };
    for (size_t i = 0; i < 10 * COUNT_OF(recipes); i++) {
        const MineBoardSpec spec = recipes[i % COUNT_OF(recipes)];
        MineBoard board = board_from(spec, 2, i);
        assert_easy_hints_clear(&board, spec.start);
        mine_board_free(&board);
    }
}

static const char *refusal_of(MineBoardSpec spec) {
    Random random = random_seeded(3);
    BitGrid layout;
    Error error;
    assert_false(mine_generate(&spec, &random, NULL, &layout, &error));
    return test_say(&error.message);
}

TEST(boards_that_cannot_be_made_are_refused) {
    assert_contains(refusal_of((MineBoardSpec){{9, 9, 73}, {3, 3}, MINE_FIRST_CLICK_OPENING, false}),
                    "room for 72 mines");
    assert_contains(refusal_of((MineBoardSpec){{9, 9, 10}, {9, 3}, MINE_FIRST_CLICK_SAFE, false}),
                    "columns 0 to 8");
    assert_contains(refusal_of((MineBoardSpec){{2, 2, 1}, {0, 0}, MINE_FIRST_CLICK_SAFE, true}),
                    "without guessing");
}

TEST(autoplay_loses_only_by_its_last_guess_and_wins_its_share) {
    enum { GAMES = 600 };
    const MineBoardSpec spec = {{30, 16, 99}, {0, 0}, MINE_FIRST_CLICK_SAFE, false};
    int wins = 0;
    for (int i = 0; i < GAMES; i++) {
        MineBoard board = board_from(spec, 4, i);
        MineOutcome outcome = {0};
        Error error;
        assert_done(mine_autoplay(&board, spec.start, NULL, &outcome, &error), &error);
        assert_true(outcome.won || outcome.guesses.count > 0);
        for (size_t guess = 0; guess < outcome.guesses.count; guess++) {
            const bool is_fatal = !outcome.won && guess + 1 == outcome.guesses.count;
            assert_int_equal(mine_board_has_mine(&board, outcome.guesses.items[guess]), is_fatal);
        }
        wins += outcome.won;
        mine_cells_free(&outcome.guesses);
        mine_board_free(&board);
    }
    assert_in_range(wins, GAMES * 36 / 100, GAMES * 46 / 100);
}

TEST_MAIN(cmocka_unit_test(classic_boards_put_a_mine_on_each_free_cell_equally_often),
          cmocka_unit_test(no_guess_boards_fall_to_hints_of_at_most_three_numbers),
          cmocka_unit_test(boards_that_cannot_be_made_are_refused),
          cmocka_unit_test(autoplay_loses_only_by_its_last_guess_and_wins_its_share))
