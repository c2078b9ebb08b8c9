/* Bitmaps as C source: the byte arrays of a sketch, and XBM, which is one with a fixed packing.
 *
 * The reader takes a whole sketch, one declaration, or bare bytes. It passes over code and over lists that
 * are no pictures, and it flattens nested braces. */
#pragma once

#include "core/formats/format.h"
#include "core/formats/rotate/array_hints.h"
#include "core/rotate/figure.h"

enum { ARRAY_NAME_SIZE = 128 };

/* What is kept of an array's declaration when it is written back. */
typedef struct ArrayLabel {
    char name[ARRAY_NAME_SIZE]; /* may be empty */
    bool progmem;               /* an Arduino keeps it in flash, and reads it from there */
} ArrayLabel;

typedef struct ByteArray {
    ArrayLabel label;
    int64_t line;
    Buffer bytes; /* never empty */
    ArrayHint hint;
} ByteArray;

typedef struct ByteArrays {
    ByteArray *items;
    size_t count;
    size_t capacity;
} ByteArrays;

/* FORMAT_XBM or FORMAT_BYTE_ARRAY; FORMAT_PAGE for prose or a program whose lists are no pictures; or
 * FORMAT_TEXT. Nested lists of decimals are left to the matrix. */
Format byte_array_detect(Span text);

/* Finds at least one. */
bool byte_arrays_read(Span text, ByteArrays *arrays, Error *error);
void byte_arrays_free(ByteArrays *arrays);

/* Fails, with both counts, unless the bytes are exactly what `layout` needs. */
bool byte_array_check(const ByteArray *array, ArrayLayout layout, Error *error);
bool byte_array_unpack(const ByteArray *array, ArrayLayout layout, Figure *figure, Error *error);

/* Whatever cannot stand in a C name is replaced. The caller checks the buffer. */
void byte_array_write(const BitGrid *grid, Packing packing, const ArrayLabel *label, Buffer *out);
void xbm_write(const BitGrid *grid, const ArrayLabel *label, Buffer *out);
