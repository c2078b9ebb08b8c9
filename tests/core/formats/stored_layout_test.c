/* Numbers in rows keep their form over a restart. */
#include "support/test.h"

#include "core/formats/life/stored.h"
#include "core/formats/rotate/stored_figure.h"

static const char *const FORMS[] = {"1 0\n0 0\n",       "1,0\n0,0\n",   "1, 0\n0, 0\n",
                                    "1;0\n0;0\n",       "1\t0\n0\t0\n", "| 1 | 0 |\n| 0 | 0 |\n",
                                    "[1, 0]\n[0, 0]\n", "[1 0; 0 0]\n", "10\n00\n"};

static Error error;

TEST(a_life_board_does) {
    for (size_t i = 0; i < COUNT_OF(FORMS); i++) {
        Buffer stored = {0};
        Buffer out = {0};
        PatternDocument *document =
            pattern_read_document(FORMAT_NUMBERS, span_of(FORMS[i]), NULL, NULL, &error);
        assert_done(document && stored_pattern_write(document, MEBIBYTE, NULL, &stored, &error), &error);
        pattern_document_free(document);
        document = stored_pattern_read(test_keep(&stored), NULL, NULL, &error);
        assert_done(document, &error);
        PatternContext context = {.store = document->store, .size_limit = MEBIBYTE};
        const Pattern *pattern = &document->pattern;
        assert_done(pattern_write(&context, pattern_usual_format(&pattern->notes, &pattern->state.rule),
                                  pattern, &out, &error),
                    &error);
        assert_string_equal(test_keep(&out).data, FORMS[i]);
        pattern_document_free(document);
    }
}

TEST(a_figure_does) {
    static const char text[] =
        "gridplay figure 1\nformat numbers aligned\nspelling 64 32\narray rows-msb ram\n"
        "turns\ncells integers 2 1\n1 20\n";
    StoredFigure stored;
    Buffer rows = {0};
    Buffer again = {0};
    assert_done(stored_figure_read(span_of(text), &stored, &error), &error);
    assert_int_equal(stored.style.format, FORMAT_NUMBERS);
    matrix_write_values(&stored.figure.values, stored.style.layout, &rows);
    stored_figure_write(&stored, &again);
    assert_string_equal(test_keep(&rows).data, " 1 20\n");
    assert_string_equal(test_keep(&again).data, text);
    figure_free(&stored.figure);
}

TEST_MAIN(cmocka_unit_test(a_life_board_does), cmocka_unit_test(a_figure_does))
