/* Rules to and from the strings that Golly uses. */
#include "core/life/rule/hensel.h"
#include "core/life/rule/rule.h"

#include <string.h>

static const char BASE64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* How MAP data lists a table: which bits of an arrangement make up an entry's number, highest first. */
typedef struct MapOrder {
    Neighbourhood neighbourhood;
    size_t characters;
    const char *bits;
} MapOrder;

static const MapOrder MAP_ORDERS[] = {
    {NEIGHBOURHOOD_MOORE, 86, "876543210"},
    {NEIGHBOURHOOD_HEXAGONAL, 22, "1054387"},
    {NEIGHBOURHOOD_VON_NEUMANN, 6, "75431"},
};

static uint32_t map_entry(const MapOrder *order, uint32_t arrangement) {
    uint32_t entry = 0;
    for (const char *bit = order->bits; *bit; bit++) {
        entry = entry << 1 | (arrangement >> (*bit - '0') & 1);
    }
    return entry;
}

static bool parse_map(Span data, Rule *rule, Error *error) {
    span_drop_suffix(&data, "==");
    const size_t valid = span_find_other(data, BASE64);
    if (valid < data.size) {
        return FAIL(error, "found {0} in a MAP rule; expected base64", argument_character_at(data, valid));
    }
    const MapOrder *order = MAP_ORDERS;
    while (order->characters != data.size) {
        if (++order == MAP_ORDERS + COUNT_OF(MAP_ORDERS)) {
            return FAIL(error, "this MAP rule has {0} {0|character|characters}; expected 86, 22 or 6",
                        data.size);
        }
    }
    *rule = (Rule){.neighbourhood = order->neighbourhood, .is_map = true};
    for (uint32_t cells = 0; cells < RULE_ARRANGEMENTS; cells++) {
        const uint32_t entry = map_entry(order, cells);
        if (span_find(span_of(BASE64), data.data[entry / 6]) >> (5 - entry % 6) & 1) {
            rule_table_set(&rule->table, cells);
        }
    }
    return true;
}

static void write_map(const Rule *rule, Buffer *out) {
    const MapOrder *order = MAP_ORDERS;
    while (order->neighbourhood != rule->neighbourhood) {
        order++;
    }
    uint32_t digits[RULE_ARRANGEMENTS / 6 + 1] = {0};
    for (uint32_t cells = 0; cells < RULE_ARRANGEMENTS; cells++) {
        const uint32_t entry = map_entry(order, cells);
        digits[entry / 6] |= (uint32_t)rule_table_get(&rule->table, cells) << (5 - entry % 6);
    }
    buffer_add_text(out, "MAP");
    for (size_t i = 0; i < order->characters; i++) {
        buffer_add_byte(out, BASE64[digits[i]]);
    }
}

/* The reading of a B/S rule. */
typedef struct Lists {
    Span whole; /* for messages */
    Span rest;
    Rule rule;
} Lists;

static char peek(const Lists *lists) {
    return lists->rest.size > 0 ? ascii_lower(lists->rest.data[0]) : (char)'\0';
}

/* Passes over the blanks and commas after it too, as in `B3, S2,3`. */
static bool skip(Lists *lists, char wanted) {
    const bool found = peek(lists) == wanted;
    lists->rest = span_from(lists->rest, found);
    lists->rest = span_from(lists->rest, span_find_other(lists->rest, " \t,"));
    return found;
}

static void allow_count(Rule *rule, int32_t count, uint32_t centre) {
    for (uint32_t cells = 0; cells < RULE_ARRANGEMENTS; cells++) {
        if ((cells & RULE_CENTRE) == centre && __builtin_popcount(cells & rule->neighbourhood) == count) {
            rule_table_set(&rule->table, cells);
        }
    }
}

/* The letters after a count, as a bit for each of `hensel_letters`. */
static bool read_letters(Lists *lists, int32_t count, uint32_t *chosen, Error *error) {
    const Span letters = span_of(hensel_letters(count));
    for (char next = peek(lists); next && strchr(hensel_letters(4), next); next = peek(lists)) {
        if (lists->rule.neighbourhood != NEIGHBOURHOOD_MOORE) {
            return FAIL(error, "the rule {0} has letters, which do not go with H or V", lists->whole);
        }
        if (letters.size == 0) {
            return FAIL(error, "in the rule {0}, {1} takes no letters", lists->whole, count);
        }
        if (span_find(letters, next) == letters.size) {
            return FAIL(error, "in the rule {0}, {1} takes only the letters {2}", lists->whole, count,
                        letters);
        }
        *chosen |= 1U << span_find(letters, next);
        skip(lists, next);
    }
    return true;
}

static bool read_list(Lists *lists, uint32_t centre, Error *error) {
    const int32_t most = __builtin_popcount(lists->rule.neighbourhood);
    while (ascii_is_digit(peek(lists))) {
        const int32_t count = peek(lists) - '0';
        if (count > most) {
            return FAIL(error, "the rule {0} counts {1} neighbours, but a cell has only {2}", lists->whole,
                        count, most);
        }
        skip(lists, peek(lists));
        const bool all_but = skip(lists, '-');
        uint32_t chosen = 0;
        if (!read_letters(lists, count, &chosen, error)) {
            return false;
        }
        if (chosen == 0) {
            allow_count(&lists->rule, count, centre);
        }
        for (size_t i = 0; chosen != 0 && hensel_letters(count)[i]; i++) {
            if ((chosen >> i & 1) != all_but) {
                hensel_set(&lists->rule.table, hensel_example(count, i) | centre);
            }
        }
    }
    return true;
}

/* Without letters survival comes first; with one letter, the other list is the other kind. */
static bool birth_comes_first(Span text) {
    const bool labelled = text.size > 0 && ascii_is_letter(text.data[0]);
    return labelled ? span_starts_with_folded(text, "b") : span_contains_folded(text, "s");
}

/* A Generations rule's third field counts its states. */
static bool takes_two_states(Lists *lists) {
    int64_t states = 0;
    if (!skip(lists, 'c')) {
        skip(lists, 'g');
    }
    return span_take_integer(&lists->rest, &states) && states == 2;
}

static bool parse_lists(Span text, Rule *rule, Error *error) {
    Lists lists = {text, text, {.neighbourhood = NEIGHBOURHOOD_MOORE}};
    if (span_ends_with_folded(text, "h") || span_ends_with_folded(text, "v")) {
        lists.rule.neighbourhood =
            span_ends_with_folded(text, "h") ? NEIGHBOURHOOD_HEXAGONAL : NEIGHBOURHOOD_VON_NEUMANN;
        lists.rest = span_trim(span_head(text, text.size - 1));
    }
    const bool birth_first = birth_comes_first(text);
    bool marked = skip(&lists, birth_first ? 'b' : 's');
    if (!read_list(&lists, birth_first ? 0 : RULE_CENTRE, error)) {
        return false;
    }
    marked |= skip(&lists, '/') || skip(&lists, '_');
    marked |= skip(&lists, birth_first ? 's' : 'b');
    if (!read_list(&lists, birth_first ? RULE_CENTRE : 0, error)) {
        return false;
    }
    if (skip(&lists, '/') && !takes_two_states(&lists)) {
        return FAIL(error, "the rule {0} is not supported: it has more than two states", text);
    }
    if (lists.rest.size > 0) {
        return FAIL(error, "the rule {0} is not supported: found {1}; expected a form such as B3/S23", text,
                    argument_character(utf8_take(&lists.rest)));
    }
    *rule = lists.rule;
    return marked || FAIL(error, "the rule {0} needs both its lists, as in B3/S23", text);
}

/* Tells a rule spelt with lists from one with a name, such as Banks-I or StarWars. */
static bool starts_like_lists(Span text) {
    Lists lists = {.rest = text};
    if (skip(&lists, 'b')) {
        skip(&lists, 's');
    } else if (skip(&lists, 's')) {
        skip(&lists, 'b');
    }
    return !ascii_is_letter(peek(&lists));
}

static Span without_history(Span name) {
    static const char *const SUFFIXES[] = {"History", "Super"};
    for (size_t i = 0; i < COUNT_OF(SUFFIXES); i++) {
        if (name.size > strlen(SUFFIXES[i]) && span_ends_with_folded(name, SUFFIXES[i])) {
            return span_head(name, name.size - strlen(SUFFIXES[i]));
        }
    }
    return name;
}

static Span name_of(Span text) {
    return span_trim(span_head(text, span_find(text, ':')));
}

bool rule_has_history(Span text) {
    return without_history(name_of(text)).size < name_of(text).size;
}

static bool parse_name(Span name, Rule *rule, Error *error) {
    const Span base = without_history(name);
    if (base.size == 0) {
        return FAIL(error, "the rule is empty; expected one such as B3/S23");
    }
    if (span_equals_folded(base, "Life")) {
        *rule = rule_conway();
        return true;
    }
    if (span_starts_with_folded(base, "MAP")) {
        return parse_map(span_from(base, strlen("MAP")), rule, error);
    }
    return starts_like_lists(base) ? parse_lists(base, rule, error)
                                   : FAIL(error, "the rule {0} is not supported", name);
}

bool rule_parse(Span text, Rule *rule, Error *error) {
    const Span grid = span_trim(span_from(text, span_find(text, ':') + 1));
    Rule read = {0};
    if (!parse_name(name_of(text), &read, error) ||
        (grid.size > 0 && !topology_parse(grid, &read.topology, error))) {
        return false;
    }
    *rule = read;
    return true;
}

/* Like Golly, names the letters that are left out only when that is shorter. */
static void write_count(const Rule *rule, int32_t count, uint32_t centre, Buffer *out) {
    const char *letters = hensel_letters(count);
    const size_t total = MAX(strlen(letters), 1);
    size_t chosen = 0;
    for (size_t i = 0; i < total; i++) {
        chosen += rule_table_get(&rule->table, hensel_example(count, i) | centre);
    }
    if (chosen > 0) {
        buffer_add_byte(out, (char)('0' + count));
    }
    if (chosen == 0 || chosen == total) {
        return;
    }
    const bool all_but = total - chosen + 1 < chosen;
    buffer_add_text(out, all_but ? "-" : "");
    for (size_t i = 0; i < total; i++) {
        if (rule_table_get(&rule->table, hensel_example(count, i) | centre) != all_but) {
            buffer_add_byte(out, letters[i]);
        }
    }
}

static void write_lists(const Rule *rule, Buffer *out) {
    uint32_t counts[2] = {0};
    const bool plain = rule_table_counts(&rule->table, rule->neighbourhood, &counts[0], &counts[1]);
    for (uint32_t alive = 0; alive < 2; alive++) {
        buffer_add_text(out, alive ? "/S" : "B");
        for (int32_t count = 0; count <= 8; count++) {
            if (!plain) {
                write_count(rule, count, alive * RULE_CENTRE, out);
            } else if (counts[alive] >> count & 1) {
                buffer_add_byte(out, (char)('0' + count));
            }
        }
    }
    if (rule->neighbourhood != NEIGHBOURHOOD_MOORE) {
        buffer_add_byte(out, rule->neighbourhood == NEIGHBOURHOOD_HEXAGONAL ? 'H' : 'V');
    }
}

void rule_write(const Rule *rule, Buffer *out) {
    if (rule->is_map) {
        write_map(rule, out);
    } else {
        write_lists(rule, out);
    }
    topology_write(&rule->topology, out);
}
