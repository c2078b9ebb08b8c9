#include "core/base/message.h"

#include <string.h>

Argument argument_integer(Int128 integer) {
    return (Argument){.kind = ARGUMENT_INTEGER, .integer = integer};
}

Argument argument_unsigned(Uint128 integer) {
    return argument_integer((Int128)integer);
}

Argument argument_real(double real) {
    return (Argument){.kind = ARGUMENT_REAL, .real = real};
}

Argument argument_span(Span text) {
    return (Argument){.kind = ARGUMENT_TEXT, .text = text};
}

Argument argument_string(const char *text) {
    return argument_span(span_of(text));
}

Argument argument_character(Codepoint character) {
    return (Argument){.kind = ARGUMENT_CHARACTER, .character = character};
}

Argument argument_character_at(Span text, size_t offset) {
    Span rest = span_from(text, offset);
    return argument_character(utf8_take(&rest));
}

Argument argument_phrase(MessageId phrase) {
    return (Argument){.kind = ARGUMENT_PHRASE, .phrase = phrase};
}

Argument argument_itself(Argument argument) {
    return argument;
}

/* Copies `text` into at most `room` bytes, ending in an ellipsis if it is cut. Returns the size. */
static size_t keep_text(Span text, char *place, size_t room) {
    const Span ellipsis = span_of(text.size > room ? "…" : "");
    const Span kept = utf8_head(text, room - ellipsis.size);
    if (kept.size > 0) {
        memcpy(place, kept.data, kept.size);
    }
    memcpy(place + kept.size, ellipsis.data, ellipsis.size);
    return kept.size + ellipsis.size;
}

Message message_make(MessageId id, size_t count, const Argument arguments[]) {
    enum { LEAST_ROOM = 32 }; /* left for each later argument */
    Message message = {.id = id, .count = count};
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        message.arguments[i] = arguments[i];
        if (arguments[i].kind == ARGUMENT_TEXT) {
            const size_t room = MESSAGE_TEXT_SIZE - used - (count - 1 - i) * LEAST_ROOM;
            const size_t size = keep_text(arguments[i].text, message.texts + used, room);
            message.arguments[i].text = (Span){NULL, size};
            used += size;
        }
    }
    return message;
}

static Span kept_text(const Message *message, size_t index) {
    const char *start = message->texts;
    for (size_t i = 0; i < index; i++) {
        start += message->arguments[i].kind == ARGUMENT_TEXT ? message->arguments[i].text.size : 0;
    }
    return (Span){start, message->arguments[index].text.size};
}

/* Copies the arguments from `first` on, with their texts, as far as there is room. */
static void add_arguments(const Message *message, size_t first, Argument arguments[], size_t *count) {
    for (size_t i = first; i < message->count && *count < MESSAGE_MAX_ARGUMENTS; i++) {
        const Argument argument = message->arguments[i];
        arguments[(*count)++] =
            argument.kind == ARGUMENT_TEXT ? argument_span(kept_text(message, i)) : argument;
    }
}

Message message_nest(Message outer, const Message *inner) {
    Argument arguments[MESSAGE_MAX_ARGUMENTS];
    size_t count = 0;
    add_arguments(&outer, 0, arguments, &count);
    arguments[count++] = (Argument){.kind = ARGUMENT_MESSAGE, .phrase = inner->id};
    add_arguments(inner, 0, arguments, &count);
    return message_make(outer.id, count, arguments);
}

static void add_nested(const Message *message, size_t index, const Catalog *catalog, Buffer *out) {
    Argument arguments[MESSAGE_MAX_ARGUMENTS];
    size_t count = 0;
    add_arguments(message, index + 1, arguments, &count);
    const Message inner = message_make(message->arguments[index].phrase, count, arguments);
    message_format(&inner, catalog, out);
}

static void add_grouped(Buffer *out, Int128 value) {
    if (value > -1000 && value < 1000) {
        buffer_add_integer(out, value);
        return;
    }
    add_grouped(out, value / 1000);
    buffer_printf(out, ",%03d", (int)(value < 0 ? -(value % 1000) : value % 1000));
}

static void add_real(Buffer *out, double value, Span style) {
    int64_t decimals = 0;
    if (span_take(&style, ":.") && span_take_integer(&style, &decimals)) {
        buffer_printf(out, "%.*f", (int)CLAMP(decimals, 0, 9), value);
    } else if (!span_equals(style, ":%")) {
        buffer_printf(out, "%g", value);
    } else if (value <= 0 || value >= 1) {
        buffer_printf(out, "%.0f%%", value * 100);
    } else if (value < 0.001 || value > 0.999) {
        buffer_add_text(out, value < 0.5 ? "<0.1%" : ">99.9%");
    } else {
        buffer_printf(out, "%.1f%%", value * 100);
    }
}

static void add_character(Buffer *out, Codepoint character) {
    if (codepoint_is_control(character)) {
        buffer_printf(out, "U+%04X", character);
        return;
    }
    buffer_add_byte(out, '\'');
    buffer_add_codepoint(out, character);
    buffer_add_byte(out, '\'');
}

static void add_integer(Buffer *out, Int128 value, Span style) {
    if (span_take(&style, "|")) {
        const size_t bar = span_find(style, '|');
        buffer_add(out, value == 1 ? span_head(style, bar) : span_from(style, bar + 1));
    } else if (span_equals(style, ":,")) {
        add_grouped(out, value);
    } else {
        buffer_add_integer(out, value);
    }
}

/* `field` is what stood between the braces. */
static void add_field(const Message *message, Span field, const Catalog *catalog, Buffer *out) {
    if (field.size == 0 || !ascii_is_digit(field.data[0]) ||
        (size_t)(field.data[0] - '0') >= message->count) {
        return;
    }
    const size_t index = (size_t)(field.data[0] - '0');
    const Argument *argument = &message->arguments[index];
    switch (argument->kind) {
    case ARGUMENT_INTEGER: add_integer(out, argument->integer, span_from(field, 1)); break;
    case ARGUMENT_REAL: add_real(out, argument->real, span_from(field, 1)); break;
    case ARGUMENT_TEXT: buffer_add_printable(out, kept_text(message, index)); break;
    case ARGUMENT_CHARACTER: add_character(out, argument->character); break;
    case ARGUMENT_PHRASE: message_format(&(Message){.id = argument->phrase}, catalog, out); break;
    case ARGUMENT_MESSAGE: add_nested(message, index, catalog, out); break;
    }
}

void message_format(const Message *message, const Catalog *catalog, Buffer *out) {
    Span rest = span_of(message->id ? catalog_translate(catalog, message->id) : "");
    while (rest.size > 0) {
        const size_t opening = span_find(rest, '{');
        buffer_add(out, span_head(rest, opening));
        rest = span_from(rest, opening + 1);
        if (span_starts_with(rest, "{")) {
            buffer_add_byte(out, '{');
            rest = span_from(rest, 1);
        } else {
            const size_t closing = span_find(rest, '}');
            add_field(message, span_head(rest, closing), catalog, out);
            rest = span_from(rest, closing + 1);
        }
    }
}
