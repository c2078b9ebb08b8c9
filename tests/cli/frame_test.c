/* What all commands share: options, help, exit codes and output. */
#include "support/test.h"

#define FIELD "1 2\n*.\n0 0\n"
#define ANSWER "Field #1:\n*1\n"

TEST(help_works_at_every_level_and_shows_an_example) {
    const char *levels[] = {"--help", "mines --help", "mines hints --help", "rotate apply -h"};
    for (size_t i = 0; i < COUNT_OF(levels); i++) {
        const TestRun run = test_cli(levels[i], "");
        assert_int_equal(run.status, 0);
        assert_contains(run.output.data, "Example:\n  ");
    }
    assert_contains(test_cli("--version", "").output.data, "gridplay-cli 1.");
}

TEST(wrong_usage_exits_with_2_and_names_the_word) {
    const char *cases[][2] = {{"", "missing"},
                              {"chess", "\"chess\""},
                              {"mines", "a command is missing"},
                              {"mines dig", "\"dig\""},
                              {"mines hints --fast", "--fast"},
                              {"mines hints -z", "-z"},
                              {"mines hints -o", "needs a value"},
                              {"mines hints a b", "\"b\""},
                              {"mines hints --threads 0", "from 1 to"},
                              {"rotate apply", "missing"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const TestRun run = test_cli(cases[i][0], FIELD);
        assert_int_equal(run.status, 2);
        assert_contains(run.errors, cases[i][1]);
        assert_int_equal(run.output.size, 0);
    }
}

TEST(an_error_names_the_file_and_the_line) {
    const char *path = test_file("bad.txt", span_of("1 2\n*\33\n"));
    const TestRun run = test_cli(test_printf("mines hints '%s'", path), "");
    assert_int_equal(run.status, 1);
    assert_contains(run.errors, test_printf("gridplay-cli: %s:2: ", path));
    assert_null(strchr(run.errors, '\33'));
    assert_contains(test_cli("mines hints /no/such/file", "").errors, "/no/such/file: cannot be read");
}

TEST(options_stand_on_either_side_of_the_file) {
    const char *output = test_path("answer.txt");
    assert_int_equal(test_cli(test_printf("mines hints - -o '%s' --threads=1", output), FIELD).status, 0);
    assert_string_equal(test_read(output).data, ANSWER);
    assert_int_equal(test_cli(test_printf("mines hints -o '%s'", output), "prose").status, 1);
    assert_string_equal(test_read(output).data, ANSWER);
}

TEST(a_failed_write_exits_with_1) {
    const TestRun run = test_cli("mines hints >/dev/full", FIELD);
    assert_int_equal(run.status, 1);
    assert_contains(run.errors, "cannot be written");
    assert_int_equal(test_cli("mines hints -o /no/such/folder/a", FIELD).status, 1);
}

TEST(names_and_arguments_may_be_chinese) {
    const char *input = test_file("雷区.txt", span_of(FIELD));
    assert_int_equal(
        test_cli(test_printf("mines hints '%s' -o '%s'", input, test_path("答案.txt")), "").status, 0);
    assert_string_equal(test_read(test_path("答案.txt")).data, ANSWER);
    assert_contains(test_cli("mines hints 没有.txt", "").errors, "没有.txt: cannot be read: No such file");
}

TEST_MAIN(cmocka_unit_test(names_and_arguments_may_be_chinese),
          cmocka_unit_test(help_works_at_every_level_and_shows_an_example),
          cmocka_unit_test(wrong_usage_exits_with_2_and_names_the_word),
          cmocka_unit_test(an_error_names_the_file_and_the_line),
          cmocka_unit_test(options_stand_on_either_side_of_the_file),
          cmocka_unit_test(a_failed_write_exits_with_1))
