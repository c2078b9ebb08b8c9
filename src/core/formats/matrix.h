/* Matrices of integers: in nested brackets (matrix/brackets.h), or as rows of numbers (matrix/rows.h). */
#pragma once

#include "core/formats/format.h"
#include "core/grid/value_grid.h"

/* FORMAT_MATRIX, FORMAT_NUMBERS or FORMAT_TEXT. */
Format matrix_detect(Span text);
/* True unless a value other than 0 and 1 comes before the end, or before the first mistake. */
bool matrix_is_binary(Span text);

/* Both read either format, and refuse a side longer than `side_limit` before allocating. To the first, any
 * value but 0 and 1 is an error. */
bool matrix_read_bits(Span text, int32_t side_limit, BitGrid *grid, MatrixLayout *layout, Error *error);
bool matrix_read_values(Span text, int32_t side_limit, ValueGrid *grid, MatrixLayout *layout, Error *error);

/* For a text that was read with that layout: what was left out, or may be meant otherwise. Its id may be
 * NULL. */
Message matrix_notice(Span text, MatrixLayout layout);

/* `layout` if it is one of the format's, else the plainest that is. */
MatrixLayout matrix_layout_for(Format format, MatrixLayout layout);

/* With a final line end. The caller checks the buffer. */
void matrix_write_bits(const BitGrid *grid, MatrixLayout layout, Buffer *out);
void matrix_write_values(const ValueGrid *grid, MatrixLayout layout, Buffer *out);

/* For a stored format's table of names, which spells the first two layouts its own way. */
#define MATRIX_ROWS_LAYOUT_NAMES \
    "spaces", "aligned", "commas", "spaced-commas", "semicolons", "tabs", "bars", "lists", "matlab", "digits"
