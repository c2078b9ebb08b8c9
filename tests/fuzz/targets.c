#include "fuzz/targets.h"

#include "core/formats/document_header.h"
#include "core/formats/expected_output.h"
#include "core/formats/po.h"
#include "core/formats/settings.h"
#include "core/lesson/answer_text.h"
#include "platform/user_dirs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void fuzz_fail(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: does not hold: %s\n", file, line, condition);
    abort();
}

void fuzz_require_same(Buffer *first, Buffer *second) {
    FUZZ_REQUIRE(first->size == second->size &&
                 memcmp(buffer_text(first), buffer_text(second), first->size) == 0);
    buffer_free(first);
    buffer_free(second);
}

bool fuzz_rewrite_twice(FuzzRewriter *rewrite, const Content *content, Error *error) {
    Buffer first = {0};
    Buffer second = {0};
    if (!rewrite(buffer_span(&content->data), &first, error)) {
        buffer_free(&first);
        return false;
    }
    FUZZ_REQUIRE(first.size == 0 || rewrite(buffer_span(&first), &second, error));
    fuzz_require_same(&first, &second);
    return true;
}

static bool rewrite_settings(Span text, Buffer *out, Error *error) {
    Settings settings = {0};
    if (!settings_read(text, &settings, error)) {
        return false;
    }
    settings_write(&settings, out);
    return true;
}

static bool fuzz_settings(const Content *content, Error *error) {
    return fuzz_rewrite_twice(rewrite_settings, content, error);
}

static bool rewrite_document_header(Span text, Buffer *out, Error *error) {
    DocumentHeader header;
    if (!document_header_read(&text, &header, error)) {
        return false;
    }
    document_header_write(&header, out);
    FUZZ_REQUIRE(out->size <= DOCUMENT_HEADER_LIMIT && document_header_is_present(buffer_span(out)));
    buffer_add(out, text);
    return true;
}

static bool fuzz_document_header(const Content *content, Error *error) {
    return fuzz_rewrite_twice(rewrite_document_header, content, error);
}

static bool fuzz_user_dirs(const Content *content, Error *error) {
    Buffer path = {0};
    const bool found = user_dirs_find(buffer_span(&content->data), "XDG_DESKTOP_DIR", "/h", &path);
    FUZZ_REQUIRE(path.size <= content->data.size && !memchr(buffer_text(&path), '\n', path.size));
    buffer_free(&path);
    return found || FAIL(error, "no such folder");
}

/* A file's own text may stand in a message, but never as anything that a terminal would obey. */
static void require_plain(const Message *message, const Catalog *catalog) {
    Buffer text = {0};
    message_format(message, catalog, &text);
    FUZZ_REQUIRE(utf8_is_valid(buffer_span(&text)));
    for (Span rest = buffer_span(&text); !catalog && rest.size > 0;) {
        FUZZ_REQUIRE(!codepoint_is_control(utf8_take(&rest)));
    }
    buffer_free(&text);
}

static bool fuzz_front_door(const Content *content, Error *error) {
    (void)error;
    const Span data = buffer_span(&content->data);
    FUZZ_REQUIRE(format_is_binary(content->format) ||
                 (utf8_is_valid(data) && span_find(data, '\r') == data.size));
    return true;
}

/* Both parts of a sample are whole characters. */
static bool fuzz_sample(const Content *content, Error *error) {
    FUZZ_REQUIRE(utf8_is_valid(buffer_span(&content->data)) &&
                 utf8_is_valid(buffer_span(&content->expected)));
    return content->expected.size > 0 || FAIL(error, "no expected output");
}

static int64_t take_codepoint(Span *rest) {
    return utf8_take(rest);
}

/* An expected output is stored whole, agrees with itself, and can be compared with any answer. */
static bool fuzz_expected(const Content *content, Error *error) {
    static const AnswerSyntax syntaxes[] = {{"Field", "\n", "*.0123456789", NULL},
                                            {NULL, "\n]}", "0123456789", NULL},
                                            {"bu yong dao le", "\n", NULL, take_codepoint}};
    const Span expected = buffer_span(&content->expected);
    Buffer stored = {0};
    Buffer restored = {0};
    expected_output_write(expected, &stored);
    Span rest = buffer_span(&stored);
    FUZZ_REQUIRE(expected_output_take(&rest, &restored, error) && rest.size == 0);
    for (size_t i = 0; i < COUNT_OF(syntaxes); i++) {
        FUZZ_REQUIRE(!answer_compare(buffer_span(&restored), expected, &syntaxes[i]).description.id);
        const AnswerDifference difference =
            answer_compare(buffer_span(&content->data), expected, &syntaxes[i]);
        if (difference.description.id) {
            require_plain(&difference.description, NULL);
        }
        ValueGrid grid;
        FUZZ_REQUIRE(answer_read_grid(expected, &syntaxes[i], difference.part, &grid, error));
        value_grid_free(&grid);
    }
    buffer_free(&stored);
    buffer_free(&restored);
    return expected.size > 0 || FAIL(error, "no expected output");
}

static bool fuzz_catalog(const Content *content, Error *error) {
    Catalog catalog = {0};
    if (!po_read(buffer_span(&content->data), &catalog, error)) {
        return false;
    }
    const Message message = MESSAGE("{0} {1}", 7, 0.5);
    require_plain(&message, &catalog);
    catalog_free(&catalog);
    return true;
}

const FuzzTarget FUZZ_TARGETS[] = {
    {"front-door", FORMAT_TEXT, fuzz_front_door},
    {"sample", FORMAT_TEXT, fuzz_sample},
    {"expected", FORMAT_TEXT, fuzz_expected},
    {"catalog", FORMAT_TEXT, fuzz_catalog},
    {"settings", FORMAT_TEXT, fuzz_settings},
    {"user-dirs", FORMAT_TEXT, fuzz_user_dirs},
    {"document-header", FORMAT_TEXT, fuzz_document_header},

    {"mine-fields", FORMAT_MINE_FIELDS, fuzz_mine_fields},
    {"mine-position", FORMAT_MINE_POSITION, fuzz_mine_position},
    {"mine-game", FORMAT_MINE_GAME, fuzz_mine_game},
    {"mine-code", FORMAT_MINE_CODE, fuzz_mine_game},
    {"mine-board", FORMAT_MINE_BOARD, fuzz_mine_document},
    {"tatham", FORMAT_TATHAM, fuzz_mine_document},
    {"mine-records", FORMAT_TEXT, fuzz_mine_records},
    {"avf", FORMAT_AVF, fuzz_mine_replay},
    {"rmv", FORMAT_RMV, fuzz_mine_replay},
    {"evf", FORMAT_EVF, fuzz_mine_replay},
    {"rawvf", FORMAT_RAWVF, fuzz_mine_replay},
    {"mine-history", FORMAT_TEXT, fuzz_mine_history},
    {"mine-practice", FORMAT_TEXT, fuzz_mine_practice},
    {"mbf", FORMAT_MBF, fuzz_mbf},
    {"stored-mines", FORMAT_TEXT, fuzz_stored_mines},

    {"rule", FORMAT_TEXT, fuzz_rule},
    {"rle", FORMAT_RLE, fuzz_pattern},
    {"cells", FORMAT_CELLS, fuzz_pattern},
    {"life-matrix", FORMAT_MATRIX, fuzz_pattern},
    {"life105", FORMAT_LIFE_105, fuzz_pattern},
    {"life106", FORMAT_LIFE_106, fuzz_pattern},
    {"macrocell", FORMAT_MACROCELL, fuzz_pattern},
    {"apgcode", FORMAT_APGCODE, fuzz_pattern},
    {"mcell", FORMAT_MCELL, fuzz_pattern},
    {"rule-file", FORMAT_TEXT, fuzz_rule_file},
    {"stored-life", FORMAT_TEXT, fuzz_stored_life},

    {"matrix", FORMAT_MATRIX, fuzz_figure},
    {"numbers", FORMAT_NUMBERS, fuzz_figure},
    {"text", FORMAT_TEXT, fuzz_figure},
    {"fu", FORMAT_FU, fuzz_figure},
    {"pbm", FORMAT_PBM, fuzz_figure},
    {"xbm", FORMAT_XBM, fuzz_figure},
    {"png", FORMAT_PNG, fuzz_figure},
    {"jpeg", FORMAT_JPEG, fuzz_figure},
    {"bmp", FORMAT_BMP, fuzz_figure},
    {"gif", FORMAT_GIF, fuzz_figure},
    {"byte-array", FORMAT_BYTE_ARRAY, fuzz_figure},
    {"stored-figure", FORMAT_TEXT, fuzz_stored_figure},
    {"stored-source", FORMAT_TEXT, fuzz_stored_source},
    {0},
};

/* No reader of text is ever given a binary format's bytes. */
static bool run_as_meant(const FuzzTarget *target, Content *content, Error *error) {
    if (format_is_binary(content->format) && content->format != target->format &&
        target->run != fuzz_front_door) {
        return FAIL(error, "another format");
    }
    content->format = target->run == fuzz_front_door ? content->format : target->format;
    return target->run(content, error);
}

bool fuzz_target_run(const FuzzTarget *target, Span bytes) {
    Content content = {0};
    Error error = {0};
    const bool accepted =
        content_from_bytes(bytes, NULL, &content, &error) && run_as_meant(target, &content, &error);
    content_free(&content);
    if (!accepted) {
        FUZZ_REQUIRE(error.message.id && error.line >= 0);
        require_plain(&error.message, NULL);
    }
    return accepted;
}
