/* Text as people bring it from pages, spreadsheets and other programs. Each case names the format that the
 * window would detect, and what the terminal makes of it. */
#include "support/test.h"

#include "io/content.h"

#define BYTES(literal) ((Span){literal, sizeof(literal) - 1})
#define GLIDER ".O.\n..O\nOOO\n"
#define BOARD_HEADING \
    "# MINESWEEPER-BOARD v0.1\n# Render: ascii\nauthor: a: b\nrows: 1\ncolumns: 4\nmines: 1\n"

typedef struct Reading {
    const char *text;
    Format format;
    const char *output;
    const char *warning; /* part of it, or NULL for none */
} Reading;

typedef struct Refusal {
    const char *text;
    const char *message; /* part of it, from the line on */
} Refusal;

static Format detected(const char *text) {
    Content content;
    Error error;
    assert_done(content_from_bytes(span_of(text), NULL, &content, &error), &error);
    content_free(&content);
    return content.format;
}

static void assert_readings(const char *command, const Reading cases[], size_t count) {
    for (const Reading *one = cases; one < cases + count; one++) {
        const TestRun run = test_cli(command, one->text);
        if (strcmp(run.output.data, one->output) != 0 || detected(one->text) != one->format ||
            (one->warning ? !strstr(run.errors, one->warning) : run.errors[0] != '\0')) {
            fail_msg("%s\nread as %s, and gave\n%s%s", one->text, format_name(detected(one->text)),
                     run.output.data, run.errors);
        }
    }
}

static void assert_refusals(const char *command, const Refusal cases[], size_t count) {
    for (const Refusal *one = cases; one < cases + count; one++) {
        const TestRun run = test_cli(command, one->text);
        assert_contains(run.errors, one->message);
        assert_int_equal(run.status, 1);
    }
}

TEST(numbers_in_rows_are_cells_and_keep_their_form) {
    static const Reading cases[] = {
        {"10 20 30", FORMAT_NUMBERS, "30 20 10\n", NULL},
        {"1,20\n3,4\n", FORMAT_NUMBERS, "20,1\n4,3\n", NULL},
        {"1, 20,\n3, 4,\n", FORMAT_NUMBERS, "20, 1\n4, 3\n", NULL},
        {"\"1\";\"20\"\n3;4\n;\n", FORMAT_NUMBERS, "20;1\n4;3\n", NULL},
        {"\t1\t20\t\n\t3\t4\t\n", FORMAT_NUMBERS, "20\t1\n4\t3\n", NULL},
        {"1\t20\n3 4\n", FORMAT_NUMBERS, "20\t1\n4\t3\n", NULL},
        {"−1，20\n3，4\n", FORMAT_NUMBERS, "20,-1\n4,3\n", NULL},
        {"1 20\n\n3 4\n\n5 6\n", FORMAT_NUMBERS, "20 1\n4 3\n6 5\n", NULL},
        {"A =\n\n     1    20\n   -30     4\n", FORMAT_NUMBERS, " 20   1\n  4 -30\n", NULL},
        {"A = [1 20 % top\n 3, 4];", FORMAT_NUMBERS, "[20 1; 4 3]\n", NULL},
        {"[1, 20; 3, 4]", FORMAT_NUMBERS, "[20 1; 4 3]\n", NULL},
        {"[1, 20]\n[3, 4]\n", FORMAT_NUMBERS, "[20, 1]\n[4, 3]\n", NULL},
        {"[10]\n[20]\n", FORMAT_NUMBERS, "[10]\n[20]\n", NULL},
        {"| 1 | 20 |\n|---|---|\n| 3 | 4 |\n", FORMAT_NUMBERS, "| 20 | 1 |\n| 4 | 3 |\n", NULL},
        {"# x y\n1.000000000000000000e+00 2.000000000000000000e+01\n", FORMAT_NUMBERS, "20 1\n", NULL},
        {"     [,1] [,2]\n[1,]    1   30\n[2,]    2    4\n", FORMAT_NUMBERS, "30  1\n 4  2\n", NULL},
        {"2\n1 20\n3 4\n", FORMAT_NUMBERS, "20 1\n4 3\n", NULL},
        {"2 3\n1 2 3\n4 5 60\n", FORMAT_NUMBERS, "3 2 1\n60 5 4\n", NULL},
        {"2 2\n1 2\n3 40\n", FORMAT_NUMBERS, "2 2\n2 1\n40 3\n", "taken as a row"},
        {"2 2\n1 0\n1 1\n", FORMAT_NUMBERS, "0 1\n1 1\n", "taken as the size"},
        {"a,b\n1,20\n3,4\n", FORMAT_NUMBERS, "20,1\n4,3\n", "\"a,b\" was taken as a title"},
        {"array([[1., 20.]], dtype=float32)", FORMAT_MATRIX, "[[20,1]]\n", NULL},
        {"[[True, False], [\"0\", \"1\"]]", FORMAT_MATRIX, "[[0,1],[1,0]]\n", NULL},
        {"((1, 20), (3, 4))", FORMAT_MATRIX, "[[20,1],[4,3]]\n", NULL},
        {"int d[] = {1, 0};\nint m[1][2] = {{1, 2}};\nshow(m);", FORMAT_MATRIX, "[[2,1]]\n",
         "on line 2 was taken"},
    };
    assert_readings("rotate apply flip-lr", cases, COUNT_OF(cases));
    assert_string_equal(test_cli("rotate apply cw --to matrix", "10 20\n").output.data,
                        "[\n[10],\n[20]\n]\n");
    assert_string_equal(test_cli("rotate apply none --to numbers", "[[10,2]]").output.data, "10 2\n");
    assert_string_equal(test_cli("rotate apply ccw --from numbers", "10\n20\n").output.data, "10 20\n");
}

TEST(digits_that_are_a_drawing_stay_one) {
    static const Reading cases[] = {
        {"1 1\n 1 \n11 \n", FORMAT_TEXT, "1 1\n 1 \n 11\n", NULL},
        {"5 3 .\n6 . 1\n", FORMAT_TEXT, ". 3 5\n1 . 6\n", NULL},
        {"0110\n0100\n", FORMAT_NUMBERS, "0110\n0010\n", NULL},
        {"123\n456\n", FORMAT_TEXT, "321\n654\n", "Each digit was taken as a cell"},
        {"rows 1, 2 and 3\n", FORMAT_TEXT, "3 dna 2 ,1 swor\n", NULL},
    };
    assert_readings("rotate apply flip-lr", cases, COUNT_OF(cases));
    assert_string_equal(test_cli("rotate apply flip-lr --from text", "10 20 30").output.data, "03 02 01\n");
    assert_string_equal(test_cli("rotate apply flip-lr --from text", "Input: a").output.data, "a :tupnI\n");
}

TEST(numbers_that_could_mean_two_things_are_refused) {
    static const Refusal cases[] = {
        {"1;2\n1,5;2,5\n", ":2: found \"1,5\"; expected a whole number"},
        {"1;2\n1.000;2\n", ":2: \"1.000\" may have thousands"},
        {"1 000\t2 000\n", ":1: found \"1 000\""},
        {"1 2\n1.5 2\n", ":2: found \"1.5\""},
        {"1 2\n1e19 2\n", ":2: found \"1e19\"; expected a number that fits"},
        {"#DIV/0!;20;30\n4;5;6\n7;8;9\n", ":1: found \"#DIV/0!\""},
        {"1,2,3\n#N/A,5,6\n7,8,9\n", ":2: found \"#N/A\""},
        {"NaN,1,0\n4,5,6\n7,8,9\n", ":1: found \"NaN\""},
        {"1,2,3\n4,,6\n", ":2: row 2 has an empty cell"},
        {",0,1\n0,5,6\n", "row 1 has an empty cell"},
        {"1 2 3\n4 5\n", ":2: row 2 has 2 values; expected 3"},
        {"1 2\n3 4\n\n5 6\n7 8\n", ":4: found a second matrix"},
        {"[[1 2 ... 3]]", ":1: found \"...\""},
        {"np.array([[1, 2]]).T", ":1: found \".T\""},
        {"[[0, 0]] * 3", ":1: found \"*\""},
    };
    assert_refusals("rotate apply flip-lr", cases, COUNT_OF(cases));
    Buffer wide = {0};
    for (int32_t i = 0; i <= 2048; i++) {
        buffer_printf(&wide, "%d ", i);
    }
    assert_contains(test_cli("rotate apply cw", test_keep(&wide).data).errors, "limit of 2,048");
}

TEST(a_glider_is_a_glider_in_any_marks) {
    static const Reading cases[] = {
        {" *\n  *\n***\n", FORMAT_CELLS, GLIDER, NULL},
        {"\t  #\n\t   #\n\t ###\n", FORMAT_CELLS, GLIDER, NULL},
        {" @\n  @\n@@@\n", FORMAT_TEXT, GLIDER, NULL},
        {". O .\n. . O\nO O O\n", FORMAT_CELLS, GLIDER, NULL},
        {"  *\n    *\n* * *\n", FORMAT_CELLS, GLIDER, "two characters wide"},
        {"  ██\n    ██\n██████\n", FORMAT_CELLS, GLIDER, "two characters wide"},
        {".x.\n..X\nxxx\n", FORMAT_CELLS, GLIDER, NULL},
        {"-#-\n--#\n###\n", FORMAT_CELLS, GLIDER, NULL},
        {".0.\n..0\n000\n", FORMAT_CELLS, GLIDER, NULL},
        {"⬜\uFE0F⬛⬜\n⬜⬜⬛\n⬛⬛⬛\n", FORMAT_CELLS, GLIDER, NULL},
        {"\tx\t\n\t\tx\nx\tx\tx\n", FORMAT_CELLS, GLIDER, NULL},
        {"Generation 1:\n.#.\n..#\n###\n", FORMAT_CELLS, GLIDER, NULL},
        {"3 3\n.*.\n..*\n***\n", FORMAT_MINE_FIELDS, GLIDER, NULL},
        {"A glider:\n\n```text\n *\n  *\n***\n```\nEnjoy!", FORMAT_CELLS, GLIDER, NULL},
        {"char *rows[] = {\".#.\",\n \"..#\", \"###\"};", FORMAT_CELLS, GLIDER, NULL},
        {"{\"name\": \"G\", \"rows\": [\"010\", \"001\", \"111\"]}", FORMAT_CELLS, "!Name: G\n" GLIDER, NULL},
        {"#N G\n.O.\n..O\nOOO\n", FORMAT_CELLS, "!Name: G\n" GLIDER, NULL},
        {"#Life 1.05\n#P 0 0\n *\n  *\n***\n", FORMAT_LIFE_105, GLIDER, NULL},
    };
    assert_readings("life run -g 0 --to cells", cases, COUNT_OF(cases));
}

TEST(a_drawing_that_could_mean_two_things_is_refused) {
    static const Refusal cases[] = {
        {"ooo\noxo\n", ":2: found both 'o' and 'x'"},
        {"ooo\no*o\n", ":2: found both 'o' and '*'"},
        {"**\n.* *\n", ":2: found spaces as well as '.'"},
        {"**\n*\t*\n", ":2: found a tab"},
        {" 0\n000\n", "found no mark but '0'"},
        {".x.\n.q.\n", ":2: found 'q'"},
        {"010\n01\n", ":2: row 2 has 2 values"},
        {"{\"a\": [[0]],\n\"b\": [[1]]}", ":2: found a second matrix"},
        {"{\"a\": [[0]],\n\"rule\": \"Wire\"}", ":2: the rule Wire needs its table"},
    };
    assert_refusals("life run", cases, COUNT_OF(cases));
}

TEST(a_board_of_0_and_1_has_dead_edges_and_keeps_its_form) {
    static const Reading cases[] = {
        {"1 1 1\n0 0 0\n", FORMAT_NUMBERS, "0 1 0\n0 1 0\n", NULL},
        {"2 3\n111\n000\n", FORMAT_NUMBERS, "010\n010\n", NULL},
        {"TRUE\tTRUE\tTRUE\nFALSE\tFALSE\tFALSE\n", FORMAT_NUMBERS, "0\t1\t0\n0\t1\t0\n", NULL},
        {"// saved\n{\n  \"rule\": \"B/S1\", \"a\": [[1,1,1]]}", FORMAT_MATRIX, "[[1,0,1]]\n",
         "the rule B/S1"},
        {"int a[1][3] = {{1,1,1}}; // one row, rule: the usual", FORMAT_MATRIX, "[[0,1,0]]\n", NULL},
        {"const p = {a: [[1,1,1]],\n rule: 'B/S1'};", FORMAT_MATRIX, "[[1,0,1]]\n", "the rule B/S1"},
        {"{\"life\": [[1,1,1]],\n\"rule\": \"B/S1\", \"tags\": []}", FORMAT_MATRIX, "[[1,0,1]]\n",
         "the rule B/S1"},
    };
    assert_readings("life run", cases, COUNT_OF(cases));
}

TEST(a_matrix_that_loses_a_torus_says_so) {
    static const Reading cases[] = {
        {"x = 2, y = 1, rule = B3/S23:T2,1\n2o!", FORMAT_RLE, "[[1,1]]\n",
         "cannot hold the rule B3/S23:T2,1"},
        {"x = 2, y = 1, rule = B3/S23:P2,1\n2o!", FORMAT_RLE, "[[1,1]]\n", NULL},
    };
    assert_readings("life run -g 0 --to matrix", cases, COUNT_OF(cases));
}

TEST(a_header_may_have_a_rule_as_people_type_it) {
    static const char *const rules[][2] = {
        {"B36 / S23", "B36/S23"},           {"s23 b36", "B36/S23"},
        {"B3, S2,3, zoom = 4", "B3/S23"},   {"23/3/2", "B3/S23"},
        {"B2/S34/C2 H", "B2/S34H"},         {"Day & Night", "B3678/S34678"},
        {"DayAndNight", "B3678/S34678"},    {"Conway’s Game of Life", "B3/S23"},
        {"High Life (B36/S23)", "B36/S23"}, {"Seeds : T8, 8", "B2/S:T8,8"},
    };
    for (size_t i = 0; i < 2 * COUNT_OF(rules); i++) {
        const char *text = test_printf("x = 3, y = 1, rule = %s%c3o!", rules[i / 2][0], i % 2 ? ' ' : '\n');
        assert_contains(test_cli("life run -g 0", text).output.data,
                        test_printf("rule = %s\n3o!", rules[i / 2][1]));
    }
    assert_contains(test_cli("life run -g 0", "x = 1, y = 1, rule = Star Wars\no!").output.data,
                    "345/2/4\nA!");
    assert_contains(test_cli("life run", "x = 1, y = 1, rule = Star Trek\no!").errors, "Star Trek is not");
}

TEST(other_programs_boards_give_their_mines) {
    static const char hints[] = "Field #1:\n*100011\n110001*\n1110011\n1*10122\n11101**\n";
    static const Reading cases[] = {
        {"7x5:3,2,m18a330322\n", FORMAT_TATHAM, hints, NULL},
        {"https://example.org/puzzles/js/mines.html#7x5n5:3%2C2%2Cm18a330322", FORMAT_TATHAM, hints, NULL},
        {"4x1:0,0,u1", FORMAT_TATHAM, "Field #1:\n001*\n", NULL},
        {BOARD_HEADING "[real]\n001*\n[view]\n001U\n", FORMAT_MINE_BOARD, "Field #1:\n001*\n", NULL},
    };
    static const Refusal refusals[] = {
        {"7x5:3,2,m18a3303", "has 7 digits; expected 9"},
        {"9x9n10#123456", "a seed of Tatham's Mines"},
        {"256x1:0,0,u0", "limit of 255"},
        {BOARD_HEADING "[view]\n001U\n", "found a Minesweeper position"},
        {BOARD_HEADING "[real]\n*11*\n", ":8: the board holds 2 mines; expected 1"},
        {BOARD_HEADING "[real]\n01*\n", ":8: found a row of 3 cells"},
        {"# MINESWEEPER-BOARD v0.1\n[real]\n*\n", ":2: expected a line \"columns:\""},
    };
    assert_readings("mines hints", cases, COUNT_OF(cases));
    assert_refusals("mines hints", refusals, COUNT_OF(refusals));
}

TEST(a_page_with_code_in_it_is_no_byte_array) {
    static const char *const pages[] = {
        "We try the offsets around each cell in turn.\nint dx[] = {1, 0, 1};\n",
        "我们先定义方向数组，然后遍历：\nint dx[] = {1, 0, 1};\n",
        "#include <stdio.h>\nchar field[101][101] = {0};\n",
        "void count(char **field) { int dx[] = {1, 0, 1}; }\n",
        "The mask [1] is 0x10, or else some other number like it.\n",
        "<!DOCTYPE html>\n<p>Mines</p>\n",
    };
    for (size_t i = 0; i < COUNT_OF(pages); i++) {
        assert_int_equal(detected(pages[i]), FORMAT_PAGE);
        assert_contains(test_cli("rotate apply cw", pages[i]).errors, "found a program or a page of text");
    }
    assert_int_equal(detected("Why does my logo not show on the display?\nbyte logo[] = {24, 60};"),
                     FORMAT_BYTE_ARRAY);
    assert_int_equal(detected("int logo[] = {24, 60};"), FORMAT_BYTE_ARRAY);
    const char *solution = test_printf("Sample Input\n1 2\n*.\nSample Output\nField #1:\n*1\n%s", pages[0]);
    assert_string_equal(test_cli("mines hints", solution).output.data, "Field #1:\n*1\n");
}

TEST(words_may_follow_a_plain_raster_but_cells_may_not) {
    static const Reading words = {"P1\n2 1\n1 0\n2026, by hand\n", FORMAT_PBM, "[[1,0]]\n", NULL};
    static const Refusal cells = {"P1\n2 1\n1 0\n0 1\n", ":4: found more than the 2 cells"};
    assert_readings("rotate apply none --to matrix", &words, 1);
    assert_refusals("rotate apply none", &cells, 1);
}

TEST(a_file_that_cannot_be_read_is_named_and_never_quoted) {
    const struct {
        Span bytes;
        const char *name;
    } files[] = {
        {BYTES("PK\3\4\24\0\0\0\10\0abc"), "a zip archive: unpack it first"},
        {BYTES("PK\3\4..........................[Content_Types].xml"), "an office document"},
        {BYTES("RIFF\0\0\0\0WEBP"), "a WebP picture"},
        {BYTES("%PDF-1.7\n"), "a PDF document"},
        {BYTES("\x9C\xE1\2\3\n\4[[1\xF0\x80"), "binary data"},
        {BYTES("\x89PNG\r\n\x1a\n\xFF"), "PNG"},
        {BYTES("P4\n8 2\n\xFF"), "a Netpbm picture"},
    };
    static const char *const commands[] = {"mines hints", "mines analyze", "life run", "rotate fu",
                                           "rotate apply cw --from matrix"};
    for (size_t i = 0; i < COUNT_OF(files) * COUNT_OF(commands); i++) {
        const char *path = test_file("brought", files[i % COUNT_OF(files)].bytes);
        const TestRun run = test_cli(test_printf("%s \"%s\"", commands[i / COUNT_OF(files)], path), "");
        assert_int_equal(run.status, 1);
        assert_contains(run.errors, files[i % COUNT_OF(files)].name);
        assert_null(strstr(run.errors, "\uFFFD"));
    }
    assert_int_equal(detected("BMW\nPKU\n"), FORMAT_TEXT);
}

TEST(the_first_of_two_samples_is_taken_with_a_warning) {
    const TestRun run = test_cli("life run", "Input: [[1,1],[1,0]]\nOutput: [[1,1],[1,1]]\nInput: [[1]]\n");
    assert_string_equal(run.output.data, "[[1,1],[1,1]]\n");
    assert_contains(run.errors, "holds 2 samples");
}

TEST(an_error_counts_lines_from_the_heading) {
    assert_contains(test_cli("mines hints", "Sample Input\n\n2 3\n*..\n.*\n").errors,
                    ":5: found a row of 2 cells");
}

TEST_MAIN(cmocka_unit_test(the_first_of_two_samples_is_taken_with_a_warning),
          cmocka_unit_test(an_error_counts_lines_from_the_heading),
          cmocka_unit_test(numbers_in_rows_are_cells_and_keep_their_form),
          cmocka_unit_test(digits_that_are_a_drawing_stay_one),
          cmocka_unit_test(numbers_that_could_mean_two_things_are_refused),
          cmocka_unit_test(a_glider_is_a_glider_in_any_marks),
          cmocka_unit_test(a_drawing_that_could_mean_two_things_is_refused),
          cmocka_unit_test(a_board_of_0_and_1_has_dead_edges_and_keeps_its_form),
          cmocka_unit_test(a_matrix_that_loses_a_torus_says_so),
          cmocka_unit_test(a_header_may_have_a_rule_as_people_type_it),
          cmocka_unit_test(other_programs_boards_give_their_mines),
          cmocka_unit_test(a_page_with_code_in_it_is_no_byte_array),
          cmocka_unit_test(words_may_follow_a_plain_raster_but_cells_may_not),
          cmocka_unit_test(a_file_that_cannot_be_read_is_named_and_never_quoted))
