/* What the writers of the pattern formats share. */
#pragma once

#include "core/formats/life/pattern.h"

typedef struct PatternWriter {
    PatternContext *context;
    const Pattern *pattern;
    Format format;
    Box box; /* around the live cells; empty at the origin if there are none */
    Buffer *out;
} PatternWriter;

bool rle_write(const PatternWriter *writer, Error *error);
bool cells_write(const PatternWriter *writer, Error *error);
bool life105_write(const PatternWriter *writer, Error *error);
bool life106_write(const PatternWriter *writer, Error *error);
bool life_matrix_write(const PatternWriter *writer, Error *error);
bool macrocell_write(const PatternWriter *writer, Error *error);

/* Fails unless `count` more items of `size` bytes keep the text within its limit. */
bool writer_has_room(const PatternWriter *writer, Uint128 count, size_t size, Error *error);

/* Writes the name, the author and each comment on a line that starts with its prefix. */
void writer_add_notes(const PatternWriter *writer, const char *name, const char *author, const char *comment);
/* A line for each row of the box. With `padded`, rows keep their dead cells to the end. */
bool writer_add_rows(const PatternWriter *writer, Box box, char alive, bool padded, Error *error);
