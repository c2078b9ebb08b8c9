/* How a figure was written, so that it can be written the same way again. */
#pragma once

#include "core/formats/matrix.h"
#include "core/formats/rotate/array/array_write.h"
#include "core/formats/rotate/text.h"

typedef struct FigureStyle {
    Format format;
    CellSymbols symbols; /* of text; its `set` is also the exercise's fill character */
    MatrixLayout layout;
    Packing packing;
    ArrayLabel label;
    Language language; /* of a byte array */
    GlyphLabels glyph_labels;
} FigureStyle;

/* For a figure drawn from nothing. */
#define FIGURE_STYLE_DEFAULT ((FigureStyle){.format = FORMAT_TEXT, .symbols = CELL_SYMBOLS_DEFAULT})

enum { FIGURE_FORMAT_COUNT = 8 };
extern const Format FIGURE_FORMATS[FIGURE_FORMAT_COUNT];

bool format_is_figure(Format format);
/* Whether `format` can hold the figure with nothing lost. */
bool format_holds_figure(Format format, const Figure *figure);
