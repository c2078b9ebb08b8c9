/* Rotate's figures to and from every format, for both programs. */
#pragma once

#include "core/formats/rotate/array_layouts.h"
#include "core/formats/rotate/style.h"
#include "io/content.h"

/* What the user said about the content. Zeroed, it says nothing. */
typedef struct FigureRequest {
    const char *array_name; /* or NULL for the first array that fits, else the largest */
    size_t array_number;    /* the same by its place, from 1 */
    ArrayHint layout;
    bool names_format; /* so the content's is no guess */
    bool may_guess;    /* take the likeliest layout of an array, instead of failing */
    int32_t threshold; /* for a PNG */
} FigureRequest;

typedef struct FigureFile {
    Figure figure;
    FigureStyle style;
    Message notice;     /* what the user should know about how it was read; its id may be NULL */
    int32_t threshold;  /* the one used on a picture with shades; else 0 */
    ByteArrays arrays;  /* all those in C source */
    size_t array_index; /* the one read */
    ArrayLayout array_layout;
} FigureFile;

/* Content in another mode's text format is read as rows of characters. */
bool figure_file_read(const Content *content, const FigureRequest *request, const Host *host,
                      FigureFile *file, Error *error);
void figure_file_free(FigureFile *file);

/* `warning` is filled if the format loses something. */
bool figure_file_write(const Figure *figure, const FigureStyle *style, const Host *host, Buffer *out,
                       Message *warning, Error *error);
