#include "core/formats/mines/fields.h"

#include "core/grid/neighbours.h"

enum { MINE = '*', CLEAR = '.', GROUP = 8 };
#define EACH_BYTE UINT64_C(0x0101010101010101)

static bool parse_sizes(Span line, int64_t *rows, int64_t *columns) {
    return span_take_integer(&line, rows) && line.size > 0 && ascii_is_blank(line.data[0]) &&
           span_take_integer(&line, columns) && line.size == 0;
}

bool mine_fields_detect(Span text) {
    LineScanner lines = {.rest = text};
    Span line;
    int64_t rows = 0;
    int64_t columns = 0;
    if (!lines_next_filled(&lines, &line) || !parse_sizes(line, &rows, &columns) ||
        !lines_next_filled(&lines, &line)) {
        return false;
    }
    /* A figure or a matrix may start with two numbers as well. */
    return span_find_any(line, "*.") < line.size &&
           span_find_any(line, "0123456789") > span_find_any(line, "*.");
}

/* Eight characters to eight bits, if all of them are cells. The two kinds differ in bit 2 alone. */
static inline bool pack_group(const char *text, uint64_t *bits) {
    uint64_t bytes = 0;
#pragma GCC unroll 8
    for (int i = 0; i < GROUP; i++) {
        bytes |= (uint64_t)(uint8_t)text[i] << 8 * i;
    }
    *bits = (~bytes >> 2 & EACH_BYTE) * UINT64_C(0x0102040810204080) >> 56;
    return (bytes | (MINE ^ CLEAR) * EACH_BYTE) == CLEAR * EACH_BYTE;
}

static bool read_row(Span line, int64_t number, BitGrid *layout, int32_t y, Error *error) {
    uint64_t *row = bit_grid_row(layout, y);
    const size_t width = (size_t)layout->width;
    size_t cells = 0;
    for (uint64_t bits; cells + GROUP <= MIN(width, line.size) && pack_group(line.data + cells, &bits);) {
        row[cells / 64] |= bits << cells % 64;
        cells += GROUP;
    }
    for (size_t i = cells; i < line.size; i++) {
        const char byte = line.data[i];
        if (byte == MINE || byte == CLEAR) {
            if (cells < width) {
                row[cells / 64] |= (uint64_t)(byte == MINE) << cells % 64;
            }
            cells++;
        } else if (!ascii_is_blank(byte)) {
            Span rest = span_from(line, i);
            return FAIL_AT(error, number, "found {0} in a mine field; expected * or .",
                           argument_character(utf8_take(&rest)));
        }
    }
    return cells == width ||
           FAIL_AT(error, number, "found a row of {0} {0|cell|cells}; expected {1}", cells, width);
}

bool mine_field_read_rows(LineScanner *lines, BitGrid *layout, Error *error) {
    for (int32_t y = 0; y < layout->height; y++) {
        Span line;
        int64_t rows = 0;
        int64_t columns = 0;
        const bool ended = !lines_next_filled(lines, &line);
        if (ended || parse_sizes(line, &rows, &columns)) {
            return FAIL_AT(error, lines->number + ended,
                           "the field ends after {0} {0|row|rows}; expected {1}", y, layout->height);
        }
        if (!read_row(line, lines->number, layout, y, error)) {
            return false;
        }
    }
    return true;
}

static bool read_sizes(Span line, int64_t number, int64_t *rows, int64_t *columns, Error *error) {
    if (line.data[0] == MINE || line.data[0] == CLEAR) {
        return FAIL_AT(error, number, "found a row of cells; expected a field's size first, as ROWS COLUMNS");
    }
    if (!parse_sizes(line, rows, columns)) {
        return FAIL_AT(error, number, "found \"{0}\"; expected a field's size, as ROWS COLUMNS", line);
    }
    const bool last = *rows == 0 && *columns == 0;
    if (!last && (MIN(*rows, *columns) < 1 || MAX(*rows, *columns) > MINE_FIELD_MAX_SIDE)) {
        return FAIL_AT(error, number,
                       "found the size \"{0}\"; each side must be from 1 to the limit of {1:,}", line,
                       MINE_FIELD_MAX_SIDE);
    }
    return true;
}

bool mine_fields_next(LineScanner *lines, BitGrid *layout, Error *error) {
    Span line;
    int64_t rows = 0;
    int64_t columns = 0;
    if (lines_next_filled(lines, &line) && !read_sizes(line, lines->number, &rows, &columns, error)) {
        return false;
    }
    BitGrid read = {0};
    if (rows == 0) {
        lines->rest = span_from(lines->rest, lines->rest.size);
    } else if (!bit_grid_create(&read, (int32_t)columns, (int32_t)rows, error) ||
               !mine_field_read_rows(lines, &read, error)) {
        bit_grid_free(&read);
        return false;
    }
    *layout = read;
    return true;
}

/* Turns the characters of row `y` that stand for mines into stars, and ends the line. */
static void finish_row(const BitGrid *layout, int32_t y, char text[]) {
    const uint64_t *row = bit_grid_row(layout, y);
    for (size_t word = 0; word < layout->stride; word++) {
        for (uint64_t bits = row[word]; bits != 0; bits &= bits - 1) {
            text[word * 64 + (size_t)__builtin_ctzll(bits)] = MINE;
        }
    }
    text[layout->width] = '\n';
}

void mine_field_write_rows(const BitGrid *layout, Buffer *out) {
    const size_t size = (size_t)layout->width + 1;
    for (int32_t y = 0; y < layout->height; y++) {
        buffer_add_repeated(out, CLEAR, size);
        if (!out->failed) {
            finish_row(layout, y, out->data + out->size - size);
        }
    }
}

void mine_field_write(const BitGrid *layout, Buffer *out) {
    buffer_printf(out, "%d %d\n", layout->height, layout->width);
    mine_field_write_rows(layout, out);
}

void mine_fields_write_end(Buffer *out) {
    buffer_add_text(out, "0 0\n");
}

void mine_field_write_answer(const BitGrid *layout, int64_t number, Buffer *out) {
    buffer_add_text(out, number > 1 ? "\nField #" : "Field #");
    buffer_add_integer(out, number);
    buffer_add_text(out, ":\n");
    const size_t width = (size_t)layout->width;
    char *text = buffer_extend(out, (width + 1) * (size_t)layout->height);
    for (int32_t y = 0; text && y < layout->height; y++, text += width + 1) {
        neighbours_count_row(layout, y, (uint8_t *)text);
        for (size_t x = 0; x < width; x++) {
            text[x] |= '0';
        }
        finish_row(layout, y, text);
    }
}

bool mine_fields_answer(Span text, size_t index, const BitGrid *edited, const Host *host, Buffer *out,
                        Error *error) {
    LineScanner lines = {.rest = text};
    for (int64_t number = 1;; number++) {
        BitGrid layout;
        if (!mine_fields_next(&lines, &layout, error)) {
            return false;
        }
        if (layout.width == 0) {
            return buffer_check(out, error);
        }
        mine_field_write_answer(edited && (size_t)number == index + 1 ? edited : &layout, number, out);
        bit_grid_free(&layout);
        if (number % 256 == 0 &&
            !host_continue(host, 1 - (double)lines.rest.size / (double)text.size, error)) {
            return false;
        }
    }
}
