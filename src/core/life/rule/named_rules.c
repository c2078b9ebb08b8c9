#include "core/life/rule/named_rules.h"

const NamedRule NAMED_RULES[NAMED_RULE_COUNT] = {
    {PHRASE("Conway's Life"), "B3/S23", PHRASE("The original, poised between order and chaos")},
    {PHRASE("HighLife"), "B36/S23", PHRASE("Like Life, with a small pattern that copies itself")},
    {PHRASE("Day & Night"), "B3678/S34678", PHRASE("Live and dead cells behave alike")},
    {PHRASE("Seeds"), "B2/S", PHRASE("No cell survives, yet nearly everything explodes")},
    {PHRASE("Life without Death"), "B3/S012345678", PHRASE("Ink blots that grow ladders")},
    {PHRASE("Maze"), "B3/S12345", PHRASE("Grows winding corridors")},
    {PHRASE("Coral"), "B3/S45678", PHRASE("Spreads slowly, like a reef")},
    {PHRASE("Diamoeba"), "B35678/S5678", PHRASE("Solid diamonds with restless edges")},
    {PHRASE("Anneal"), "B4678/S35678", PHRASE("Noise smooths out into blobs")},
    {PHRASE("2x2"), "B36/S125", PHRASE("Patterns of 2 by 2 blocks stay so")},
    {PHRASE("Morley"), "B368/S245", PHRASE("Calms down quickly, and has slow spaceships")},
    {PHRASE("Replicator"), "B1357/S1357", PHRASE("Every pattern makes copies of itself")},
    {PHRASE("Just Friends"), "B2-a/S12", PHRASE("Two parents give birth unless they touch")},
    {PHRASE("Hexagonal Life"), "B2/S34H", PHRASE("Each cell has six neighbours")},
};

typedef struct Alias {
    const char *name;
    const char *spelling;
} Alias;

static const Alias ALIASES[] = {
    {"Conway", "B3/S23"},
    {"Conway's", "B3/S23"},
    {"Conway Life", "B3/S23"},
    {"Game of Life", "B3/S23"},
    {"Conway's Game of Life", "B3/S23"},
    {"Day and Night", "B3678/S34678"},
    {"Move", "B368/S245"},
};

static Span skip_punctuation(Span name) {
    while (span_take(&name, "'") || span_take(&name, "’") || span_take(&name, "&") || span_take(&name, "-") ||
           span_take(&name, "_")) {
    }
    return span_trim_left(name);
}

static bool same_letters(Span typed, Span name) {
    for (;; typed = span_from(typed, 1), name = span_from(name, 1)) {
        typed = skip_punctuation(typed);
        name = skip_punctuation(name);
        if (MIN(typed.size, name.size) == 0 || ascii_lower(typed.data[0]) != ascii_lower(name.data[0])) {
            return typed.size + name.size == 0;
        }
    }
}

static const char *find_spelling(Span name) {
    for (size_t i = 0; i < NAMED_RULE_COUNT; i++) {
        if (same_letters(name, span_of(NAMED_RULES[i].name))) {
            return NAMED_RULES[i].spelling;
        }
    }
    for (size_t i = 0; i < COUNT_OF(ALIASES); i++) {
        if (same_letters(name, span_of(ALIASES[i].name))) {
            return ALIASES[i].spelling;
        }
    }
    return NULL;
}

bool named_rule_parse(Span text, Rule *rule, Error *error) {
    const Span name = span_head(text, span_find(text, ':'));
    const char *spelling = find_spelling(name);
    if (!spelling) {
        return rule_parse(text, rule, error);
    }
    Buffer spelt = {0};
    buffer_add_text(&spelt, spelling);
    buffer_add(&spelt, span_from(text, name.size));
    const bool done = buffer_check(&spelt, error) && rule_parse(buffer_span(&spelt), rule, error);
    buffer_free(&spelt);
    return done;
}

const NamedRule *named_rule_find(const Rule *rule, Buffer *spelling) {
    rule_write(&(Rule){rule->table, rule->neighbourhood, .is_map = rule->is_map}, spelling);
    for (const NamedRule *named = NAMED_RULES; named < NAMED_RULES + NAMED_RULE_COUNT; named++) {
        if (span_equals(buffer_span(spelling), named->spelling)) {
            return named;
        }
    }
    return NULL;
}
