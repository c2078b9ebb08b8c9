#include "support/test.h"

#include "core/formats/detect/detect.h"
#include "core/formats/mines/document_text.h"
#include "core/formats/mines/sha1.h"

#define BOARD_HEADING "# MINESWEEPER-BOARD v0.1\nrows: 1\ncolumns: 4\nmines: 1\n"

static Error error;

static bool try_read(const char *text, MineDocument *document) {
    return mine_document_read(span_of(text), format_detect_text(span_of(text)), NULL, document, &error);
}

static const char *rewritten(const char *text, Format format) {
    MineDocument document;
    Buffer out = {0};
    assert_done(try_read(text, &document) && mine_document_write(&document, format, &out, &error), &error);
    mine_document_free(&document);
    return test_keep(&out).data;
}

TEST(a_position_reads_the_same_in_each_program_s_marks) {
    static const char *const texts[] = {
        "4x1x1\n.1Fx\n",
        "4x1x1\n. 1 O ?\n",
        "4x1x1\n01f.\n",
        "4x1x1\n01*#\n",
        BOARD_HEADING "[view]\n01FU\n",
        BOARD_HEADING "[real]\n01*1\n[view]\n0\uFE0F\u20E31\uFE0F\u20E3🚩⬜\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        assert_string_equal(rewritten(texts[i], FORMAT_MINE_POSITION), "4x1x1\n01FH\n");
    }
}

TEST(a_dot_is_whichever_cell_has_no_other_mark) {
    assert_string_equal(rewritten("3x1x1\n.1F\n", FORMAT_MINE_POSITION), "3x1x1\n01F\n");
    assert_string_equal(rewritten("3x1x1\n1..\n", FORMAT_MINE_POSITION), "3x1x1\n1HH\n");
    MineDocument document;
    assert_false(try_read("2x2x1\n0H\n.1\n", &document));
    assert_contains(test_say(&error.message), "it may be either");
    assert_int_equal(error.line, 3);
}

TEST(a_board_file_that_has_not_been_played_opens_as_a_game) {
    assert_string_equal(rewritten(BOARD_HEADING "[real]\n01*1\n[view]\nUUUU\n", FORMAT_MINE_FIELDS),
                        "1 4\n..*.\n0 0\n");
}

/* Made by `sgt-mines --generate 1 30x16n99`; each half of it needs two digests. */
TEST(a_game_id_keeps_its_mines_and_its_first_click) {
    MineDocument document;
    assert_done(try_read("30x16:15,15,"
                         "m25f35d4bac72df108d3864685c7ae6738617bbd7c0cb831aed37f0d89c13e4ae2fa43b77cc78df8739"
                         "cefef829f5ebe88501483e5687e94ecf872b4c",
                         &document),
                &error);
    assert_int_equal(document.game.size.mines, 99);
    assert_int_equal(document.game.start.x, 15);
    assert_int_equal(document.game.start.y, 15);
    mine_document_free(&document);
}

/* The standard's examples: one block, and a text whose padding needs a second. */
TEST(sha1_gives_the_published_digests) {
    uint8_t digest[SHA1_SIZE];
    sha1(span_of("abc"), digest);
    assert_memory_equal(digest,
                        "\xa9\x99\x3e\x36\x47\x06\x81\x6a\xba\x3e\x25\x71\x78\x50\xc2\x6c\x9c\xd0\xd8\x9d",
                        SHA1_SIZE);
    sha1(span_of("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq"), digest);
    assert_memory_equal(digest,
                        "\x84\x98\x3e\x44\x1c\x3b\xd2\x6e\xba\xae\x4a\xa1\xf9\x51\x29\xe5\xe5\x46\x70\xf1",
                        SHA1_SIZE);
}

TEST_MAIN(cmocka_unit_test(a_position_reads_the_same_in_each_program_s_marks),
          cmocka_unit_test(a_dot_is_whichever_cell_has_no_other_mark),
          cmocka_unit_test(a_board_file_that_has_not_been_played_opens_as_a_game),
          cmocka_unit_test(a_game_id_keeps_its_mines_and_its_first_click),
          cmocka_unit_test(sha1_gives_the_published_digests))
