#include "core/formats/life/json.h"

#include "core/formats/source_text.h"

/* The text from the member's value on; empty if there is none. `key` has its quotes. */
static Span find_member(Span text, const char *key) {
    for (; text.size > 0; text = span_from(text, 1)) {
        text = span_from(text, span_find(text, '"'));
        Span value = text;
        if (span_take_folded(&value, key) && span_take(&value, ":")) {
            return span_trim_left(value);
        }
    }
    return text;
}

/* Only an escape that stands for its own character is understood. */
static void add_string(Buffer *out, Span value) {
    Buffer plain = {0};
    for (size_t i = 1; span_starts_with(value, "\"") && i < value.size && value.data[i] != '"'; i++) {
        i += value.data[i] == '\\' && i + 1 < value.size && !ascii_is_letter(value.data[i + 1]);
        buffer_add_byte(&plain, value.data[i]);
    }
    buffer_add_printable(out, buffer_span(&plain));
    out->failed |= plain.failed;
    buffer_free(&plain);
}

static bool read_rule(PatternReader *reader, Span value, Error *error) {
    Buffer rule = {0};
    add_string(&rule, value);
    const bool done = buffer_check(&rule, error) && reader_take_rule(reader, buffer_span(&rule), error);
    buffer_free(&rule);
    return done;
}

bool json_read_notes(PatternReader *reader, Span text, Error *error) {
    Span start = text;
    span_take(&start, "[");
    if (!span_take(&start, "{") || !span_take(&start, "\"")) {
        return true;
    }
    PatternNotes *notes = &reader->pattern.notes;
    const Span title = find_member(text, "\"title\"");
    const Span rule = find_member(text, "\"rule\"");
    add_string(&notes->name, title.size > 0 ? title : find_member(text, "\"name\""));
    add_string(&notes->author, find_member(text, "\"author\""));
    return rule.size == 0 || read_rule(reader, rule, error) ||
           error_at_line(error, source_line_of(text, rule));
}
