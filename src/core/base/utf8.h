/* Unicode characters to and from UTF-8. */
#pragma once

#include "core/base/span.h"

typedef uint32_t Codepoint;

enum { CODEPOINT_REPLACEMENT = 0xFFFD, UTF8_MAX_SIZE = 4 };

/* Consumes one character of a non-empty text. A byte that starts none reads as CODEPOINT_REPLACEMENT. */
Codepoint utf8_take(Span *rest);
/* Returns how many bytes it wrote. */
size_t utf8_encode(Codepoint character, char bytes[UTF8_MAX_SIZE]);

bool utf8_is_valid(Span text);
/* The longest start of `text` that fits in `size` bytes without splitting a character. */
Span utf8_head(Span text, size_t size);

/* C0 and C1 controls and DEL: what a terminal may obey instead of showing. */
static inline bool codepoint_is_control(Codepoint character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}
