/* Rotate's figures to and from every format, for both programs. */
#pragma once

#include "core/formats/rotate/style.h"
#include "io/array_source.h"
#include "io/picture_file.h"

/* What the user said about the content. Zeroed, it says nothing. */
typedef struct FigureRequest {
    const char *array_name; /* or NULL for the first array that fits, else the largest */
    ArrayHint layout;
    bool names_format; /* so the content's is no guess */
    bool may_guess;    /* take the likeliest layout of an array, instead of failing */
    Rendering rendering;
} FigureRequest;

typedef struct FigureFile {
    Figure figure;
    FigureStyle style;
    Message notice;  /* what the user should know about how it was read; the id of either may be NULL */
    Message warning; /* the same about what was left out */

    PictureFile *picture; /* or NULL */
    Rendering rendering;

    ArraySource *source; /* or NULL */
    size_t array_index;  /* the one read */
    BitPlaces places;
} FigureFile;

/* Content in another mode's text format is read as rows of characters. */
bool figure_file_read(const Content *content, const FigureRequest *request, const Host *host,
                      FigureFile *file, Error *error);
void figure_file_free(FigureFile *file);

/* These two fill in the figure, and all that goes with it, from the picture or the array that `file` names.
 */
bool figure_file_render(FigureFile *file, Rendering rendering, const Host *host, Error *error);
bool figure_file_read_array(FigureFile *file, ArrayHint hint, bool may_guess, Error *error);

/* Only where there is a source. */
const ByteArray *figure_file_array(const FigureFile *file);
/* These two are empty where there is none. The labels borrow from `file`. */
ArrayLayouts figure_file_layouts(const FigureFile *file);
GlyphLabels figure_file_labels(const FigureFile *file);

/* `warning` is filled if the format loses something. */
bool figure_file_write(const Figure *figure, const FigureStyle *style, const Host *host, Buffer *out,
                       Message *warning, Error *error);
