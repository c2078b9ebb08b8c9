/* Rows of characters. Short rows are filled with spaces.
 *
 * A text of one character on a plain background, such as `@` on spaces or `#` on dots, is a bitmap.
 *
 * Spaces at the ends of rows are cells when all rows are equally long, as they are in what Gridplay writes.
 * In a drawing of one character on spaces they always are, and so are empty rows before and after it. In a
 * bitmap on another background they never are. */
#pragma once

#include "core/rotate/character.h"
#include "core/rotate/figure.h"

/* The characters that spell a bitmap's cells. */
typedef struct CellSymbols {
    Character set;
    Character clear;
} CellSymbols;

#define CELL_SYMBOLS_DEFAULT ((CellSymbols){'@', ' '})

/* Fills `symbols` only for a bitmap. */
bool text_figure_read(Span text, const Host *host, Figure *figure, CellSymbols *symbols, Error *error);
/* Fails on an integer that is not one digit. The caller checks the buffer. */
bool text_figure_write(const Figure *figure, CellSymbols symbols, Buffer *out, Error *error);

void text_bitmap_write(const BitGrid *grid, CellSymbols symbols, Buffer *out);
