#include "core/mines/game/game_log.h"
#include "core/mines/game/score.h"
#include "core/mines/solver/explain/review.h"
#include "core/mines/solver/positions.h"
#include "support/mine_games.h"

static Error error;

static MineReview review_of(const char *rows, const char *moves) {
    MineGame game = test_game(rows);
    MineReview review;
    test_play(&game, moves);
    assert_done(mine_review(&game, NULL, &review, &error), &error);
    mine_game_free(&game);
    return review;
}

static const char *words_of(const MineReview *review, size_t move) {
    const Message words = mine_note_describe(&review->notes[move], move);
    return test_say(&words);
}

TEST(a_guess_is_graded_against_the_best_one) {
    MineReview review = review_of("**....../*......./........", "o11 o22");
    assert_int_equal(review.notes[1].kind, MINE_NOTE_NEEDLESS_GUESS);
    mine_review_free(&review);
    review = review_of("**......*/*......../.........", "o11 o22");
    assert_int_equal(review.notes[1].kind, MINE_NOTE_POOR_GUESS);
    assert_contains(words_of(&review, 1), "37.5% here, but only 5.6%");
    assert_true(review.notes[1].better.x > 2);
    mine_review_free(&review);
}

TEST(a_wrong_flag_is_proved_by_the_first_move_that_could_show_it) {
    MineReview review = review_of("..*..*...", "o00 f04 f08 o03 o06 f04 f04");
    assert_contains(words_of(&review, 1), "16.7% chance of being right. By move 5");
    assert_contains(words_of(&review, 6), "the numbers showed that this cell was safe");
    mine_review_free(&review);
    review = review_of("..*..*...", "o00 f04 o05");
    assert_contains(words_of(&review, 1), "never settled");
    mine_review_free(&review);
}

TEST(the_longest_pauses_name_the_pattern_that_was_there) {
    MineGame game = test_game(".*.*./...../.....");
    MineReview review;
    test_play(&game, "o22 o02 o00 o04");
    game.moves[0].milliseconds = 0;
    game.moves[1].milliseconds = 2000;
    game.moves[2].milliseconds = 2100;
    game.moves[3].milliseconds = 9000;
    assert_done(mine_review(&game, NULL, &review, &error), &error);
    assert_int_equal(review.pause_count, 2);
    assert_int_equal(review.pauses[0].milliseconds, 6900);
    assert_int_equal(review.pauses[1].move, 1);
    assert_string_equal(test_say(&review.pauses[1].pattern), "The 1-1 pattern");
    mine_review_free(&review);
    mine_game_free(&game);
}

TEST(a_flag_is_wasted_unless_a_chord_uses_it) {
    MineGame game = test_game("*.*./..../....");
    MineScore score;
    test_play(&game, "o20 f03 f03 f00 f02 o20 c10");
    assert_done(mine_score_of(&game, &score, &error), &error);
    assert_int_equal(score.idle_clicks, 1);
    assert_int_equal(score.flag_clicks, 3);
    mine_game_free(&game);
}

static void assert_agrees(const MineNote *note, const MinePosition *position) {
    MineAnalysis analysis = analysis_of(position);
    const bool is_safe = mine_analysis_verdict(&analysis, note->cell) == MINE_VERDICT_SAFE;
    assert_int_equal(note->kind == MINE_NOTE_PROVED, is_safe);
    assert_int_equal(note->kind == MINE_NOTE_NEEDLESS_GUESS, !is_safe && analysis.safe_count > 0);
    assert_float_equal(note->chance, mine_analysis_chance(&analysis, note->cell), 1e-6);
    mine_analysis_free(&analysis);
}

TEST(following_a_game_agrees_with_analysing_each_position_afresh) {
    Random random = random_seeded(8);
    for (int round = 0; round < 100; round++) {
        BitGrid layout = test_random_grid(&random, 10, 8, 0.2);
        MineGame game;
        MineReview review;
        assert_done(mine_game_create_given(&game, &layout, NULL, &error), &error);
        while (!mine_game_is_over(&game)) {
            const Cell cell = mine_size_cell(game.size, random_below(&random, 80));
            assert_true(mine_board_has_mine(&game.board, cell) ||
                        mine_game_play(&game, (MineMove){MINE_ACTION_OPEN, cell, 0}, &error));
        }
        assert_done(mine_review(&game, NULL, &review, &error), &error);
        for (size_t move = 1; move < review.count; move++) {
            mine_game_seek(&game, move);
            assert_agrees(&review.notes[move], &game.position);
        }
        mine_review_free(&review);
        mine_game_free(&game);
        bit_grid_free(&layout);
    }
}

TEST(a_trend_is_the_mean_of_the_latest_ranked_games) {
    GameLog log = {0};
    TrendPoint points[50];
    for (int i = 0; i < 50; i++) {
        const LoggedGame game = {.ending = i < 40 ? GAME_ENDING_WON : GAME_ENDING_ABANDONED,
                                 .is_ranked = i > 0,
                                 .milliseconds = 1000 * i};
        assert_done(game_log_add(&log, &game, &error), &error);
    }
    assert_int_equal(game_log_trend(&log, GAME_TREND_TIME, points), 39);
    assert_float_equal(points[38].mean, 29.5, 1e-6);
    assert_int_equal(game_log_trend(&log, GAME_TREND_WINS, points), 49);
    assert_float_equal(points[48].mean, 0.5, 1e-6);
    game_log_free(&log);
}

TEST_MAIN(cmocka_unit_test(a_guess_is_graded_against_the_best_one),
          cmocka_unit_test(a_wrong_flag_is_proved_by_the_first_move_that_could_show_it),
          cmocka_unit_test(the_longest_pauses_name_the_pattern_that_was_there),
          cmocka_unit_test(a_flag_is_wasted_unless_a_chord_uses_it),
          cmocka_unit_test(following_a_game_agrees_with_analysing_each_position_afresh),
          cmocka_unit_test(a_trend_is_the_mean_of_the_latest_ranked_games))
