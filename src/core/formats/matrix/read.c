#include "core/formats/matrix.h"
#include "core/formats/matrix/brackets.h"
#include "core/formats/matrix/rows.h"

Format matrix_detect(Span text) {
    return matrix_brackets_detect(text)     ? FORMAT_MATRIX
           : matrix_rows_detect(text)       ? FORMAT_NUMBERS
           : matrix_brackets_resemble(text) ? FORMAT_MATRIX
                                            : FORMAT_TEXT;
}

/* A column of numbers is never detected, but is read when the user says that it is a matrix. */
static bool walk(Span text, MatrixCells *cells, MatrixLayout *layout, Error *error) {
    const Format format = matrix_detect(text);
    const bool in_rows =
        format == FORMAT_NUMBERS || (format == FORMAT_TEXT && matrix_starts_cell(span_trim_left(text)));
    cells->height = 0;
    return (in_rows ? matrix_rows_walk : matrix_brackets_walk)(text, cells, layout, error);
}

bool matrix_is_binary(Span text) {
    MatrixCells cells = {.side_limit = INT32_MAX, .only_bits = true};
    MatrixLayout layout;
    Error ignored;
    return walk(text, &cells, &layout, &ignored) || !cells.met_other_value;
}

bool matrix_read_bits(Span text, int32_t side_limit, BitGrid *grid, MatrixLayout *layout, Error *error) {
    MatrixCells cells = {.side_limit = side_limit, .only_bits = true};
    if (!walk(text, &cells, layout, error) || !bit_grid_create(grid, cells.width, cells.height, error)) {
        return false;
    }
    cells.bits = grid;
    return walk(text, &cells, layout, error);
}

bool matrix_read_values(Span text, int32_t side_limit, ValueGrid *grid, MatrixLayout *layout, Error *error) {
    MatrixCells cells = {.side_limit = side_limit};
    if (!walk(text, &cells, layout, error) || !value_grid_create(grid, cells.width, cells.height, error)) {
        return false;
    }
    cells.values = grid;
    return walk(text, &cells, layout, error);
}

Message matrix_notice(Span text, MatrixLayout layout) {
    return matrix_layout_format(layout) == FORMAT_NUMBERS ? matrix_rows_notice(text)
                                                          : matrix_brackets_notice(text);
}
