#include "core/formats/life/stored.h"
#include "core/life/analysis/fate.h"
#include "core/life/document/random_fill.h"
#include "core/life/engine/generations.h"
#include "fuzz/targets.h"

/* Writing may be refused as too long; what is written must read again, and exactly where the format keeps
 * all. */
static void require_round_trip(PatternContext *context, Format format, const Pattern *pattern) {
    const Tree tree = pattern->state.tree;
    Buffer written = {0};
    Error error;
    if (pattern_write(context, format, pattern, &written, &error)) {
        const bool keeps_all =
            format == FORMAT_RLE || (format == FORMAT_MACROCELL && !pattern->state.rule.carries_file);
        Pattern back = {0};
        const bool read = pattern_read(context, format, buffer_span(&written), &back, &error);
        FUZZ_REQUIRE(read || error.kind == ERROR_MEMORY || (!keeps_all && pattern->state.rule.carries_file));
        FUZZ_REQUIRE(!read || !keeps_all ||
                     (back.state.tree.root == tree.root &&
                      back.state.generation == pattern->state.generation &&
                      rule_equals(&back.state.rule, &pattern->state.rule)));
        pattern_notes_free(&back.notes);
    }
    buffer_free(&written);
}

bool fuzz_pattern(const Content *content, Error *error) {
    RuleCache cache = {NULL};
    PatternContext context = {.rules.cache = &cache,
                              .store = node_store_create(8 * MEBIBYTE, NULL, error),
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
    rule_cache_free(&cache);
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

/* Both engines run a soup alike. */
static void require_runs(const Rule *rule) {
    Error error;
    NodeStore *store = node_store_create(8 * MEBIBYTE, NULL, &error);
    UniverseState states[2] = {{TREE_EMPTY, *rule, 0}};
    FUZZ_REQUIRE(
        store &&
        random_fill(store, rule, box_of_size(9, 9), (RandomFill){.seed = 1}, &states[0].tree, &error) &&
        node_hold(store, states[0].tree.root, &error));
    states[1] = states[0];
    FUZZ_REQUIRE(fate_explain(store, &states[0], 4, 4).sentence.id);
    if (generations_run(store, &states[0], 3, ENGINE_TILES, NULL, &error)) {
        FUZZ_REQUIRE(node_hold(store, states[0].tree.root, &error) &&
                     generations_run(store, &states[1], 3, ENGINE_HASH, NULL, &error) &&
                     states[0].tree.root == states[1].tree.root);
    }
    node_store_free(store);
}

bool fuzz_rule_file(const Content *content, Error *error) {
    RuleCache cache = {NULL};
    Rule rule;
    const bool read =
        rule_load(&(RuleLoader){.cache = &cache}, span_of("T"), buffer_span(&content->data), &rule, error);
    if (read) {
        require_runs(&rule);
    }
    rule_cache_free(&cache);
    return read;
}

static bool rewrite_stored(Span text, Buffer *out, Error *error) {
    RuleCache cache = {NULL};
    PatternDocument *document = stored_pattern_read(text, &cache, NULL, error);
    const bool done = document && stored_pattern_write(document, MEBIBYTE, NULL, out, error);
    pattern_document_free(document);
    rule_cache_free(&cache);
    return done;
}

bool fuzz_stored_life(const Content *content, Error *error) {
    return fuzz_rewrite_twice(rewrite_stored, content, error);
}
