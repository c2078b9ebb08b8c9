#include "core/mines/game/records.h"
#include "core/mines/game/score.h"
#include "core/mines/solver/explain/review.h"
#include "support/mine_games.h"

#define assert_shows(game, rows) assert_string_equal(test_view(&(game).position), rows)

static const char *size_refusal(const char *text) {
    MineSize size;
    Error error;
    assert_false(mine_size_parse(span_of(text), &size, &error));
    return test_say(&error.message);
}

TEST(sizes_are_read_by_name_and_by_number) {
    MineSize size;
    Error error;
    assert_done(mine_size_parse(span_of(" Expert "), &size, &error), &error);
    assert_true(mine_size_equals(size, (MineSize){30, 16, 99}));
    assert_done(mine_size_parse(span_of("16 X 16×40"), &size, &error), &error);
    assert_int_equal(mine_level_of(size), MINE_LEVEL_INTERMEDIATE);
    assert_int_equal(mine_level_of((MineSize){9, 9, 11}), MINE_LEVEL_CUSTOM);
    assert_contains(size_refusal("256x9x1"), "limit of 255");
    assert_contains(size_refusal("99999999999999999999x99999999999999999999x1"), "limit of 255");
    assert_contains(size_refusal("3x3x10"), "cannot hold 10 mines");
    assert_contains(size_refusal("9x9"), "expected WIDTHxHEIGHTxMINES");
}

TEST(a_zero_opens_its_region_and_a_flag_blocks_opening) {
    MineGame game = test_game("*.../..../....");
    test_play(&game, "f03 o03");
    assert_int_equal(game.state, MINE_GAME_READY);
    test_play(&game, "o22");
    assert_shows(game, "H10F/1100/0000");
    assert_int_equal(game.state, MINE_GAME_PLAYING);
    test_play(&game, "f03 o03 o00");
    assert_int_equal(game.state, MINE_GAME_WON);
    assert_int_equal(game.played, 4);
    mine_game_free(&game);
}

TEST(a_chord_needs_exactly_its_flags) {
    MineGame game = test_game("*../.../..*");
    test_play(&game, "o11 f00 c11 f22 f02 c11");
    assert_shows(game, "FHF/H2H/HHF");
    assert_int_equal(game.idle_clicks, 2);
    test_play(&game, "f02 c11");
    assert_shows(game, "F10/121/01F");
    assert_int_equal(game.state, MINE_GAME_WON);
    mine_game_free(&game);
}

TEST(a_chord_on_a_wrong_flag_loses_and_can_be_undone) {
    MineGame game = test_game("*../.../...");
    test_play(&game, "o11 f01 c11");
    assert_int_equal(game.state, MINE_GAME_LOST);
    assert_true(cell_equals(game.fatal, (Cell){0, 0}));
    mine_game_seek(&game, 1);
    assert_shows(game, "HHH/H1H/HHH");
    mine_game_seek(&game, 3);
    assert_int_equal(game.state, MINE_GAME_LOST);
    mine_game_seek(&game, 1);
    test_play(&game, "f00");
    assert_int_equal(game.move_count, 2);
    assert_int_equal(game.flags, 1);
    mine_game_free(&game);
}

TEST(mines_are_laid_at_the_first_click_and_help_ends_the_ranking) {
    MineGame game;
    Error error;
    BitGrid layout = test_layout("*../...");
    assert_done(mine_game_create(&game, (MineSize){3, 2, 1}, MINE_KIND_CLASSIC, &error), &error);
    test_play(&game, "f00 o02");
    assert_true(mine_game_awaits_mines(&game));
    assert_done(mine_game_lay(&game, &layout, (Cell){2, 0}, &error), &error);
    test_play(&game, "o02");
    assert_shows(game, "F10/H10");
    assert_true(mine_game_is_ranked(&game));
    game.helped[MINE_HELP_ODDS] = true;
    assert_false(mine_game_is_ranked(&game));
    bit_grid_free(&layout);
    mine_game_free(&game);
}

TEST(a_given_board_starts_on_a_zero_and_the_largest_floods_at_once) {
    BitGrid layout;
    MineGame game;
    Error error;
    assert_done(bit_grid_create(&layout, 255, 255, &error), &error);
    bit_grid_set(&layout, 127, 127, true);
    assert_done(mine_game_create_given(&game, &layout, NULL, &error), &error);
    assert_false(mine_game_is_ranked(&game));
    assert_done(mine_game_play(&game, (MineMove){MINE_ACTION_OPEN, game.start, 0}, &error), &error);
    assert_int_equal(game.state, MINE_GAME_WON);
    bit_grid_free(&layout);
    mine_game_free(&game);
}

TEST(the_score_counts_openings_and_lone_numbers) {
    MineGame game = test_game("..*.*../..*.*..");
    test_play(&game, "o00 o00 o03");
    MineScore score;
    Error error;
    assert_done(mine_score_of(&game, &score, &error), &error);
    assert_int_equal(score.board_3bv, 4);
    assert_int_equal(score.solved_3bv, 2);
    assert_int_equal(score.clicks, 3);
    assert_float_equal(score.per_second, 1, 1e-6);
    assert_float_equal(score.efficiency, 2.0 / 3, 1e-6);
    mine_game_free(&game);
}

TEST(records_keep_best_times_and_streaks_for_each_board) {
    const MineSize size = mine_level_size(MINE_LEVEL_BEGINNER);
    const int64_t times[] = {50, 30, 40, 0, 70, 60, 20, 90, 0, 80};
    MineRecords records = {0};
    Error error;
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        const MineResult result = {size, MINE_KIND_CLASSIC, times[i] > 0, times[i]};
        assert_done(mine_records_add(&records, result, &error), &error);
    }
    const MineRecord record = mine_records_get(&records, size, MINE_KIND_CLASSIC);
    assert_int_equal(record.played, 10);
    assert_int_equal(record.won, 8);
    assert_int_equal(record.streak, 1);
    assert_int_equal(record.best_streak, 4);
    assert_memory_equal(record.best_times, ((int64_t[]){20, 30, 40, 50, 60}), sizeof record.best_times);
    assert_int_equal(mine_records_get(&records, size, MINE_KIND_NO_GUESS).played, 0);
    mine_records_free(&records);
}

static MineNote last_note(const char *rows, const char *moves) {
    MineGame game = test_game(rows);
    test_play(&game, moves);
    MineReview review;
    Error error;
    assert_done(mine_review(&game, NULL, &review, &error), &error);
    assert_int_equal(review.count, game.played);
    const MineNote note = review.notes[review.count - 1];
    mine_review_free(&review);
    mine_game_free(&game);
    return note;
}

TEST(the_review_judges_by_what_could_be_known) {
    const char *const row = "..*..*.";
    assert_int_equal(last_note(row, "o00").kind, MINE_NOTE_FIRST_CLICK);
    assert_int_equal(last_note(row, "o00 f02").kind, MINE_NOTE_RIGHT_FLAG);
    assert_int_equal(last_note(row, "o00 f03").kind, MINE_NOTE_WRONG_FLAG);
    assert_int_equal(last_note(row, "o00 f03 f03").kind, MINE_NOTE_FLAG_REMOVED);
    assert_int_equal(last_note(row, "o00 o02").kind, MINE_NOTE_KNOWN_MINE);
    assert_int_equal(last_note(row, "o00 o03 o04").kind, MINE_NOTE_PROVED);
    const MineNote forced = last_note(row, "o00 o05");
    assert_int_equal(forced.kind, MINE_NOTE_FORCED_GUESS);
    assert_float_equal(forced.chance, 0.25, 1e-6);
    const Message luck = mine_note_describe_loss(&forced);
    assert_contains(test_say(&luck), "Bad luck");
    const MineNote needless = last_note(row, "o00 o03 o05");
    assert_int_equal(needless.kind, MINE_NOTE_NEEDLESS_GUESS);
    const Message blame = mine_note_describe_loss(&needless);
    assert_contains(test_say(&blame), "could have been avoided");
}

TEST(the_review_blames_the_mine_that_a_chord_met) {
    const MineNote note = last_note(".../.../..*", "o11 f00 c11");
    assert_int_equal(note.kind, MINE_NOTE_FORCED_GUESS);
    assert_true(cell_equals(note.cell, (Cell){2, 2}));
}

TEST_MAIN(cmocka_unit_test(sizes_are_read_by_name_and_by_number),
          cmocka_unit_test(a_zero_opens_its_region_and_a_flag_blocks_opening),
          cmocka_unit_test(a_chord_needs_exactly_its_flags),
          cmocka_unit_test(a_chord_on_a_wrong_flag_loses_and_can_be_undone),
          cmocka_unit_test(mines_are_laid_at_the_first_click_and_help_ends_the_ranking),
          cmocka_unit_test(a_given_board_starts_on_a_zero_and_the_largest_floods_at_once),
          cmocka_unit_test(the_score_counts_openings_and_lone_numbers),
          cmocka_unit_test(records_keep_best_times_and_streaks_for_each_board),
          cmocka_unit_test(the_review_judges_by_what_could_be_known),
          cmocka_unit_test(the_review_blames_the_mine_that_a_chord_met))
