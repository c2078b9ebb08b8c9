/* Text as cells, for a bitmap or a table of glyphs. A full-width character takes a square of one em. */
#pragma once

#include "ui/text/fonts.h"

enum { LETTERING_MOST_CHARACTERS = 256, LETTERING_LONGEST_LINE = 64 };

/* Both have an em of `size` cells, and fail if no font has some character. */

/* One line, cropped to its ink and its squares. */
bool lettering_line(Fonts *fonts, Span text, int32_t size, bool bold, BitGrid *bits, Error *error);
/* A glyph for each character, one below the other: all as wide as the widest, and `size` high. */
bool lettering_table(Fonts *fonts, Span text, int32_t size, bool bold, BitGrid *bits, Error *error);
