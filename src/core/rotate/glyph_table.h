/* A table of glyphs is a bitmap that holds them one below the other, and has a `glyph_count`.
 *
 * Each function here also takes a plain figure, as a table of one. */
#pragma once

#include "core/rotate/reshape.h"

enum { GLYPH_COUNT_LIMIT = 65536 };

/* All blank. Refuses more cells than the largest bitmap has. */
bool glyph_table_create(Figure *table, Cell size, int32_t count, Error *error);
/* Of one glyph. */
Cell glyph_table_size(const Figure *table);

/* Where a capital letter stands in a table of that many glyphs, if it is ASCII from NUL or from the space; or
 * -1. */
int32_t glyph_table_ascii_place(int32_t count, char capital);

/* A glyph to stand for all: an F in ASCII, or else the first that is not blank. */
int32_t glyph_table_sample(const Figure *table);

/* A glyph of a bitmap that borrows its cells, and so is not freed. */
Figure glyph_table_at(const Figure *table, int32_t index);
void glyph_table_put(Figure *table, int32_t index, const Figure *glyph);

/* Reshapes each glyph by itself. Cropping keeps whatever any glyph covers. */
bool glyph_table_reshape(const Figure *source, Reshape reshape, Figure *result, Error *error);
bool glyph_table_reshape_in_place(Figure *table, Reshape reshape, Error *error);
/* What all the glyphs have. */
bool glyph_table_symmetry(const Figure *table, const Host *host, Symmetry *symmetry, Error *error);
