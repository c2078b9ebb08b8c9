#include "core/formats/life/stored.h"
#include "fuzz/targets.h"

/* Writing may be refused as too long; what is written must read again, and exactly where the format keeps
 * all. */
static void require_round_trip(PatternContext *context, Format format, const Pattern *pattern) {
    const Tree tree = pattern->state.tree;
    Buffer written = {0};
    Error error;
    if (pattern_write(context, format, pattern, &written, &error)) {
        Pattern back = {0};
        const bool read = pattern_read(context, format, buffer_span(&written), &back, &error);
        FUZZ_REQUIRE(read || error.kind == ERROR_MEMORY);
        const bool keeps_all = format == FORMAT_RLE || format == FORMAT_MACROCELL;
        FUZZ_REQUIRE(!read || !keeps_all ||
                     (back.state.tree.root == tree.root &&
                      back.state.generation == pattern->state.generation &&
                      rule_equals(&back.state.rule, &pattern->state.rule)));
        pattern_notes_free(&back.notes);
    }
    buffer_free(&written);
}

bool fuzz_pattern(const Content *content, Error *error) {
    PatternContext context = {.store = node_store_create(8 * MEBIBYTE, NULL, error),
                              .size_limit = FUZZ_MOST_CELLS};
    FUZZ_REQUIRE(context.store);
    Pattern pattern;
    const bool read = pattern_read(&context, content->format, buffer_span(&content->data), &pattern, error);
    if (read) {
        if (node_hold(context.store, pattern.state.tree.root, error)) {
            require_round_trip(&context, pattern.notes.format, &pattern);
        }
        pattern_notes_free(&pattern.notes);
    }
    node_store_free(context.store);
    return read;
}

bool fuzz_rule(const Content *content, Error *error) {
    Rule rule;
    if (!rule_parse(buffer_span(&content->data), &rule, error)) {
        return false;
    }
    Buffer written = {0};
    rule_write(&rule, &written);
    Rule back;
    FUZZ_REQUIRE(rule_parse(buffer_span(&written), &back, error) && rule_equals(&rule, &back));
    buffer_free(&written);
    return true;
}

static bool rewrite_stored(Span text, Buffer *out, Error *error) {
    PatternDocument *document = stored_pattern_read(text, NULL, error);
    const bool done = document && stored_pattern_write(document, MEBIBYTE, NULL, out, error);
    pattern_document_free(document);
    return done;
}

bool fuzz_stored_life(const Content *content, Error *error) {
    return fuzz_rewrite_twice(rewrite_stored, content, error);
}
