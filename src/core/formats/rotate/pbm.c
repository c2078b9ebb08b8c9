#include "core/formats/rotate/pbm.h"

#include "core/formats/source_text.h"
#include "core/grid/bit_row.h"

enum { PLAIN_LINE_LENGTH = 70 };

static Span skip_comment(Span rest) {
    while (rest.size > 0 && rest.data[0] != '\n' && rest.data[0] != '\r') {
        rest = span_from(rest, 1);
    }
    return rest;
}

static Span skip_filler(Span rest) {
    while (rest.size > 0 && (ascii_is_blank(rest.data[0]) || rest.data[0] == '\r' || rest.data[0] == '#')) {
        rest = rest.data[0] == '#' ? skip_comment(rest) : span_from(rest, 1);
    }
    return rest;
}

/* The digit after the P, or 0. */
static char take_kind(Span *rest) {
    const Span start = span_trim_left(*rest);
    if (start.size < 2 || ascii_lower(start.data[0]) != 'p' || start.data[1] < '1' || start.data[1] > '6') {
        return 0;
    }
    *rest = span_from(start, 2);
    return start.data[1];
}

static bool take_side(Span *rest, int64_t *side) {
    *rest = skip_filler(*rest);
    return span_take_integer(rest, side) && *side > 0;
}

Format pbm_detect(Span text) {
    if (!take_kind(&text)) {
        return FORMAT_TEXT;
    }
    Span rest = skip_filler(text);
    int64_t width = 0;
    return rest.size < text.size && span_take_integer(&rest, &width) ? FORMAT_PBM : FORMAT_TEXT;
}

/* Any text may follow the raster after a blank, but more cells mean that the size is wrong. */
static bool starts_more_cells(Span rest) {
    Span after = skip_filler(rest);
    Span word;
    return span_take_word(&after, &word) &&
           (word.data == rest.data || span_find_other(word, "01") == word.size);
}

static bool read_plain(Span text, Span rest, BitGrid *grid, Error *error) {
    const int64_t expected = (int64_t)grid->width * grid->height;
    int64_t count = 0;
    Cell cell = {0};
    for (; count < expected && skip_filler(rest).size > 0; rest = span_from(rest, 1), count++) {
        rest = skip_filler(rest);
        if (rest.data[0] != '0' && rest.data[0] != '1') {
            return FAIL_AT(error, source_line_of(text, rest), "found \"{0}\"; expected 0 or 1",
                           source_word(rest));
        }
        bit_grid_set(grid, cell.x, cell.y, rest.data[0] == '1');
        cell = cell.x + 1 < grid->width ? (Cell){cell.x + 1, cell.y} : (Cell){0, cell.y + 1};
    }
    if (count < expected) {
        return FAIL_AT(error, source_line_of(text, (Span){0}), "found {0:,} {0|cell|cells}; expected {1:,}",
                       count, expected);
    }
    return !starts_more_cells(rest) ||
           FAIL_AT(error, source_line_of(text, skip_filler(rest)),
                   "found more than the {0:,} {0|cell|cells} announced", expected);
}

/* One blank ends the header. Windows makes it two, which only the length can tell from a first byte of LF. */
static bool read_packed(Span rest, BitGrid *grid, Error *error) {
    const size_t row = bit_row_byte_count(grid->width);
    const size_t expected = row * (size_t)grid->height;
    rest = span_starts_with(rest, "#") ? skip_comment(rest) : rest;
    rest = span_from(rest, span_starts_with(rest, "\r\n") && rest.size == expected + 2 ? 2 : 1);
    if (rest.size < expected) {
        return FAIL(error, "found {0:,} {0|byte|bytes} after the header; expected {1:,}", rest.size,
                    expected);
    }
    for (int32_t y = 0; y < grid->height; y++) {
        bit_row_from_bytes(grid, y, (const uint8_t *)rest.data + row * (size_t)y, BIT_ORDER_HIGH_FIRST);
    }
    return true;
}

bool pbm_read(Span bytes, Figure *figure, Error *error) {
    Span rest = bytes;
    const char kind = take_kind(&rest);
    if (kind != '1' && kind != '4') {
        return kind ? FAIL(error, "this is a grey or colour Netpbm picture; expected a PBM bitmap or a PNG")
                    : FAIL_AT(error, 1, "a PBM bitmap starts with P1 or P4");
    }
    int64_t width = 0;
    int64_t height = 0;
    if (!take_side(&rest, &width) || !take_side(&rest, &height)) {
        return FAIL_AT(error, source_line_of(bytes, rest), "expected a width and a height, each 1 or more");
    }
    Figure read;
    if (!figure_create(&read, FIGURE_BITMAP, width, height, error)) {
        return false;
    }
    if (!(kind == '1' ? read_plain(bytes, rest, &read.bits, error) : read_packed(rest, &read.bits, error))) {
        figure_free(&read);
        return false;
    }
    *figure = read;
    return true;
}

void pbm_write(const BitGrid *grid, Buffer *out) {
    buffer_printf(out, "P4\n%d %d\n", grid->width, grid->height);
    const size_t row = bit_row_byte_count(grid->width);
    uint8_t *bytes = (uint8_t *)buffer_extend(out, row * (size_t)grid->height);
    for (int32_t y = 0; bytes && y < grid->height; y++) {
        bit_row_to_bytes(grid, y, bytes + row * (size_t)y, BIT_ORDER_HIGH_FIRST);
    }
}

void pbm_write_plain(const BitGrid *grid, Buffer *out) {
    buffer_printf(out, "P1\n%d %d\n", grid->width, grid->height);
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            buffer_add_byte(out, bit_grid_get(grid, x, y) ? '1' : '0');
            if ((x + 1) % PLAIN_LINE_LENGTH == 0 || x + 1 == grid->width) {
                buffer_add_byte(out, '\n');
            }
        }
    }
}
