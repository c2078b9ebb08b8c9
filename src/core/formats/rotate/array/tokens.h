/* Just enough of the tokens of C, Python, Rust, Go and assembler to find the bitmaps in a source. */
#pragma once

#include "core/base/span.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_COMMENT, /* also a directive such as #ifdef, which changes no value */
    TOKEN_NAME,
    TOKEN_DECIMAL,
    TOKEN_BITS, /* hexadecimal, binary or one of `b'...'`: how pictures are written, and other numbers seldom
                 */
    TOKEN_STRING,
    TOKEN_BYTES_START, /* the quotes of `b'...'` */
    TOKEN_BYTES_END,
    TOKEN_DATA,  /* an assembler's DB or DW */
    TOKEN_OTHER, /* one mark, or a misspelt number */
} TokenKind;

/* The base of a byte that is written as a character, or as an escape such as \n. */
enum { BASE_CHARACTER = 256 };

typedef struct Token {
    TokenKind kind;
    Span text;
    bool starts_line;
    Span digits; /* the rest is for a number */
    int32_t base;
    uint64_t value;
} Token;

/* Start it as `Tokens tokens = {.rest = text}`. A copy looks ahead. */
typedef struct Tokens {
    Span rest;
    char previous;     /* the last byte taken */
    char quote;        /* that ends the bytes literal being read; or 0 */
    bool in_data_line; /* where `;` starts a comment, and 0F8H is a number */
} Tokens;

Token token_take(Tokens *tokens);
/* These two pass over comments. */
Token token_take_code(Tokens *tokens);
Token token_peek(Tokens tokens);

/* The width of a type such as `uint16_t`; 0 for any other word, and for `int`, whose width varies. */
int32_t token_type_bits(Token token);

static inline bool token_is_number(Token token) {
    return token.kind == TOKEN_DECIMAL || token.kind == TOKEN_BITS;
}

static inline bool token_is(Token token, char mark) {
    return token.kind == TOKEN_OTHER && token.text.size == 1 && token.text.data[0] == mark;
}

static inline bool token_opens(Token token) {
    return token_is(token, '{') || token_is(token, '[') || token_is(token, '(');
}

static inline bool token_closes(Token token) {
    return token_is(token, '}') || token_is(token, ']') || token_is(token, ')');
}

/* From the start of `first` to the end of `last`, which lie in one text. */
static inline Span span_through(Span first, Span last) {
    return (Span){first.data, (size_t)(last.data - first.data) + last.size};
}
