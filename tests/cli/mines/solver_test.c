#include "support/test.h"

static const char *output_of(const char *arguments, const char *input) {
    const TestRun run = test_cli(arguments, input);
    assert_string_equal(run.errors, "");
    assert_int_equal(run.status, 0);
    return run.output.data;
}

static void assert_refused(const char *arguments, const char *input, int status, const char *why) {
    const TestRun run = test_cli(arguments, input);
    assert_contains(run.errors, why);
    assert_int_equal(run.status, status);
    assert_int_equal(run.output.size, 0);
}

TEST(analyze_draws_the_board_and_gives_the_proof) {
    const char *text = output_of("mines analyze", "5x2x2\r\nHHHHH\r\nH121H\r\n");
    assert_contains(text, "     0 1 2 3 4\n  0 [S]* S * S\n  1  S 1 2 1 S\n");
    assert_contains(text, "Mines: (0,1) (0,3)\nBest move: (0,0).");
    assert_contains(text, "Step 1: The 1-2-1 pattern.\n  Marked: (1,1) (1,2) (1,3).");
}

TEST(analyze_prints_a_json_line_for_each_position) {
    const char *text = output_of("mines analyze --json", "4x1x1\nH1HF\n\n2x1x1\n1H\n");
    assert_contains(
        text, "{\"safe\": [[0,3]], \"mines\": [], \"probability\": [[0.5,null,0.5,0]], \"best\": [0,3], "
              "\"reason\": \"This flag is wrong");
    assert_contains(text, "\"exact\": true}\n{\"safe\": [], \"mines\": [[0,1]], \"probability\": [[null,1]], "
                          "\"best\": null");
}

TEST(analyze_names_the_line_and_the_cause_of_a_fault) {
    assert_refused("mines analyze", "2x1x1\n1H\n3x2x1\nHHH\n2H0\n", 1, "<stdin>:5: no layout fits");
    assert_refused("mines analyze", "3x1x1\n1H0\n", 1, "(0,0) (0,2)");
    assert_refused("mines analyze", "3x2x1\nHHH\nHH\n", 1, ":3: found a row of 2 cells; expected 3");
    assert_refused("mines analyze", "3x2x1\nHHH\n", 1, "ends after 1 row; expected 2");
    assert_refused("mines analyze", "3x1x1\nH9H\n", 1, ":2: found ");
    assert_refused("mines analyze", "2x1x1\n1H\nHH\n", 1,
                   ":3: found \"HH\"; expected a position's first line");
    assert_refused("mines analyze", "256x1x1\n", 1, "255");
    assert_refused("mines analyze", "\n", 1, "found no position");
}

/* These boards must never change. */
TEST(a_seed_fixes_a_classic_board) {
    assert_string_equal(output_of("mines generate --board beginner --seed 1", ""),
                        "9 9\n..**.....\n.........\n.........\n.........\n......**.\n.......*.\n*.....*..\n"
                        "..*..*...\n........*\n0 0\n");
    assert_string_equal(
        output_of("mines generate --board 5x2x3 --first-click safe --count 2 --seed 2026", ""),
        "2 5\n.*..*\n..*..\n2 5\n...**\n..*..\n0 0\n");
}

TEST(the_start_is_row_then_column_and_moves_in_on_a_small_board) {
    assert_string_equal(output_of("mines generate --board 3x2x5 --first-click safe --start 1,2", ""),
                        "2 3\n***\n**.\n0 0\n");
    assert_string_equal(output_of("mines generate --board 5x5x16", ""),
                        "5 5\n*****\n*...*\n*...*\n*...*\n*****\n0 0\n");
}

TEST(autoplay_plays_what_generate_makes_whatever_the_threads) {
    const char *boards = output_of("mines generate --board 9x9x16 --count 1500 --seed 5 --threads 3", "");
    assert_string_equal(
        output_of("mines autoplay --json --threads 1", boards),
        output_of("mines autoplay --board 9x9x16 --games 1500 --seed 5 --json --threads 4", ""));
}

TEST(a_no_guess_board_survives_the_mbf_format) {
    const char *path = test_path("board.mbf");
    output_of(test_printf("mines generate --board expert --no-guess -o %s", path), "");
    assert_int_equal(test_read(path).size, 4 + 2 * 99);
    assert_string_equal(output_of(test_printf("mines autoplay --json %s", path), ""),
                        "{\"won\": true, \"guesses\": []}\n");
}

TEST(autoplay_gives_the_win_rate_with_its_interval) {
    assert_contains(output_of("mines autoplay --board beginner --no-guess --games 10", ""),
                    "Won 10 of 10 games: 100.00% (95% interval 72.25% to 100.00%)");
    const TestRun run = test_cli("mines autoplay --first-click safe", "1 2\n*.\n");
    assert_contains(run.output.data, "Won 0 of 1 game:");
    assert_contains(run.errors, "a mine under the first click");
}

TEST(wrong_options_are_refused) {
    assert_refused("mines generate", "", 2, "--board is missing");
    assert_refused("mines generate --board huge", "", 2, "expected WIDTHxHEIGHTxMINES");
    assert_refused("mines generate --board 300x9x9", "", 1, "255");
    assert_refused("mines generate --board 9x9x80", "", 1, "room for 72 mines");
    assert_refused("mines generate --board expert --start 3", "", 2, "ROW,COL");
    assert_refused("mines generate --board expert --start 16,0", "", 1, "rows 0 to 15");
    assert_refused("mines generate --board expert --to mbf --count 2", "", 2, "one board");
    assert_refused("mines generate --board 255x255x9 --count 1000000", "", 1, "the limit");
    assert_refused("mines generate --board 2x2x1 --first-click safe --no-guess", "", 1, "without guessing");
    assert_refused("mines autoplay --games 5", "", 2, "--games needs --board");
    assert_refused("mines autoplay --board expert boards.txt", "", 2, "both FILE and --board");
    assert_refused("mines autoplay --start 0,2", "1 3\n..*\n1 2\n.*\n", 1,
                   ":3: the start is row 0, column 2");
    assert_refused("mines autoplay", "0 0\n", 1, "found no board");
}

TEST(review_gives_a_replay_s_figures_and_its_marked_moves) {
    const char *json = output_of("mines review --json " TESTS_FOLDER "/fuzz/corpus/avf/small", "");
    assert_contains(json,
                    "{\"width\": 4, \"height\": 3, \"mines\": 2, \"3bv\": 3, \"time\": 2.250, \"won\": true");
    const char *text =
        output_of("mines review",
                  "Width: 5\nHeight: 1\nMines: 2\nBoard:\n0*0*0\n0 lr 3 1\n1 rc 1 1\n1 rr 1 1\n4 lr 2 1\n");
    assert_contains(text, "5x1x2. Lost after 4.000 s.");
    assert_contains(text, "3.00 s before move 3");
    assert_contains(text, "on (0,0). A wrong flag: the numbers showed that this cell was safe.\n    This "
                          "cell is safe to open. Step 1");
    assert_contains(output_of("mines hints " TESTS_FOLDER "/fuzz/corpus/evf/version-4", ""), "*2*1\n1211\n");
    assert_refused("mines review", "2x1x1\n1H\n", 1, "expected a replay or a saved game");
}

TEST(boards_written_in_parts_are_the_same_wherever_they_go) {
    const char *const command = "mines generate --board 4x2x1 --seed 3 --count 9000";
    const char *boards = output_of(command, "");
    assert_int_equal(strlen(boards), 9000 * strlen("2 4\n....\n....\n") + strlen("0 0\n"));
    output_of(test_printf("%s -o %s", command, test_path("boards.txt")), "");
    assert_string_equal(test_read(test_path("boards.txt")).data, boards);
    output_of(test_printf("%s -o %s", command, test_path("boards.gz")), "");
    assert_string_equal(output_of(test_printf("mines hints %s", test_path("boards.gz")), ""),
                        output_of("mines hints", boards));
    assert_refused("mines generate --board 9x9x1 --logic medium", "", 1, "two numbers at once");
}

TEST_MAIN(cmocka_unit_test(review_gives_a_replay_s_figures_and_its_marked_moves),
          cmocka_unit_test(boards_written_in_parts_are_the_same_wherever_they_go),
          cmocka_unit_test(analyze_draws_the_board_and_gives_the_proof),
          cmocka_unit_test(analyze_prints_a_json_line_for_each_position),
          cmocka_unit_test(analyze_names_the_line_and_the_cause_of_a_fault),
          cmocka_unit_test(a_seed_fixes_a_classic_board),
          cmocka_unit_test(the_start_is_row_then_column_and_moves_in_on_a_small_board),
          cmocka_unit_test(autoplay_plays_what_generate_makes_whatever_the_threads),
          cmocka_unit_test(a_no_guess_board_survives_the_mbf_format),
          cmocka_unit_test(autoplay_gives_the_win_rate_with_its_interval),
          cmocka_unit_test(wrong_options_are_refused))
