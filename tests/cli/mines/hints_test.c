#include "support/test.h"

TEST(it_answers_standard_input_from_windows) {
    const TestRun run = test_cli("mines hints", "\xEF\xBB\xBF"
                                                "2 2\r\n*.\r\n..\r\n1\xC2\xA0"
                                                "1\r\n.\r\n0 0\r\n");
    assert_int_equal(run.status, 0);
    assert_string_equal(run.output.data, "Field #1:\n*1\n11\n\nField #2:\n0\n");
}

TEST(every_command_reads_a_game) {
    static const char CODE[] = "MINES1-5x1x1-0-4-g\n";
    assert_string_equal(test_cli("mines hints", CODE).output.data, "Field #1:\n*1000\n");
    assert_contains(test_cli("mines autoplay --json --first-click safe", CODE).output.data, "\"won\": true");
    assert_contains(test_cli("mines autoplay --json --start 0,0", CODE).output.data, "\"won\": false");
    static const char UNLAID[] =
        "Gridplay mines game 1\nboard 2x1x1 classic\nclock 0\nidle-clicks 0\nhelp none\nstart none\nend\n";
    assert_contains(test_cli("mines analyze --json", UNLAID).output.data, "0.5");
    assert_contains(test_cli("mines hints", UNLAID).errors, "no mines yet");
}

TEST(it_answers_an_mbf_board) {
    const char *path = test_file("board.mbf", (Span){"\3\1\0\1\2\0", 6});
    assert_string_equal(test_cli(test_printf("mines hints %s", path), "").output.data, "Field #1:\n01*\n");
}

TEST(an_error_names_the_file_and_line_and_prints_no_half_answer) {
    const char *path = test_file("fields.txt", span_of("1 1\n*\n1 2\n.\n"));
    const TestRun run = test_cli(test_printf("mines hints %s", path), "");
    assert_int_equal(run.status, 1);
    assert_int_equal(run.output.size, 0);
    assert_contains(run.errors, "fields.txt:4: found a row of 1 cell; expected 2");
}

TEST_MAIN(cmocka_unit_test(it_answers_standard_input_from_windows), cmocka_unit_test(it_answers_an_mbf_board),
          cmocka_unit_test(every_command_reads_a_game),
          cmocka_unit_test(an_error_names_the_file_and_line_and_prints_no_half_answer))
