/* Characters to glyphs: from Inter, else the built-in Chinese font, else whatever the system has. */
#pragma once

#include "core/grid/bit_grid.h"
#include "ui/draw/sprite_cache.h"

typedef struct Fonts Fonts;

/* Text is placed to a fraction of a pixel across, which keeps its spacing even at small sizes. */
enum { GLYPH_PHASES = 4 };

typedef struct GlyphRequest {
    Codepoint character;
    int32_t size; /* of the em, in pixels */
    bool bold;
    int32_t phase; /* below GLYPH_PHASES */
} GlyphRequest;

Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts);

/* Good until the next call. The pen stands on the baseline, and `advance` counts phases. */
const Sprite *fonts_glyph(Fonts *fonts, GlyphRequest request);

bool fonts_have_built_in(const Fonts *fonts, Codepoint character);

/* From now on `fonts_glyph_in_bits` looks in this font first; in none, if `path` is NULL. */
bool fonts_choose(Fonts *fonts, const char *path, int32_t face_index, Error *error);
/* With no shades, and `advance` in pixels. The caller frees its mask. Fails if no font has the character. */
bool fonts_glyph_in_bits(Fonts *fonts, GlyphRequest request, Sprite *sprite, Error *error);
