#include "core/mines/game/game.h"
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
    const MineBoardSpec spec = {{4, 4, 2}, {1, 1}, MINE_FIRST_CLICK_OPENING, false, MINE_GRADE_ANY};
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
        {{9, 9, 10}, {3, 3}, MINE_FIRST_CLICK_OPENING, true, MINE_GRADE_ANY},
        {{9, 9, 35}, {8, 0}, MINE_FIRST_CLICK_OPENING, true, MINE_GRADE_ANY},
        {{12, 8, 24}, {0, 0}, MINE_FIRST_CLICK_SAFE, true, MINE_GRADE_ANY},
        {{9, 9, 72}, {4, 4}, MINE_FIRST_CLICK_OPENING, true, MINE_GRADE_ANY},
        {{9, 9, 55}, {4, 4}, MINE_FIRST_CLICK_OPENING, true, MINE_GRADE_ANY},
        {{20, 1, 3}, {3, 0}, MINE_FIRST_CLICK_OPENING, true, MINE_GRADE_ANY},
        {{3, 3, 8}, {1, 1}, MINE_FIRST_CLICK_SAFE, true, MINE_GRADE_ANY},
        {{1, 1, 0}, {0, 0}, MINE_FIRST_CLICK_OPENING, true, MINE_GRADE_ANY},
    };
    for (size_t i = 0; i < 10 * COUNT_OF(recipes); i++) {
        const MineBoardSpec spec = recipes[i % COUNT_OF(recipes)];
        MineBoard board = board_from(spec, 2, i);
        assert_easy_hints_clear(&board, spec.start);
        mine_board_free(&board);
    }
}

/* Plays by the hints, which take the simplest step there is. Returns how many were of the board's grade. */
static int count_steps(const MineBoard *board, Cell start, MineGrade grade) {
    MineGame game = {0};
    Error error;
    assert_done(mine_game_create_given(&game, &board->layout, &start, &error), &error);
    MineHint hint = {.cell = start};
    int steps = 0;
    while (mine_game_play(&game, (MineMove){MINE_ACTION_OPEN, hint.cell, 0}, &error) &&
           !mine_game_is_over(&game)) {
        MineAnalysis analysis = analysis_of(&game.position);
        mine_hint_free(&hint);
        assert_done(mine_hint_next(&game.position, &analysis, NULL, &hint, &error), &error);
        assert_int_equal(hint.kind, MINE_HINT_SAFE);
        const MineStep *step = mine_hint_hardest_step(&hint);
        const int needed =
            step->numbers.count == 0 ? MINE_GRADE_EASY : MIN(step->kind + 1, MINE_GRADE_EXPERT);
        steps += needed == (int)grade;
        mine_analysis_free(&analysis);
        /* Hints reach for the mine count only after three numbers, even where it would end the game. */
        assert_true(needed <= (int)grade ||
                    game.size.mines + game.opened + 20 > (int)mine_size_cells(game.size));
    }
    assert_int_equal(game.state, MINE_GAME_WON);
    mine_hint_free(&hint);
    mine_game_free(&game);
    return steps;
}

TEST(a_graded_board_asks_for_its_kind_of_step_several_times) {
    for (MineGrade grade = MINE_GRADE_EASY; grade < MINE_GRADE_COUNT; grade++) {
        const MineBoardSpec spec = {{16, 16, 50}, {3, 3}, MINE_FIRST_CLICK_OPENING, true, grade};
        for (int i = 0; i < 2; i++) {
            MineBoard board = board_from(spec, 5, i);
            assert_true(count_steps(&board, spec.start, grade) >= 2);
            mine_board_free(&board);
        }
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
    assert_contains(
        refusal_of((MineBoardSpec){{9, 9, 73}, {3, 3}, MINE_FIRST_CLICK_OPENING, false, MINE_GRADE_ANY}),
        "room for 72 mines");
    assert_contains(
        refusal_of((MineBoardSpec){{9, 9, 10}, {9, 3}, MINE_FIRST_CLICK_SAFE, false, MINE_GRADE_ANY}),
        "columns 0 to 8");
    assert_contains(
        refusal_of((MineBoardSpec){{2, 2, 1}, {0, 0}, MINE_FIRST_CLICK_SAFE, true, MINE_GRADE_ANY}),
        "without guessing");
    assert_contains(
        refusal_of((MineBoardSpec){{9, 9, 1}, {3, 3}, MINE_FIRST_CLICK_SAFE, true, MINE_GRADE_HARD}),
        "whose hardest step takes three numbers");
}

TEST(autoplay_loses_only_by_its_last_guess_and_wins_its_share) {
    enum { GAMES = 600 };
    const MineBoardSpec spec = {{30, 16, 99}, {0, 0}, MINE_FIRST_CLICK_SAFE, false, MINE_GRADE_ANY};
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
          cmocka_unit_test(a_graded_board_asks_for_its_kind_of_step_several_times),
          cmocka_unit_test(boards_that_cannot_be_made_are_refused),
          cmocka_unit_test(autoplay_loses_only_by_its_last_guess_and_wins_its_share))
