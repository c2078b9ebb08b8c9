/* What one cell of a text holds: a Unicode character, with up to two marks that combine with it. */
#pragma once

#include "core/base/buffer.h"

/* 21 bits for each code point, the first lowest, so a plain character is its own code point. */
typedef int64_t Character;

enum { CHARACTER_TEXT_SIZE = 3 * UTF8_MAX_SIZE + 1 };

/* Consumes one from a non-empty text. A tab reads as a space. */
Character character_take(Span *rest);
/* True for what `character_take` can give, controls apart. */
bool character_is_printable(Character character);
/* Writes it as UTF-8 with a final NUL, and returns it as a span. */
Span character_text(Character character, char text[CHARACTER_TEXT_SIZE]);
void character_write(Character character, Buffer *out);

/* Without its marks. */
Codepoint character_base(Character character);
