/* A bitmap or a table of glyphs as new source. */
#pragma once

#include "core/formats/rotate/array/byte_array.h"
#include "core/rotate/figure.h"

typedef enum Language { LANGUAGE_C, LANGUAGE_MICROPYTHON, LANGUAGE_RUST, LANGUAGE_COUNT } Language;
extern const char *const LANGUAGE_NAMES[LANGUAGE_COUNT];

/* Gives each glyph of a table its comment. `label` may be NULL. */
typedef struct GlyphLabels {
    Span (*label)(const void *data, int32_t glyph);
    const void *data;
} GlyphLabels;

/* Whatever cannot stand in a name is replaced. The caller checks the buffer. */
void byte_array_write(const Figure *figure, Packing packing, Language language, const ArrayLabel *label,
                      GlyphLabels labels, Buffer *out);
void xbm_write(const BitGrid *grid, const ArrayLabel *label, Buffer *out);
