#include "support/test.h"

TEST(commands_answer) {
    const char *const cases[][3] = {
        {"fu", "福 3\n@\n\n@@", " 福福\n   \n  福\n"},
        {"fu", "\r\n7 2\r\n@  \r\n @\r\n\r\n", "bu yong dao le\n7 \n 7\n"},
        {"fu", "@ 3\n@@@\n @\n @\n", " @ \n @ \n@@@\n"},
        {"fu", "\xB8\xA3 2\n@", "  \n 福\n"},
        {"apply cw", "ab福\nde\n", "da\neb\n 福\n"},
        {"apply ccw", "Input: matrix = [[1,-2,3],[4,5,6]]", "[[3,6],[-2,5],[1,4]]\n"},
        {"apply half", "[\n [1, 0],\n [0, 0]\n]", "[\n[0,0],\n[0,1]\n]\n"},
        {"apply cw", "[]", "[]\n"},
        {"apply flip-tb", "$ 2\n@\n", "$ 2\n  \n@ \n"},
        {"apply cw --block 2", "abcd\nefgh\n", "eagc\nfbhd\n"},
        {"apply none --invert", "#..\n.#.\n", ".##\n#.#\n"},
        {"apply none --invert", "[[2,7,7]]", "[[7,2,2]]\n"},
        {"apply transpose --from text --to matrix", "13\n57\n", "[[1,5],[3,7]]\n"},
        {"apply flip-lr --from text", "[[1]]x", "x]]1[[\n"},
        {"apply none --size 2x2 --packing rows-lsb --to text", "1, 3", "@ \n@@\n"},
        {"apply cw --size 2x1 --packing rows-msb --to-packing pages-lsb",
         "const byte dot[] PROGMEM = {0x40};",
         "// 1x2, pages-lsb\nconst unsigned char dot[] PROGMEM = {\n  0x02\n};\n"},
        {"apply flip-lr --rewrite --all --array a", "// 8x1, rows-msb\nchar a[] = {0x01}, b[] = {0x30};",
         "// 8x1, rows-msb\nchar a[] = {0x80}, b[] = {0x0c};"},
        {"apply none --fit 4x3 --to text", "@\n", "@@@ \n@@@ \n@@@ \n"},
        {"apply cw --glyph 2x1 --packing rows-msb --language rust",
         "char f[] = {0x80, /* a */ 0x40 /* b */};",
         "// 1x2 glyphs, rows-msb\nconst F: [[u8; 2]; 2] = [\n    [0x80, 0x00], // \"a\"\n    [0x00, 0x80], "
         "// \"b\"\n];\n"},
        {"symmetry --json", "@ @\n", "{\"unchanged_by\": [\"half\", \"flip-lr\", \"flip-tb\"]}\n"},
        {"symmetry --json", "ab\n", "{\"unchanged_by\": [\"flip-tb\"]}\n"},
        {"symmetry", "[[1,2],[2,3]]", "Unchanged by: transpose\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const TestRun run = test_cli(test_printf("rotate %s", cases[i][0]), cases[i][1]);
        assert_string_equal(run.errors, "");
        assert_string_equal(run.output.data, cases[i][2]);
        assert_int_equal(run.status, 0);
    }
}

TEST(refusals_say_why_and_write_nothing) {
    const struct {
        const char *arguments;
        const char *input;
        int status;
        const char *cause;
    } cases[] = {
        {"fu", "# 2\n@@@\n", 1, ":2: the row is longer"},
        {"fu", "# 2\n@@\n@q\n", 1, ":3: found"},
        {"fu", "dear diary\n", 1, ":1: found \"dear diary\""},
        {"fu", "# 1000000000\n@\n", 1, "16,384"},
        {"apply cw --block 2", "abc\n", 1, "multiples of 2"},
        {"apply none --invert", "abc\n", 1, "more than two"},
        {"apply none --to text", "[[10]]", 1, "only a matrix"},
        {"apply none --size 8x3 --packing rows-msb", "{0x01, 0x02}", 1, "found 2 bytes; expected 3"},
        {"apply cw --rewrite", "@\n", 1, "needs a byte array"},
        {"apply cw --rewrite --to pbm", "@\n", 2, "neither --to"},
        {"apply none --fit 20000x1", "@\n", 1, "16,384"},
        {"apply sideways", "@", 2, "expected one of none, cw"},
        {"apply cw --size 8", "@", 2, "128x64"},
        {"apply cw --to rle", "@", 2, "--to"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const TestRun run = test_cli(test_printf("rotate %s", cases[i].arguments), cases[i].input);
        assert_contains(run.errors, cases[i].cause);
        assert_int_equal(run.status, cases[i].status);
        assert_int_equal(run.output.size, 0);
    }
}

TEST(the_extension_picks_the_format_and_a_loss_is_announced) {
    const char *path = test_path("figure.png");
    const TestRun run = test_cli(test_printf("rotate apply cw -o %s", path), "ab\nc\n");
    assert_contains(run.errors, "warning: This format holds only set and clear cells");
    assert_true(span_starts_with(test_read(path), "\x89PNG"));
    assert_string_equal(test_cli(test_printf("rotate apply none --to text %s", path), "").output.data,
                        "@@\n @\n");
}

TEST_MAIN(cmocka_unit_test(commands_answer), cmocka_unit_test(refusals_say_why_and_write_nothing),
          cmocka_unit_test(the_extension_picks_the_format_and_a_loss_is_announced))
