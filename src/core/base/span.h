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
static inline Span span_from(Span span, size_t count) {
    count = MIN(count, span.size);
    return count == 0 ? span : (Span){span.data + count, span.size - count};
}

/* Blank means a space, a tab or a line end. */
Span span_trim(Span span);
Span span_trim_left(Span span);
Span span_trim_right(Span span);

bool span_equals(Span span, const char *text);
bool span_starts_with(Span span, const char *prefix);
/* The `_folded` (case-folded) forms ignore the case of ASCII letters. */
bool span_equals_folded(Span span, const char *text);
bool span_starts_with_folded(Span span, const char *prefix);
bool span_ends_with_folded(Span span, const char *suffix);
bool span_contains_folded(Span span, const char *text);
bool spans_equal_folded(Span left, Span right);
/* Cuts `suffix` off, in any case, if the span ends with it. */
bool span_drop_suffix(Span *span, const char *suffix);

/* The offset of the first `byte`, or the span's size. */
size_t span_find(Span span, char byte);
size_t span_count(Span span, char byte);
/* As `strspn` and `strcspn`: the offset of the first byte that is not in `set`, or is; or the span's size. */
size_t span_find_other(Span span, const char *set);
size_t span_find_any(Span span, const char *set);

/* The span holds one integer from `least` to `most`, and nothing else but blanks. */
bool span_to_integer(Span span, int64_t least, int64_t most, int64_t *value);

/* A NUL-terminated copy for the caller to free, or NULL when memory runs out. */
char *span_copy(Span span);

/* The `span_take` family skips blanks, then consumes from the front. On false, `rest` is as it was. */
bool span_take(Span *rest, const char *literal);
bool span_take_folded(Span *rest, const char *literal);
/* The sign between the sides of a size, as in `16x32` or `16 × 32`. */
bool span_take_times(Span *rest);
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

/* What `ascii_digit_value` gives for a byte that is a digit in no base. */
enum { ASCII_NO_DIGIT = 36 };

/* 0 to 9 for the digits, and 10 to 35 for the letters in either case. */
static inline int32_t ascii_digit_value(char byte) {
    return ascii_is_digit(byte)    ? byte - '0'
           : ascii_is_letter(byte) ? ascii_lower(byte) - 'a' + 10
                                   : ASCII_NO_DIGIT;
}

/* The reverse, in lower case. */
static inline char ascii_digit(int32_t value) {
    return (char)(value < 10 ? '0' + value : 'a' + value - 10);
}
