#include "core/formats/matrix.h"
#include "support/test.h"

static const char *rewritten(const char *text) {
    assert_int_equal(matrix_detect(span_of(text)), FORMAT_MATRIX);
    ValueGrid grid = {0};
    MatrixLayout layout = MATRIX_ONE_LINE;
    Error error;
    assert_done(matrix_read_values(span_of(text), 8, &grid, &layout, &error), &error);
    Buffer out = {0};
    matrix_write_values(&grid, layout, &out);
    value_grid_free(&grid);
    return test_keep(&out).data;
}

TEST(reads_a_matrix_as_people_bring_it) {
    const char *const forms[] = {
        "[[0,1],[1,1]]",
        "\n\nInput: board = [[0, 1], [1,\t1]]  \n\n",
        "Example #1\n輸入：[[0，1]，[1，1]]",
        "'[[0,1],[1,1]]',",
        "“[[0,1],[1,1]]”",
        "int board[2][2] = {{0, 1}, {1, 1},}; // a block",
        "int[][] board = new int[][] { {0,1}, /* last */ {1,1} };",
        "var board: [[Int]] = [[0,1],[1,1]]",
        "board := [][]int{{0,1},{1,1}}",
        "let board = vec![vec![0,1], vec![1,1]];",
        "np.array([[0 1] [1 1]])",
        "```json\n[[0,1],[1,1]]\n```",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_string_equal(rewritten(forms[i]), "[[0,1],[1,1]]\n");
    }
}

TEST(keeps_the_layout_and_the_extremes) {
    assert_string_equal(rewritten("[[1,2], # top\n [3,4]]"), "[\n[1,2],\n[3,4]\n]\n");
    assert_string_equal(rewritten("board = [\n];"), "[]\n");
    assert_string_equal(rewritten("[[],[]]"), "[[],[]]\n");
    const char *extremes = "[[-9223372036854775808,9223372036854775807]]\n";
    assert_string_equal(rewritten(extremes), extremes);
}

TEST(names_the_line_and_the_cause) {
    const struct {
        const char *text;
        int64_t line;
        const char *cause;
    } cases[] = {
        {"[[1,0],\n[1]]", 2, "row 2 has 1 value; expected 2"},
        {"[[1],\n\n[1,0]]", 3, "row 2 has 2 values; expected 1"},
        {"[[1,0],\n[1,5]]", 2, "found \"5\"; expected 0 or 1"},
        {"[[1,0.5]]", 1, "found \"0.5\""},
        {"[[1,,0]]", 1, "found \",\""},
        {"[[a,b]]", 1, "found \"a\""},
        {"[1,0]", 1, "expected a row in brackets"},
        {"[[1,0],\n[1,1]\n\n", 2, "the end of the text"},
        {"[[1]]\n[[0]]", 2, "a second matrix"},
        {"[[1]],\n[0]]", 2, "nothing after the matrix"},
        {"\ndear diary", 2, "found \"dear\""},
        {"[[1,1,1,1]]", 1, "limit of 3"},
        {"[[1],[1],[1],[1]]", 1, "limit of 3"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        BitGrid grid = {0};
        MatrixLayout layout;
        Error error;
        assert_false(matrix_read_bits(span_of(cases[i].text), 3, &grid, &layout, &error));
        assert_contains(test_say(&error.message), cases[i].cause);
        assert_int_equal(error.line, cases[i].line);
        assert_null(grid.words);
    }
}

TEST(tells_matrices_from_drawings_and_bits_from_numbers) {
    const char *const others[] = {"", "[]\n[]", "[[ab]]", "int board[];", "{1, 2, 3}", "[[[["};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(matrix_detect(span_of(others[i])), FORMAT_TEXT);
    }
    assert_true(matrix_is_binary(span_of("int a[2][2] = {{0,1},{1,0}}")));
    assert_false(matrix_is_binary(span_of("[[0,1],[1,-1]]")));
}

TEST(bits_make_a_round_trip) {
    Random random = random_seeded(1);
    for (int32_t width = 62; width < 67; width++) {
        BitGrid grid = test_random_grid(&random, width, 5, 0.5);
        Buffer text = {0};
        matrix_write_bits(&grid, (MatrixLayout)(width % 2), &text);
        BitGrid back = {0};
        MatrixLayout layout = MATRIX_ONE_LINE;
        Error error;
        assert_done(matrix_read_bits(test_keep(&text), 100, &back, &layout, &error), &error);
        assert_true(bit_grid_equals(&grid, &back));
        assert_int_equal(layout, width % 2);
        bit_grid_free(&grid);
        bit_grid_free(&back);
    }
}

TEST_MAIN(cmocka_unit_test(reads_a_matrix_as_people_bring_it),
          cmocka_unit_test(keeps_the_layout_and_the_extremes), cmocka_unit_test(names_the_line_and_the_cause),
          cmocka_unit_test(tells_matrices_from_drawings_and_bits_from_numbers),
          cmocka_unit_test(bits_make_a_round_trip))
