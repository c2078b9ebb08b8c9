#include "core/life/analysis/census/census_text.h"

#include <string.h>

/* A code starts with `x` or `ov_`, then a letter for its sort, and its population or period. */
static Message describe_code(const char *code, int64_t count) {
    if (strcmp(code, ASH_OTHER_CODE) == 0) {
        return MESSAGE("{0|other object|other objects}", count);
    }
    const char *sort = code + (code[0] == 'x' ? 1 : strlen("ov_"));
    const int64_t number = strtoll(sort + 1, NULL, 10);
    return *sort == 's'   ? MESSAGE("{0|still life|still lifes} of {1:,} {1|cell|cells}", count, number)
           : *sort == 'p' ? MESSAGE("{0|oscillator|oscillators} of period {1:,}", count, number)
                          : MESSAGE("{0|spaceship|spaceships} of period {1:,}", count, number);
}

void object_kind_format(const ObjectKind *kind, int64_t count, const Catalog *catalog, Buffer *out) {
    const Message name = kind->name ? message_make(kind->name, 1, (const Argument[]){argument_integer(count)})
                                    : describe_code(kind->code, count);
    message_format(&name, catalog, out);
}

static void format_item(const ObjectKind *kind, bool spells_one, const Catalog *catalog, Buffer *out) {
    Buffer name = {0};
    object_kind_format(kind, kind->count, catalog, &name);
    const Message item = spells_one && kind->count == 1
                             ? MESSAGE("{#object}one {0}", buffer_span(&name))
                             : MESSAGE("{#objects}{0:,} {1}", kind->count, buffer_span(&name));
    message_format(&item, catalog, out);
    out->failed |= name.failed;
    buffer_free(&name);
}

/* Kinds with no name are told apart only by their codes' prefixes. */
static bool read_alike(const ObjectKind *one, const ObjectKind *other) {
    const size_t prefix = one->code[0] == 'x' ? strcspn(one->code, "_") : strlen(one->code);
    return one == other || (!one->name && !other->name && strncmp(one->code, other->code, prefix + 1) == 0);
}

/* Of all the kinds that read like this one; 0 if an earlier one does. */
static int64_t count_alike(const Census *census, size_t kind) {
    int64_t count = 0;
    for (size_t i = 0; i < census->kind_count; i++) {
        if (read_alike(&census->kinds[kind], &census->kinds[i])) {
            if (i < kind) {
                return 0;
            }
            count += census->kinds[i].count;
        }
    }
    return count;
}

/* A message holds only so much text, so the list ends before it would be cut. */
static void format_list(const Census *census, size_t most_kinds, const Catalog *catalog, Buffer *out) {
    enum { ROOM_FOR_ITEMS = MESSAGE_TEXT_SIZE - 96 };
    const Message comma = MESSAGE("{#list}, ");
    int64_t others = 0;
    for (size_t i = 0, listed = 0; i < census->kind_count; i++) {
        ObjectKind item = census->kinds[i];
        others += item.count;
        item.count = listed < most_kinds && out->size <= ROOM_FOR_ITEMS ? count_alike(census, i) : 0;
        if (item.count > 0) {
            if (listed++ > 0) {
                message_format(&comma, catalog, out);
            }
            format_item(&item, census->outcome == CENSUS_GROWS, catalog, out);
            others -= item.count;
        }
    }
    if (others > 0) {
        const Message whole = MESSAGE("{0} and {1:,} more", buffer_span(out), others);
        buffer_truncate(out, 0);
        message_format(&whole, catalog, out);
    }
}

static Message describe_growth(const Growth *growth, Span list) {
    switch (growth->kind) {
    case GROWTH_GUN: return MESSAGE("Gun, period {0:,}: {1} each period", growth->period, list);
    case GROWTH_RAKE: return MESSAGE("Rake, period {0:,}: {1} each period", growth->period, list);
    case GROWTH_PUFFER: return MESSAGE("Puffer, period {0:,}: {1} each period", growth->period, list);
    case GROWTH_QUADRATIC: return MESSAGE("Grows quadratically, period {0:,}", growth->period);
    default:
        return list.size > 0 ? MESSAGE("Grows steadily, period {0:,}: {1} each period", growth->period, list)
                             : MESSAGE("Grows steadily: {1:,} {1|cell|cells} every {0:,} "
                                       "{0|generation|generations}",
                                       growth->period, growth->cells);
    }
}

static Message describe_settled(const Census *census, Span list) {
    const bool already = census->generation == census->start;
    if (census->kind_count == 0) {
        return already ? MESSAGE("no live cells") : MESSAGE("dies at generation {0:,}", census->generation);
    }
    return already ? MESSAGE("Settled: {0}", list)
                   : MESSAGE("Settles at generation {0:,}: {1}", census->generation, list);
}

static Message describe_census(const Census *census, Span list) {
    switch (census->outcome) {
    case CENSUS_SETTLED: return describe_settled(census, list);
    case CENSUS_GROWS: return describe_growth(&census->growth, list);
    case CENSUS_TOO_LARGE: return MESSAGE("Too large to follow beyond generation {0:,}", census->generation);
    default: return MESSAGE("Has not settled by generation {0:,}", census->generation);
    }
}

void census_format(const Census *census, size_t most_kinds, const Catalog *catalog, Buffer *out) {
    Buffer list = {0};
    format_list(census, most_kinds, catalog, &list);
    const Message sentence = describe_census(census, buffer_span(&list));
    const size_t start = out->size;
    message_format(&sentence, catalog, out);
    buffer_capitalize(out, start);
    out->failed |= list.failed;
    buffer_free(&list);
}
