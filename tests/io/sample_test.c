#include "support/test.h"

#include "io/content.h"

#define FIELD "2 3\n*..\n..*\n0 0\n"
#define HINTS "Field #1:\n*21\n12*\n"

static Error error;

static void assert_sample(const char *text, Format format, const char *input, const char *expected) {
    Content content;
    assert_done(content_from_bytes(span_of(text), NULL, &content, &error), &error);
    assert_string_equal(buffer_text(&content.data), input);
    assert_string_equal(buffer_text(&content.expected), expected);
    assert_int_equal(content.format, format);
    content_free(&content);
}

TEST(headings_part_the_input_from_the_expected_output) {
    static const char *const headings[][2] = {
        {"Sample Input\n", "Sample Output\n"},
        {"SAMPLE INPUT 1:\n\n", "\nSample Output 1:\n\n"},
        {"样例输入:\n", "样例输出:\n"},
        {"输入样例 1：\n", "输出样例 1：\n"},
        {"【輸入範例】\n", "【輸出範例】\n"},
        {"输入 #1复制\n", "输出 #1复制\n"},
        {"Example\ninputCopy\n", "outputCopy\n"},
        {"### Sample Input\n```text\n", "```\n### Sample Output\n"},
        {"**Input:**\n", "**Output:**\n"},
        {"Input for the Sample\n", "Output for Sample Input\n"},
        {"样例输入一\n", "样例输出一\n"},
        {"测试输入：\n", "预期输出：\n"},
        {"Test case 1:\n", ""},
        {"Sample\nInputcopy\tOutputcopy\n", ""},
        {"", "Expected output:\n"},
        {"", "\n"},
        {"Mines\nInput\nAny number of fields.\nOutput\nThe hints.\nSample Input\n", "Sample Output\n"},
    };
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        assert_sample(test_printf("%s" FIELD "%s" HINTS, headings[i][0], headings[i][1]), FORMAT_MINE_FIELDS,
                      FIELD, HINTS);
    }
}

TEST(a_character_keeps_its_spaces) {
    assert_sample("输入样例 1：\n\n$ 2\n @\n@ \n\n输出样例 1：\n\n $\n$ \n\n提示\n无\n", FORMAT_FU,
                  "$ 2\n @\n@ \n", " $\n$ \n");
    assert_sample("$ 1\n@\nbu yong dao le\n$\n说明/提示\n1\n", FORMAT_FU, "$ 1\n@\n", "bu yong dao le\n$\n");
}

TEST(a_matrix_may_share_its_line_with_the_heading) {
    assert_sample("Example 1:\n\nInput: board = [[1,1]]\nOutput: [[0,0]]\nExplanation: [[both]] die\n",
                  FORMAT_MATRIX, "board = [[1,1]]\n", "[[0,0]]\n");
    assert_sample("示例 1：\n输入：board = [[1,1]] 输出：[[0,0]]", FORMAT_MATRIX, "board = [[1,1]]",
                  "[[0,0]]");
    assert_sample("> Input: [[1]]\n> Output: [[0]]\n", FORMAT_MATRIX, "[[1]]\n", "[[0]]\n");
    assert_sample("- Input: `[[1]]`\n- Output: `[[0]]`\n", FORMAT_MATRIX, "`[[1]]`\n", "`[[0]]`\n");
    assert_sample("Input\nboard =\n[[1]]\nOutput\n[[1]]\nExpected\n[[0]]\n", FORMAT_MATRIX,
                  "board =\n[[1]]\n", "[[0]]\n");
}

TEST(a_heading_may_be_underlined) {
    assert_sample("Sample Input\n------------\n1 1\n*\n\nOutput\n===\n\nField #1:\n*\n", FORMAT_MINE_FIELDS,
                  "1 1\n*\n", "Field #1:\n*\n");
    assert_sample("Input\n= 3\n@  \n@  \n@@@\nOutput\n===\n  =\n  =\n", FORMAT_FU, "= 3\n@  \n@  \n@@@\n",
                  "===\n  =\n  =\n");
}

TEST(a_text_that_is_no_sample_stays_whole) {
    static const char *const texts[] = {"Input",          "输入\n",       "Examples abound\n@@\n",
                                        "a\nOutput\nb\n", "一二\n三三\n", "// Input: a\n"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_sample(texts[i], FORMAT_TEXT, texts[i], "");
    }
}

TEST_MAIN(cmocka_unit_test(headings_part_the_input_from_the_expected_output),
          cmocka_unit_test(a_heading_may_be_underlined), cmocka_unit_test(a_character_keeps_its_spaces),
          cmocka_unit_test(a_matrix_may_share_its_line_with_the_heading),
          cmocka_unit_test(a_text_that_is_no_sample_stays_whole))
