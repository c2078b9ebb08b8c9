#include "core/formats/rotate/style.h"

/* Text comes before the exercise, with which it shares an extension. */
const Format FIGURE_FORMATS[FIGURE_FORMAT_COUNT] = {FORMAT_TEXT, FORMAT_MATRIX, FORMAT_NUMBERS,    FORMAT_PBM,
                                                    FORMAT_XBM,  FORMAT_PNG,    FORMAT_BYTE_ARRAY, FORMAT_FU};

bool format_is_figure(Format format) {
    bool found = false;
    for (size_t i = 0; i < FIGURE_FORMAT_COUNT; i++) {
        found = found || FIGURE_FORMATS[i] == format;
    }
    return found;
}

bool format_holds_figure(Format format, const Figure *figure) {
    switch (figure->kind) {
    case FIGURE_CHARACTERS: return format == FORMAT_TEXT;
    case FIGURE_INTEGERS: return format == FORMAT_MATRIX || format == FORMAT_NUMBERS;
    default: return format != FORMAT_FU || figure_width(figure) == figure_height(figure);
    }
}
