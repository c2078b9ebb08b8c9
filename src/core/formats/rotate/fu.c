#include "core/formats/rotate/fu.h"

#include "core/formats/rotate/text.h"

static bool parse_header(Span line, Character *fill, int64_t *side) {
    Span rest = span_trim(line);
    if (span_starts_with(line, "  ") && span_take_integer(&rest, side) && rest.size == 0) {
        *fill = ' ';
        return true;
    }
    rest = span_trim(line);
    *fill = character_take(&rest);
    return character_is_printable(*fill) && rest.size > 0 && ascii_is_blank(rest.data[0]) &&
           span_take_integer(&rest, side) && rest.size == 0;
}

/* As it stands, since the fill may be a space. */
static bool next_filled(LineScanner *lines, Span *line) {
    while (lines_next(lines, line)) {
        if (span_trim(*line).size > 0) {
            return true;
        }
    }
    return false;
}

Format fu_detect(Span text) {
    LineScanner lines = {.rest = text};
    Span line;
    Character fill = 0;
    int64_t side = 0;
    if (!next_filled(&lines, &line) || !parse_header(line, &fill, &side)) {
        return FORMAT_TEXT;
    }
    /* With no `@` to go by, two numbers are more likely the size of a mine field. */
    const bool found =
        lines_next_filled(&lines, &line) ? line.data[0] == '@' : fill > '9' || (fill < '0' && fill != ' ');
    return found ? FORMAT_FU : FORMAT_TEXT;
}

static bool read_row(Span line, int64_t number, int32_t y, BitGrid *grid, Error *error) {
    line = span_trim_right(line);
    for (size_t x = 0; x < line.size; x++) {
        if (line.data[x] != '@' && line.data[x] != ' ') {
            Span rest = span_from(line, x);
            return FAIL_AT(error, number, "found {0}; expected @ or a space",
                           argument_character(utf8_take(&rest)));
        }
        if (x == (size_t)grid->width) {
            return FAIL_AT(error, number, "the row is longer than the {0} {0|character|characters} announced",
                           grid->width);
        }
        bit_grid_set(grid, (int32_t)x, y, line.data[x] == '@');
    }
    return true;
}

static bool read_rows(LineScanner *lines, BitGrid *grid, Error *error) {
    Span line;
    for (int32_t y = 0; y < grid->height && lines_next(lines, &line); y++) {
        if (!read_row(line, lines->number, y, grid, error)) {
            return false;
        }
    }
    return !lines_next_filled(lines, &line) ||
           FAIL_AT(error, lines->number, "found more than the {0} {0|row|rows} announced", grid->height);
}

bool fu_read(Span text, Figure *figure, Character *fill, Error *error) {
    LineScanner lines = {.rest = text};
    Span line;
    Character found = 0;
    int64_t side = 0;
    if (!next_filled(&lines, &line)) {
        return FAIL_AT(error, 1, "the text is empty; expected a fill character and a size, such as \"# 9\"");
    }
    if (!parse_header(line, &found, &side) || side < 1) {
        return FAIL_AT(error, lines.number,
                       "found \"{0}\"; expected a fill character and a size, such as \"# 9\"",
                       utf8_head(span_trim(line), 40));
    }
    Figure read;
    if (!figure_create(&read, FIGURE_BITMAP, side, side, error)) {
        error->line = lines.number;
        return false;
    }
    if (!read_rows(&lines, &read.bits, error)) {
        figure_free(&read);
        return false;
    }
    *figure = read;
    *fill = found;
    return true;
}

void fu_write(const BitGrid *grid, Character fill, Buffer *out) {
    character_write(fill, out);
    buffer_printf(out, " %d\n", grid->width);
    text_bitmap_write(grid, CELL_SYMBOLS_DEFAULT, out);
}

bool fu_write_answer(const BitGrid *grid, Character fill, Buffer *out, Error *error) {
    BitGrid turned;
    if (!bit_grid_turn(grid, ORIENTATION_HALF, &turned, error)) {
        return false;
    }
    if (bit_grid_equals(grid, &turned)) {
        buffer_add_text(out, FU_UNCHANGED "\n");
    }
    text_bitmap_write(&turned, (CellSymbols){fill, ' '}, out);
    bit_grid_free(&turned);
    return buffer_check(out, error);
}
