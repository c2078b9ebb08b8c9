/* The cells of a matrix as a reader meets them, whatever stands between them.
 *
 * A text is walked twice: to check and measure it, then to fill whichever grid is set. Errors have no line,
 * which is the reader's to add. */
#pragma once

#include "core/grid/value_grid.h"

typedef struct MatrixCells {
    int32_t side_limit;
    bool only_bits;
    BitGrid *bits;
    ValueGrid *values;

    int32_t width;
    int32_t height;
    int32_t row_count; /* of the cells so far in the present row */
    bool met_other_value;
} MatrixCells;

/* Whether `text` starts with a number or a truth value, perhaps in quotes. */
bool matrix_starts_cell(Span text);

/* `word` is all of one cell: a whole number, also as `1.0` or `1e+00`, or a truth value; perhaps in quotes.
 */
bool matrix_cells_add(MatrixCells *cells, Span word, Error *error);
bool matrix_cells_end_row(MatrixCells *cells, Error *error);
