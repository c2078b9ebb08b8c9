/* Bracketed matrices of integers, such as [[0,1],[1,1]].
 *
 * People bring them from judges and from source code, so the reader passes over a label or a declaration
 * before the matrix, quotes and punctuation after it, and comments inside. Braces serve as brackets, and
 * spaces as commas. `[]` is a grid of 0 by 0, and `[[]]` one row of no cells. */
#pragma once

#include "core/formats/format.h"
#include "core/grid/value_grid.h"

/* FORMAT_MATRIX or FORMAT_TEXT. */
Format matrix_detect(Span text);
/* True unless a value other than 0 and 1 comes before the end, or before the first mistake. */
bool matrix_is_binary(Span text);

/* Both refuse a side longer than `side_limit` before allocating. To the first, any value but 0 and 1 is an
 * error. */
bool matrix_read_bits(Span text, int32_t side_limit, BitGrid *grid, MatrixLayout *layout, Error *error);
bool matrix_read_values(Span text, int32_t side_limit, ValueGrid *grid, MatrixLayout *layout, Error *error);

/* Square brackets, no spaces, and a final line end. The caller checks the buffer. */
void matrix_write_bits(const BitGrid *grid, MatrixLayout layout, Buffer *out);
void matrix_write_values(const ValueGrid *grid, MatrixLayout layout, Buffer *out);
