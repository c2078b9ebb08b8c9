/* Rules to and from the strings that Golly uses. */
#include "core/life/rule/hensel.h"
#include "core/life/rule/marks.h"
#include "core/life/rule/rule_file.h"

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

/* More than two make it a Generations rule. */
static bool set_states(Span whole, int64_t states, Rule *rule, Error *error) {
    if (states < 2 || states > MOST_STATES) {
        return FAIL(error, "the rule {0} needs from 2 to {1} states", whole, MOST_STATES);
    }
    rule->states = (int32_t)states;
    rule->family = states > 2 ? FAMILY_GENERATIONS : FAMILY_LIFE;
    return states == 2 || !rule_table_get(&rule->table, 0) ||
           FAIL(error, "the rule {0} is not supported: B0 does not go with more than two states", whole);
}

/* A slash is base64 too, so it starts a count of states only where the data may end. */
static int64_t drop_map_states(Span *data) {
    for (const MapOrder *order = MAP_ORDERS; order < MAP_ORDERS + COUNT_OF(MAP_ORDERS); order++) {
        Span rest = span_from(*data, order->characters);
        int64_t states = 0;
        span_take(&rest, "==");
        if (span_take(&rest, "/") && span_to_integer(rest, 0, 999, &states) && rest.size <= 3) {
            *data = span_head(*data, order->characters);
            return states;
        }
    }
    return 2;
}

static bool parse_map(Span text, Rule *rule, Error *error) {
    Span data = span_from(text, strlen("MAP"));
    const int64_t states = drop_map_states(&data);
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
    *rule = (Rule){.neighbourhood = order->neighbourhood, .is_map = true, .range = 1};
    for (uint32_t cells = 0; cells < RULE_ARRANGEMENTS; cells++) {
        const uint32_t entry = map_entry(order, cells);
        if (span_find(span_of(BASE64), data.data[entry / 6]) >> (5 - entry % 6) & 1) {
            rule_table_set(&rule->table, cells);
        }
    }
    return set_states(text, states, rule, error);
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

/* The count of states comes last, as in `345/2/4`, `B2/S/C3` and `B2S345G4`, or first, as in `g4b2s345`. */
static bool take_states(Lists *lists, int64_t *states) {
    const Span before = lists->rest;
    const bool parted = skip(lists, '/');
    const bool taken = (skip(lists, 'g') || skip(lists, 'c') || parted) && ascii_is_digit(peek(lists)) &&
                       span_take_integer(&lists->rest, states);
    lists->rest = taken ? span_trim_left(lists->rest) : before;
    return taken;
}

/* The letter of a neighbourhood stands before or after the count of states. */
static Neighbourhood neighbourhood_in(Span text) {
    return span_contains_folded(text, "h")   ? NEIGHBOURHOOD_HEXAGONAL
           : span_contains_folded(text, "v") ? NEIGHBOURHOOD_VON_NEUMANN
                                             : NEIGHBOURHOOD_MOORE;
}

static bool skip_neighbourhood(Lists *lists) {
    return skip(lists, 'h') || skip(lists, 'v');
}

static bool parse_lists(Span text, Rule *rule, Error *error) {
    Lists lists = {text, text, {.neighbourhood = neighbourhood_in(text), .range = 1}};
    int64_t states = 2;
    if (peek(&lists) == 'g' && take_states(&lists, &states)) {
        skip(&lists, '/');
    }
    const bool birth_first = birth_comes_first(lists.rest);
    bool marked = skip(&lists, birth_first ? 'b' : 's');
    if (!read_list(&lists, birth_first ? 0 : RULE_CENTRE, error)) {
        return false;
    }
    marked |= skip(&lists, '/') || skip(&lists, '_');
    marked |= skip(&lists, birth_first ? 's' : 'b');
    if (!read_list(&lists, birth_first ? RULE_CENTRE : 0, error)) {
        return false;
    }
    const bool has_letter = skip_neighbourhood(&lists);
    if (take_states(&lists, &states) && !has_letter) {
        skip_neighbourhood(&lists);
    }
    if (lists.rest.size > 0) {
        return FAIL(error, "the rule {0} is not supported: found {1}; expected a form such as B3/S23", text,
                    argument_character(utf8_take(&lists.rest)));
    }
    *rule = lists.rule;
    return (marked || FAIL(error, "the rule {0} needs both its lists, as in B3/S23", text)) &&
           set_states(text, states, rule, error);
}

/* Tells a rule spelt with lists from one with a name, such as Banks-I or StarWars. */
static bool starts_like_lists(Span text) {
    Lists lists = {.rest = text};
    if (skip(&lists, 'g')) {
        return ascii_is_digit(peek(&lists));
    }
    if (skip(&lists, 'b')) {
        skip(&lists, 's');
    } else if (skip(&lists, 's')) {
        skip(&lists, 'b');
    }
    return !ascii_is_letter(peek(&lists));
}

static bool is_wolfram(Span text) {
    return text.size > 1 && ascii_lower(text.data[0]) == 'w' &&
           span_find_other(span_from(text, 1), "0123456789") == text.size - 1;
}

/* A live cell stays, and an empty one follows from the three above it. */
static bool parse_wolfram(Span text, Rule *rule, Error *error) {
    int64_t number = 0;
    if (!span_to_integer(span_from(text, 1), 0, UINT8_MAX, &number) || number % 2 != 0) {
        return FAIL(error, "the rule {0} is not supported: Wolfram's rules take an even number up to 254",
                    text);
    }
    *rule = rule_from_counts(0, UINT32_MAX, NEIGHBOURHOOD_ROW_ABOVE);
    for (uint32_t cells = 0; cells < RULE_ARRANGEMENTS; cells++) {
        if (number >> (cells >> 6) & 1) {
            rule_table_set(&rule->table, cells);
        }
    }
    return true;
}

static void write_wolfram(const Rule *rule, Buffer *out) {
    uint32_t number = 0;
    for (uint32_t above = 0; above < 8; above++) {
        number |= (uint32_t)rule_table_get(&rule->table, above << 6) << above;
    }
    buffer_printf(out, "W%u", number);
}

static RuleFamily drop_marks(Span *name) {
    return name->size > strlen("History") && span_drop_suffix(name, "History") ? FAMILY_HISTORY
           : name->size > strlen("Super") && span_drop_suffix(name, "Super")   ? FAMILY_SUPER
                                                                               : FAMILY_LIFE;
}

static Span name_of(Span text) {
    return span_trim(span_head(text, span_find(text, ':')));
}

bool rule_looks_spelt(Span text) {
    const Span name = name_of(text);
    return span_starts_with(name, "MAP") || is_wolfram(name) || wide_rule_resembles(name) ||
           starts_like_lists(name);
}

static bool parse_base(Span base, Span name, Rule *rule, Error *error) {
    if (base.size == 0) {
        return FAIL(error, "the rule is empty; expected one such as B3/S23");
    }
    if (span_equals_folded(base, "Life")) {
        *rule = rule_conway();
        return true;
    }
    if (span_starts_with_folded(base, "MAP")) {
        return parse_map(base, rule, error);
    }
    if (is_wolfram(base)) {
        return parse_wolfram(base, rule, error);
    }
    if (wide_rule_resembles(base)) {
        *rule = (Rule){.neighbourhood = NEIGHBOURHOOD_MOORE, .family = FAMILY_LARGER};
        return wide_rule_parse(base, &rule->wide, &rule->range, &rule->states, error);
    }
    return starts_like_lists(base) ? parse_lists(base, rule, error)
                                   : FAIL(error, "the rule {0} is not supported", name);
}

static bool parse_name(Span name, Rule *rule, Error *error) {
    Span base = name;
    const RuleFamily marks = drop_marks(&base);
    if (!parse_base(span_trim(base), name, rule, error)) {
        return false;
    }
    if (marks != FAMILY_LIFE && rule->family != FAMILY_LIFE) {
        return FAIL(error, "the rule {0} is not supported: History and Super go with rules such as B3/S23",
                    name);
    }
    if (marks != FAMILY_LIFE) {
        rule->family = marks;
        rule->states = marks == FAMILY_HISTORY ? HISTORY_STATES : SUPER_STATES;
    }
    return true;
}

bool rule_parse(Span text, Rule *rule, Error *error) {
    Rule read = {0};
    Topology grid;
    if (!parse_name(name_of(text), &read, error) || !topology_parse_suffix(text, &grid, error) ||
        !rule_set_grid(&read, &grid, error)) {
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
    const bool fades = rule->family == FAMILY_GENERATIONS;
    for (uint32_t list = 0; list < 2; list++) {
        const uint32_t alive = list ^ fades;
        buffer_add_text(out, fades ? (list ? "/" : "") : (list ? "/S" : "B"));
        for (int32_t count = 0; count <= 8; count++) {
            if (!plain) {
                write_count(rule, count, alive * RULE_CENTRE, out);
            } else if (counts[alive] >> count & 1) {
                buffer_add_byte(out, (char)('0' + count));
            }
        }
    }
}

static void write_by_table(const Rule *rule, Buffer *out) {
    (rule->is_map ? write_map : write_lists)(rule, out);
    if (rule->family == FAMILY_GENERATIONS) {
        buffer_printf(out, "/%d", rule->states);
    }
    if (!rule->is_map && rule->neighbourhood != NEIGHBOURHOOD_MOORE) {
        buffer_add_byte(out, rule->neighbourhood == NEIGHBOURHOOD_HEXAGONAL ? 'H' : 'V');
    }
}

void rule_write(const Rule *rule, Buffer *out) {
    const Rule plain = rule_without_marks(rule);
    if (rule->family == FAMILY_TABLE) {
        buffer_add(out, rule->file->name);
    } else if (rule->family == FAMILY_LARGER) {
        wide_rule_write(&rule->wide, rule->range, rule->states, out);
    } else if (rule->neighbourhood == NEIGHBOURHOOD_ROW_ABOVE) {
        write_wolfram(rule, out);
    } else if (rule_has_marks(rule) && rule_is_conway(&plain)) {
        buffer_add_text(out, "Life");
    } else {
        write_by_table(rule, out);
    }
    buffer_add_text(out, !rule_has_marks(rule) ? "" : rule->family == FAMILY_HISTORY ? "History" : "Super");
    topology_write(&rule->topology, out);
}
