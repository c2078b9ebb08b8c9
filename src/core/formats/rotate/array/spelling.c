#include "core/formats/rotate/array/spelling.h"

enum { MOST_DIGITS = 64 };

static bool has_any(Span text, const char *set) {
    return span_find_any(text, set) < text.size;
}

Spelling spelling_of(ValueList list) {
    Spelling spelling = {.hexadecimal_digits = MOST_DIGITS, .binary_digits = MOST_DIGITS};
    int64_t capitals = list.kind == LIST_DATA; /* less the literals in small letters */
    for (ListItem item = value_list_next(&list); item.kind != ITEM_END; item = value_list_next(&list)) {
        const Span digits = item.token.digits;
        if (item.kind == ITEM_VALUE && (item.token.base == 16 || item.token.base == 2)) {
            size_t *fewest = item.token.base == 16 ? &spelling.hexadecimal_digits : &spelling.binary_digits;
            *fewest = MIN(*fewest, digits.size - span_count(digits, '_'));
            capitals += has_any(digits, "ABCDEF") - has_any(digits, "abcdef");
        }
    }
    spelling.has_capitals = capitals > 0;
    return spelling;
}

/* A digit could join an octal escape before it. */
static void spell_character(Token model, uint64_t value, Buffer *out) {
    const char byte = (char)value;
    if (model.text.size == 1 && value >= ' ' && value <= '~' && !ascii_is_digit(byte) &&
        !has_any((Span){&byte, 1}, "\\'\"")) {
        buffer_add_byte(out, byte);
    } else {
        buffer_printf(out, "\\x%02x", (unsigned)value);
    }
}

/* Fills `reversed` from the last digit on, with underscores where the model has them. Returns how many bytes.
 */
static size_t spell_digits(Token model, size_t least, bool in_capitals, uint64_t value,
                           char reversed[2 * MOST_DIGITS]) {
    size_t size = 0;
    for (size_t count = 0; count < MAX(least, 1) || value > 0; count++) {
        if (count > 0 && size < model.digits.size && model.digits.data[model.digits.size - 1 - size] == '_') {
            reversed[size++] = '_';
        }
        const int32_t digit = (int32_t)(value % (uint64_t)model.base);
        reversed[size++] = (char)(in_capitals && digit >= 10 ? 'A' + digit - 10 : ascii_digit(digit));
        value /= (uint64_t)model.base;
    }
    return size;
}

void spell_like(Token model, const Spelling *spelling, uint64_t value, Buffer *out) {
    if (model.base == BASE_CHARACTER) {
        spell_character(model, value, out);
        return;
    }
    const Span prefix = span_head(model.text, (size_t)(model.digits.data - model.text.data));
    const bool in_capitals =
        has_any(model.digits, "ABCDEF") || (spelling->has_capitals && !has_any(model.digits, "abcdef"));
    const size_t least = model.base == 16  ? spelling->hexadecimal_digits
                         : model.base == 2 ? spelling->binary_digits
                                           : 1;
    char reversed[2 * MOST_DIGITS];
    size_t size = spell_digits(model, least, in_capitals, value, reversed);
    buffer_add(out, prefix);
    if (prefix.size == 0 && !ascii_is_digit(reversed[size - 1])) {
        buffer_add_byte(out, '0'); /* or an assembler would take it for a name */
    }
    while (size > 0) {
        buffer_add_byte(out, reversed[--size]);
    }
    buffer_add(out, span_from(model.text, prefix.size + model.digits.size));
}
