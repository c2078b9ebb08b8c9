#include "core/formats/rotate/c_tokens.h"

#include "core/formats/source_text.h"

enum { ARDUINO_LITERAL_SIZE = sizeof "B00000000" - 1 };

static size_t word_size(Span text) {
    size_t size = 0;
    while (size < text.size &&
           (ascii_is_letter(text.data[size]) || ascii_is_digit(text.data[size]) || text.data[size] == '_')) {
        size++;
    }
    return size;
}

/* A quote that its line does not close runs to the line's end. */
static size_t string_size(Span text) {
    size_t size = 1;
    while (size < text.size && text.data[size] != '"' && text.data[size] != '\n') {
        size += text.data[size] == '\\' ? 2 : 1;
    }
    return size + 1;
}

static bool parse_digits(Span digits, int32_t base, int64_t *value) {
    while (digits.size > 0 && (ascii_lower(digits.data[digits.size - 1]) == 'u' ||
                               ascii_lower(digits.data[digits.size - 1]) == 'l')) {
        digits.size--;
    }
    *value = 0;
    for (size_t i = 0; i < digits.size; i++) {
        const int32_t digit = ascii_digit_value(digits.data[i]);
        if (digit >= base) {
            return false;
        }
        *value = MIN(*value * base + digit, INT32_MAX);
    }
    return digits.size > 0;
}

static TokenKind classify(Span word, int64_t *value) {
    if (!ascii_is_digit(word.data[0])) {
        const bool arduino = word.data[0] == 'B' && word.size <= ARDUINO_LITERAL_SIZE;
        return arduino && parse_digits(span_from(word, 1), 2, value) ? TOKEN_BITS : TOKEN_NAME;
    }
    const int32_t prefix = word.size > 1 && word.data[0] == '0' ? ascii_lower(word.data[1]) : 0;
    if (prefix == 'x' || prefix == 'b') {
        return parse_digits(span_from(word, 2), prefix == 'x' ? 16 : 2, value) ? TOKEN_BITS : TOKEN_OTHER;
    }
    /* A leading zero means octal, as it does to the compiler that the array is for. */
    return parse_digits(word, word.data[0] == '0' ? 8 : 10, value) ? TOKEN_DECIMAL : TOKEN_OTHER;
}

Token token_take(Span *rest) {
    const Span start = span_trim_left(*rest);
    Token token = {.kind = start.size > 0 ? TOKEN_OTHER : TOKEN_END};
    const size_t word = word_size(start);
    const size_t comment = source_comment_size(start);
    if (word > 0) {
        token.text = span_head(start, word);
        token.kind = classify(token.text, &token.value);
    } else if (comment > 0) {
        token.text = span_head(start, comment);
        token.kind = TOKEN_COMMENT;
    } else {
        token.text = span_head(start, start.size > 0 && start.data[0] == '"' ? string_size(start) : 1);
    }
    *rest = span_from(start, token.text.size);
    return token;
}

Token token_take_code(Span *rest) {
    Token token = token_take(rest);
    while (token.kind == TOKEN_COMMENT) {
        token = token_take(rest);
    }
    return token;
}

bool token_is_byte_type(Span name) {
    static const char *const types[] = {"char", "uint8_t", "byte", "u8", "uchar", "uint8", "prog_uchar"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        found = found || span_equals_folded(name, types[i]);
    }
    return found;
}
