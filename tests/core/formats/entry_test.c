/* What holds for every stored format, since they share a scanner. */
#include "core/formats/life/stored.h"
#include "core/formats/mines/records_text.h"
#include "core/formats/rotate/stored_figure.h"
#include "core/formats/settings.h"
#include "support/test.h"

#include <ctype.h>

typedef bool Rewriter(Span text, Buffer *out, Error *error);

static bool rewrite_settings(Span text, Buffer *out, Error *error) {
    static Settings settings;
    const bool done = settings_read(text, &settings, error);
    settings_write(&settings, out);
    return done;
}

static bool rewrite_records(Span text, Buffer *out, Error *error) {
    MineRecords records = {0};
    const bool done = mine_records_read(text, &records, error);
    mine_records_write(&records, out);
    mine_records_free(&records);
    return done;
}

static bool rewrite_pattern(Span text, Buffer *out, Error *error) {
    PatternDocument *document = stored_pattern_read(text, NULL, NULL, error);
    const bool done = document && stored_pattern_write(document, MEBIBYTE, NULL, out, error);
    pattern_document_free(document);
    return done;
}

static bool rewrite_figure(Span text, Buffer *out, Error *error) {
    StoredFigure stored;
    if (!stored_figure_read(text, &stored, error)) {
        return false;
    }
    stored_figure_write(&stored, out);
    figure_free(&stored.figure);
    return true;
}

static const struct {
    Rewriter *rewrite;
    const char *title;
    const char *body;
} SAMPLES[] = {
    {rewrite_settings, "gridplay settings", "recent /1\n"},
    {rewrite_records, "Gridplay mines records",
     "9x9x10 classic played 2 won 1 streak 0 best-streak 1 times 900\n"},
    {rewrite_pattern, "Gridplay Life",
     "format matrix\nmatrix 3 2 rows\nwork own\n[M2] (Gridplay)\n#R B3/S23\n.*$\n4 0 0 0 1\nend\n"},
    {rewrite_figure, "gridplay figure",
     "format c one-line\nspelling 64 32\narray pages-lsb progmem\nturns cw\ncells bitmap 3 1\nc0\n"},
};

static const char *rewritten(Rewriter *rewrite, const char *text) {
    Buffer out = {0};
    Error error;
    assert_done(rewrite(span_of(text), &out, &error), &error);
    return test_keep(&out).data;
}

TEST(capitals_blank_lines_and_stray_spaces_change_nothing) {
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        const char *plain = test_printf("%s 1\n%s", SAMPLES[i].title, SAMPLES[i].body);
        Buffer loose = {0};
        for (const char *byte = plain; *byte; byte++) {
            buffer_printf(&loose, *byte == '\n' ? " \n%c " : *byte == ' ' ? " %c" : "%c", toupper(*byte));
        }
        assert_string_equal(rewritten(SAMPLES[i].rewrite, test_keep(&loose).data),
                            rewritten(SAMPLES[i].rewrite, plain));
    }
}

TEST(a_version_is_from_1_to_the_newest) {
    static const char *const REFUSALS[][2] = {
        {"3", "newer Gridplay"}, {"0", "from 1 to"}, {"1.5", "whole number"}};
    for (size_t i = 0; i < COUNT_OF(SAMPLES); i++) {
        for (size_t k = 0; k < COUNT_OF(REFUSALS); k++) {
            const char *text = test_printf("\n%s %s\n%s", SAMPLES[i].title, REFUSALS[k][0], SAMPLES[i].body);
            Buffer out = {0};
            Error error;
            assert_false(SAMPLES[i].rewrite(span_of(text), &out, &error));
            assert_contains(test_say(&error.message), REFUSALS[k][1]);
            assert_int_equal(error.line, 2);
            buffer_free(&out);
        }
    }
}

TEST_MAIN(cmocka_unit_test(capitals_blank_lines_and_stray_spaces_change_nothing),
          cmocka_unit_test(a_version_is_from_1_to_the_newest))
