#include "core/formats/rotate/array/tokens.h"

#include "core/formats/source_text.h"

#include <string.h>

enum { ARDUINO_LITERAL_SIZE = sizeof "B00000000" - 1 };

static bool is_word_byte(char byte) {
    return ascii_is_letter(byte) || ascii_is_digit(byte) || byte == '_';
}

static size_t word_size(Span text) {
    size_t size = 0;
    while (size < text.size && is_word_byte(text.data[size])) {
        size++;
    }
    return size;
}

static bool is_one_of(Span word, const char *const words[]) {
    while (*words && !span_equals(word, *words)) {
        words++;
    }
    return *words != NULL;
}

/* A quote that its line does not close runs to the line's end. */
static size_t string_size(Span text) {
    size_t size = 1;
    while (size < text.size && text.data[size] != text.data[0] && text.data[size] != '\n') {
        size += text.data[size] == '\\' ? 2 : 1;
    }
    return size + (size < text.size && text.data[size] != '\n');
}

static bool read_digits(Span digits, int32_t base, Token *token) {
    uint64_t value = 0;
    for (size_t i = 0; i < digits.size; i++) {
        const int32_t digit = ascii_digit_value(digits.data[i]);
        if (digits.data[i] != '_' && (digit >= base || __builtin_mul_overflow(value, base, &value) ||
                                      __builtin_add_overflow(value, digit, &value))) {
            return false;
        }
    }
    token->digits = digits;
    token->base = base;
    token->value = value;
    return digits.size > 0 && digits.data[digits.size - 1] != '_';
}

/* C's `UL`, and Rust's `_u8`. */
static Span without_suffix(Span word) {
    for (size_t i = 1; i < word.size; i++) {
        const char letter = ascii_lower(word.data[i]);
        if ((letter == 'u' || letter == 'l') && word.size - i <= 3) {
            return span_head(word, i - (word.data[i - 1] == '_'));
        }
    }
    return word;
}

static bool read_assembler_bits(Span word, Token *token) {
    const char last = ascii_lower(word.data[word.size - 1]);
    if (word.data[0] == '$' || word.data[0] == '%') {
        return read_digits(span_from(word, 1), word.data[0] == '$' ? 16 : 2, token);
    }
    return (last == 'h' || last == 'b') &&
           read_digits(span_head(word, word.size - 1), last == 'h' ? 16 : 2, token);
}

static TokenKind classify_number(Token *token, bool in_data_line) {
    if (in_data_line && read_assembler_bits(token->text, token)) {
        return TOKEN_BITS;
    }
    const Span word = without_suffix(token->text);
    const int32_t prefix = word.size > 1 && word.data[0] == '0' ? ascii_lower(word.data[1]) : 0;
    if (prefix == 'x' || prefix == 'b') {
        return read_digits(span_from(word, 2), prefix == 'x' ? 16 : 2, token) ? TOKEN_BITS : TOKEN_OTHER;
    }
    /* A leading zero means octal, as it does to the compiler that the array is for. */
    const bool is_octal = prefix != 0 && !in_data_line;
    const Span digits = span_from(word, is_octal ? 1 + (prefix == 'o') : 0);
    return read_digits(digits, is_octal ? 8 : 10, token) ? TOKEN_DECIMAL : TOKEN_OTHER;
}

static bool starts_data(Span word, Span after) {
    static const char *const words[] = {"DB",    "db",    "DW",  "dw",  "DCB", "DC8",   "defb", "DEFB",
                                        ".byte", ".BYTE", ".db", ".DB", ".dw", ".word", NULL};
    const size_t gap = span_find_other(after, " \t");
    return gap > 0 && gap < after.size &&
           (ascii_is_digit(after.data[gap]) || after.data[gap] == '$' || after.data[gap] == '%') &&
           is_one_of(word, words);
}

static void take_word(Tokens *tokens, Span start, Token *token) {
    token->text = span_head(start, 1 + word_size(span_from(start, 1)));
    const Span after = span_from(start, token->text.size);
    const char first = start.data[0];
    if (ascii_is_digit(first) || first == '$' || first == '%') {
        token->kind = classify_number(token, tokens->in_data_line);
    } else if (span_equals(token->text, "b") &&
               (span_starts_with(after, "'") || span_starts_with(after, "\""))) {
        token->kind = TOKEN_BYTES_START;
        token->text.size++;
        tokens->quote = after.data[0];
    } else if (starts_data(token->text, after)) {
        token->kind = TOKEN_DATA;
        tokens->in_data_line = true;
    } else if (first == '.') {
        token->text.size = 1;
    } else {
        const bool is_arduino = first == 'B' && token->text.size <= ARDUINO_LITERAL_SIZE;
        token->kind =
            is_arduino && read_digits(span_from(token->text, 1), 2, token) ? TOKEN_BITS : TOKEN_NAME;
    }
}

static bool read_escape(Span start, Token *token) {
    static const char letters[] = "abtnvfr\\'\"";
    static const char meanings[] = "\a\b\t\n\v\f\r\\'\"";
    const Span after = span_from(start, 1);
    if (span_starts_with(after, "x")) {
        token->text = span_head(start, 4);
        return token->text.size == 4 && read_digits(span_from(token->text, 2), 16, token);
    }
    const size_t octal = span_find_other(span_head(after, 3), "01234567");
    token->text = span_head(start, 1 + MAX(octal, 1));
    const char *letter = after.size > 0 ? memchr(letters, after.data[0], sizeof letters - 1) : NULL;
    token->value = letter ? (uint8_t)meanings[letter - letters] : 0;
    const bool is_read = letter || read_digits(span_head(after, octal), 8, token);
    token->base = BASE_CHARACTER;
    return is_read;
}

static Token take_from_literal(Tokens *tokens) {
    while (span_starts_with(tokens->rest, "\\\n")) {
        tokens->rest = span_from(tokens->rest, 2);
    }
    const Span start = tokens->rest;
    const char first = (char)(start.size > 0 ? start.data[0] : '\n');
    Token token = {TOKEN_BITS, span_head(start, 1), .base = BASE_CHARACTER, .value = (uint8_t)first};
    if (first == tokens->quote) {
        token.kind = TOKEN_BYTES_END;
    } else if (first == '\n') {
        token.kind = TOKEN_END;
    } else if (first == '\\' ? !read_escape(start, &token) : token.value >= 0x80) {
        token.kind = TOKEN_OTHER;
    }
    tokens->quote = (char)(token.kind == TOKEN_BITS ? tokens->quote : 0);
    /* Only the literal has ended with its line, unless the text has too. */
    token.kind = token.kind == TOKEN_END && start.size > 0 ? TOKEN_OTHER : token.kind;
    return token;
}

static size_t comment_size(const Tokens *tokens, Span start) {
    static const char *const directives[] = {"define", "else", "elif", "include", NULL};
    const Span after = span_from(start, 1);
    const bool is_hash = start.data[0] == '#' && !is_one_of(span_head(after, word_size(after)), directives);
    return is_hash || (tokens->in_data_line && start.data[0] == ';') ? span_find(start, '\n')
                                                                     : source_comment_size(start);
}

/* An apostrophe, or a lifetime in Rust, starts no string. */
static bool starts_string(const Tokens *tokens, Span start) {
    const bool is_joined =
        start.data == tokens->rest.data &&
        (is_word_byte(tokens->previous) || tokens->previous == '&' || tokens->previous == '<');
    return start.data[0] == '"' || (start.data[0] == '\'' && !is_joined);
}

static Token take_from_code(Tokens *tokens) {
    const Span start = span_trim_left(tokens->rest);
    const Span gap = span_head(tokens->rest, tokens->rest.size - start.size);
    Token token = {start.size > 0 ? TOKEN_OTHER : TOKEN_END, span_head(start, 1),
                   .starts_line = tokens->previous == 0 || span_find(gap, '\n') < gap.size};
    if (start.size == 0) {
        return token;
    }
    const char first = start.data[0];
    const size_t comment = comment_size(tokens, start);
    tokens->in_data_line &= !token.starts_line || comment > 0;
    if (comment > 0) {
        token.text = span_head(start, comment);
        token.kind = TOKEN_COMMENT;
    } else if (is_word_byte(first) || (first == '.' && start.size > 1 && ascii_is_letter(start.data[1])) ||
               (tokens->in_data_line && (first == '$' || first == '%'))) {
        take_word(tokens, start, &token);
    } else if (starts_string(tokens, start)) {
        token.text = span_head(start, string_size(start));
        token.kind = TOKEN_STRING;
    }
    return token;
}

Token token_take(Tokens *tokens) {
    const Token token = tokens->quote ? take_from_literal(tokens) : take_from_code(tokens);
    if (token.text.size > 0) {
        tokens->previous = token.text.data[token.text.size - 1];
        tokens->rest = span_from(tokens->rest, span_through(tokens->rest, token.text).size);
    }
    return token;
}

Token token_take_code(Tokens *tokens) {
    Token token = token_take(tokens);
    while (token.kind == TOKEN_COMMENT) {
        token = token_take(tokens);
    }
    return token;
}

Token token_peek(Tokens tokens) {
    return token_take_code(&tokens);
}

int32_t token_type_bits(Token token) {
    /* The quoted ones are the type codes of Python's `array`. */
    static const char *const types[][14] = {
        {"char", "uint8_t", "int8_t", "byte", "bytes", "bytearray", "u8", "uchar", "uint8", "prog_uchar",
         "int8u", "'B'"},
        {"short", "uint16_t", "int16_t", "word", "u16", "uint16", "prog_uint16_t", "int16u", "'H'", "\"H\"",
         "dw", ".dw", ".word"},
        {"long", "uint32_t", "int32_t", "dword", "u32", "uint32", "int32u", "'L'", "\"L\""},
        {"uint64_t", "int64_t", "u64", "uint64", "'Q'"},
    };
    const bool may_be = token.kind == TOKEN_NAME || token.kind == TOKEN_STRING || token.kind == TOKEN_DATA;
    for (size_t i = 0; may_be && i < COUNT_OF(types); i++) {
        for (const char *const *type = types[i]; *type; type++) {
            if (span_equals_folded(token.text, *type)) {
                return 8 << i;
            }
        }
    }
    return 0;
}
