/* A borrowed run of bytes, and scanning over it. Text is UTF-8 with LF line ends, and need not end in NUL. */
#pragma once

#include "core/base/numbers.h"

typedef struct Span {
    const char *data;
    size_t size;
} Span;

Span span_of(const char *text);
/* The first `count` bytes, and what follows them. A count past the end means the end. */
Span span_head(Span span, size_t count);
Span span_from(Span span, size_t count);

/* Blank means a space, a tab or a line end. */
Span span_trim(Span span);
Span span_trim_left(Span span);
Span span_trim_right(Span span);

bool span_equals(Span span, const char *text);
bool span_starts_with(Span span, const char *prefix);
/* The `_folded` forms ignore the case of ASCII letters. */
bool span_equals_folded(Span span, const char *text);
bool span_starts_with_folded(Span span, const char *prefix);
bool span_ends_with_folded(Span span, const char *suffix);
bool span_contains_folded(Span span, const char *text);

/* The offset of the first `byte`, or the span's size. */
size_t span_find(Span span, char byte);

/* A NUL-terminated copy for the caller to free, or NULL when memory runs out. */
char *span_copy(Span span);

/* The `span_take` family skips blanks, then consumes from the front. On false, `rest` is as it was. */
bool span_take(Span *rest, const char *literal);
bool span_take_word(Span *rest, Span *word);
/* Decimal, with an optional sign. A value too large saturates, so that a range check refuses it. */
bool span_take_integer(Span *rest, int64_t *value);

/* Reads a text line by line. Start it as `LineScanner lines = {.rest = text}`. */
typedef struct LineScanner {
    Span rest;
    int64_t number; /* of the line last returned, from 1 */
} LineScanner;

/* The next line as it stands, without its LF. */
bool lines_next(LineScanner *lines, Span *line);
/* The next line that is not blank, trimmed. */
bool lines_next_filled(LineScanner *lines, Span *line);

static inline bool ascii_is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static inline bool ascii_is_blank(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\n';
}

static inline char ascii_lower(char byte) {
    return (char)(byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte);
}

static inline bool ascii_is_letter(char byte) {
    return ascii_lower(byte) >= 'a' && ascii_lower(byte) <= 'z';
}
