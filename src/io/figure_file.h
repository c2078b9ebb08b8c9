/* Rotate's figures to and from every format, for both programs. */
#pragma once

#include "core/formats/rotate/readings.h"
#include "core/formats/rotate/style.h"
#include "io/content.h"

/* What the user said about the content. Zeroed, it says nothing. */
typedef struct FigureRequest {
    const char *array_name; /* or NULL for the first array that fits, else the largest */
    size_t array_number;    /* the same by its place, from 1 */
    ArrayHint reading;
    bool may_guess;    /* take the likeliest reading of an array, instead of failing */
    int32_t threshold; /* for a PNG */
} FigureRequest;

typedef struct FigureFile {
    Figure figure;
    FigureStyle style;
    Message notice;    /* what the user should know about how it was read; its id may be NULL */
    bool thresholded;  /* it came from a picture with shades */
    ByteArrays arrays; /* all those in C source */
    size_t array_index;
} FigureFile;

/* Content in another mode's text format is read as rows of characters. */
bool figure_file_read(const Content *content, const FigureRequest *request, const Host *host,
                      FigureFile *file, Error *error);
void figure_file_free(FigureFile *file);

/* `warning` is filled if the format loses something. */
bool figure_file_write(const Figure *figure, const FigureStyle *style, const Host *host, Buffer *out,
                       Message *warning, Error *error);
