#include "core/life/rule/rule_loader.h"

#include "core/life/rule/built_in.h"
#include "core/life/rule/named_rules.h"

#include <string.h>

enum { LONGEST_RULE_NAME = 120 };

void rule_cache_free(RuleCache *cache) {
    for (const RuleFile *file = atomic_exchange(&cache->newest, NULL); file;) {
        const RuleFile *next = file->next;
        rule_file_free((RuleFile *)file);
        file = next;
    }
}

/* Says whose fault it is, since a line number alone would be taken for one of the pattern's. */
static bool blame_file(Span name, Error *error) {
    if (error->kind != ERROR_INPUT) {
        return false;
    }
    const Message place = error->line > 0
                              ? MESSAGE("in the table of the rule {0}, line {1}: {2}", name, error->line)
                              : MESSAGE("in the table of the rule {0}: {1}", name);
    *error = (Error){ERROR_INPUT, 0, message_nest(place, &error->message)};
    return false;
}

static bool cache_file(RuleCache *cache, Span name, Span text, const RuleFile **found, Error *error) {
    size_t bytes = 0;
    const size_t start = rule_file_start(text);
    text = span_trim(span_from(text, start < text.size ? start : 0));
    for (*found = cache->newest; *found; *found = (*found)->next) {
        if ((*found)->text.size == text.size && memcmp((*found)->text.data, text.data, text.size) == 0 &&
            spans_equal_folded((*found)->name, name)) {
            return true;
        }
        bytes += rule_file_bytes(*found);
    }
    if (bytes > RULE_CACHE_LIMIT) {
        return FAIL(error, "the rule tables opened since the start are past the limit of 512 MiB");
    }
    RuleFile *file = rule_file_read(name, text, error);
    if (!file) {
        return blame_file(name, error);
    }
    while (!atomic_compare_exchange_weak(&cache->newest, &file->next, file)) {
    }
    *found = file;
    return true;
}

/* Nothing in it could lead out of a folder. */
static bool is_file_name(Span name) {
    for (size_t i = 0; i < name.size; i++) {
        if (ascii_digit_value(name.data[i]) == ASCII_NO_DIGIT &&
            span_find(span_of("-_+"), name.data[i]) == 3) {
            return false;
        }
    }
    return name.size > 0 && name.size <= LONGEST_RULE_NAME;
}

/* Leaves `file` NULL if there is none. */
static bool find_file(const RuleLoader *loader, Span name, const RuleFile **file, Error *error) {
    const BuiltInRule *built_in = built_in_named(name);
    Buffer text = {0};
    bool done = !loader->read || loader->read(loader, RULE_PLACE_USER, name, &text, error);
    if (done && text.size == 0 && built_in) {
        buffer_add_text(&text, built_in->text);
    } else if (done && text.size == 0 && loader->read) {
        done = loader->read(loader, RULE_PLACE_GOLLY, name, &text, error);
    }
    done = done ? buffer_check(&text, error) &&
                      (text.size == 0 || cache_file(loader->cache, name, buffer_span(&text), file, error))
                : blame_file(name, error);
    buffer_free(&text);
    return done;
}

static bool load_name(const RuleLoader *loader, Span name, Span own, Rule *rule, Error *error) {
    const RuleFile *file = NULL;
    own = rule_file_find(own, name);
    if (loader->cache && is_file_name(name) &&
        !(own.size > 0 ? cache_file(loader->cache, name, own, &file, error)
                       : find_file(loader, name, &file, error))) {
        return false;
    }
    if (file) {
        *rule = (Rule){.neighbourhood = file->neighbourhood,
                       .family = FAMILY_TABLE,
                       .states = file->tree.states,
                       .range = 1,
                       .file = file};
        rule->carries_file = own.size > 0 && !built_in_of(rule);
        return true;
    }
    const char *spelling = named_rule_spelling(name);
    if (spelling && !spans_equal_folded(span_of(spelling), name)) {
        return rule_load(loader, span_of(spelling), (Span){0}, rule, error);
    }
    /* Golly has these in its code, and in no file. */
    const bool is_von_neumanns = span_equals_folded(name, "JvN29") || span_equals_folded(name, "Nobili32") ||
                                 span_equals_folded(name, "Hutton32");
    if (!loader->user_folder || !is_file_name(name) || is_von_neumanns || rule_looks_spelt(name)) {
        return rule_parse(name, rule, error);
    }
    return FAIL(error, "the rule {0} needs its table; put {0}.rule beside the pattern, or in {1}", name,
                loader->user_folder);
}

bool rule_load(const RuleLoader *loader, Span text, Span own, Rule *rule, Error *error) {
    const Span name = span_trim(span_head(text, span_find(text, ':')));
    Topology grid;
    Rule loaded;
    if (rule_parse(text, rule, error)) {
        return true;
    }
    /* A spelling is at fault if it fails, unless a file has that name. Here it may be the grid instead. */
    if (!topology_parse_suffix(text, &grid, error) || (!is_file_name(name) && !named_rule_spelling(name))) {
        return false;
    }
    if (!(rule_parse(name, &loaded, error) || load_name(loader, name, own, &loaded, error)) ||
        !rule_set_grid(&loaded, &grid, error)) {
        return false;
    }
    *rule = loaded;
    return true;
}
