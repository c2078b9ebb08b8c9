#include "core/formats/life/json.h"

#include "core/formats/source_text.h"

enum { LONGEST_OPENING = 256 };

static bool take_quote(Span *rest) {
    return span_take(rest, "\"") || span_take(rest, "'");
}

/* The text from the member's value on; empty if there is none. As in Python and JavaScript, a key may have
 * single quotes or none. */
static Span find_member(Span text, const char *key) {
    for (size_t i = 0; i < text.size; i++) {
        if (text.data[i] == '{' || text.data[i] == ',') {
            Span value = span_from(text, i + 1);
            const bool is_quoted = take_quote(&value);
            if (span_take_folded(&value, key) && take_quote(&value) == is_quoted && span_take(&value, ":")) {
                return span_trim_left(value);
            }
        }
    }
    return span_from(text, text.size);
}

/* Only an escape that stands for its own character is understood. */
static void add_string(Buffer *out, Span value) {
    Buffer plain = {0};
    const bool is_string = take_quote(&(Span){value.data, value.size});
    for (size_t i = 1; is_string && i < value.size && value.data[i] != value.data[0]; i++) {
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

/* A brace, a key and a colon, which a matrix in braces has not. */
static bool starts_object(Span text) {
    text = span_head(text, LONGEST_OPENING);
    const size_t colon = span_find(text, ':');
    return colon < text.size && span_find_any(span_from(text, 1), "{},") >= colon;
}

bool json_read_notes(PatternReader *reader, Span text, Error *error) {
    text = span_from(text, span_find(text, '{'));
    if (!starts_object(text)) {
        return true;
    }
    PatternNotes *notes = &reader->pattern.notes;
    const Span title = find_member(text, "title");
    const Span rule = find_member(text, "rule");
    add_string(&notes->name, title.size > 0 ? title : find_member(text, "name"));
    add_string(&notes->author, find_member(text, "author"));
    return rule.size == 0 || read_rule(reader, rule, error) ||
           error_at_line(error, source_line_of(text, rule));
}
