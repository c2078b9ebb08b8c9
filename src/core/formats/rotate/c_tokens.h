/* Just enough of C's tokens to find the byte arrays in a sketch. */
#pragma once

#include "core/base/span.h"

typedef enum TokenKind {
    TOKEN_END,
    TOKEN_COMMENT,
    TOKEN_NAME,
    TOKEN_DECIMAL,
    TOKEN_BITS,  /* hexadecimal, 0b or Arduino's B: how pictures are written, and other numbers seldom */
    TOKEN_OTHER, /* one mark, a quoted string, or a misspelt number */
} TokenKind;

typedef struct Token {
    TokenKind kind;
    Span text;
    int64_t value; /* of a number; it saturates at INT32_MAX */
} Token;

Token token_take(Span *rest);
/* The same, passing over comments. */
Token token_take_code(Span *rest);

bool token_is_byte_type(Span name);

static inline bool token_is_number(Token token) {
    return token.kind == TOKEN_DECIMAL || token.kind == TOKEN_BITS;
}

static inline bool token_is(Token token, char mark) {
    return token.text.size == 1 && token.text.data[0] == mark;
}
