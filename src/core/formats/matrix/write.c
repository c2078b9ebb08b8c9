#include "core/formats/matrix.h"

#include <string.h>

typedef struct Punctuation {
    const char *opening;
    const char *between_cells;
    const char *between_rows;
    const char *closing;
} Punctuation;

static const Punctuation PUNCTUATION[] = {
    [MATRIX_ONE_LINE] = {"[[", ",", "],[", "]]\n"},  [MATRIX_ROW_PER_LINE] = {"[\n[", ",", "],\n[", "]\n]\n"},
    [MATRIX_SPACES] = {"", " ", "\n", "\n"},         [MATRIX_ALIGNED] = {"", " ", "\n", "\n"},
    [MATRIX_COMMAS] = {"", ",", "\n", "\n"},         [MATRIX_SPACED_COMMAS] = {"", ", ", "\n", "\n"},
    [MATRIX_SEMICOLONS] = {"", ";", "\n", "\n"},     [MATRIX_TABS] = {"", "\t", "\n", "\n"},
    [MATRIX_BARS] = {"| ", " | ", " |\n| ", " |\n"}, [MATRIX_LISTS] = {"[", ", ", "]\n[", "]\n"},
    [MATRIX_MATLAB] = {"[", " ", "; ", "]\n"},       [MATRIX_DIGITS] = {"", "", "\n", "\n"},
};

MatrixLayout matrix_layout_for(Format format, MatrixLayout layout) {
    if (matrix_layout_format(layout) == format) {
        return layout;
    }
    return format == FORMAT_NUMBERS ? MATRIX_SPACES : MATRIX_ROW_PER_LINE;
}

static void start_row(const Punctuation *marks, int32_t y, Buffer *out) {
    buffer_add_text(out, y == 0 ? marks->opening : marks->between_rows);
}

static void end_rows(const Punctuation *marks, int32_t height, Buffer *out) {
    buffer_add_text(out, height == 0 ? "[]\n" : marks->closing);
}

static void write_bit_row(const BitGrid *grid, int32_t y, const char *gap, Buffer *out) {
    const size_t gap_size = strlen(gap);
    char *text = grid->width > 0 ? buffer_extend(out, (size_t)grid->width * (gap_size + 1) - gap_size) : NULL;
    for (int32_t x = 0; text && x < grid->width; x++) {
        for (size_t i = 0; x > 0 && i < gap_size; i++) {
            *text++ = gap[i];
        }
        *text++ = (char)('0' + bit_grid_get(grid, x, y));
    }
}

void matrix_write_bits(const BitGrid *grid, MatrixLayout layout, Buffer *out) {
    const Punctuation *marks = &PUNCTUATION[layout];
    for (int32_t y = 0; y < grid->height; y++) {
        start_row(marks, y, out);
        write_bit_row(grid, y, marks->between_cells, out);
    }
    end_rows(marks, grid->height, out);
}

static size_t length_of(int64_t value) {
    size_t length = value <= 0;
    for (; value != 0; value /= 10) {
        length++;
    }
    return length;
}

static size_t longest_of(const ValueGrid *grid) {
    size_t longest = 0;
    for (size_t i = 0; i < (size_t)grid->width * (size_t)grid->height; i++) {
        longest = MAX(longest, length_of(grid->values[i]));
    }
    return longest;
}

void matrix_write_values(const ValueGrid *grid, MatrixLayout layout, Buffer *out) {
    const Punctuation *marks = &PUNCTUATION[layout == MATRIX_DIGITS ? MATRIX_SPACES : layout];
    const size_t column = layout == MATRIX_ALIGNED ? longest_of(grid) : 0;
    for (int32_t y = 0; y < grid->height; y++) {
        start_row(marks, y, out);
        for (int32_t x = 0; x < grid->width; x++) {
            const int64_t value = value_grid_row(grid, y)[x];
            buffer_add_text(out, x > 0 ? marks->between_cells : "");
            if (column > 0) {
                buffer_add_repeated(out, ' ', column - length_of(value));
            }
            buffer_add_integer(out, value);
        }
    }
    end_rows(marks, grid->height, out);
}
