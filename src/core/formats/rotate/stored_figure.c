#include "core/formats/rotate/stored_figure.h"

#include "core/formats/entry.h"
#include "core/grid/bit_row.h"

#include <inttypes.h>
#include <string.h>

#define TITLE "gridplay figure"
enum { VERSION = 1 };

static const char *const KIND_NAMES[] = {"bitmap", "characters", "integers"};
static const char *const LAYOUT_NAMES[] = {"one-line", "row-per-line", MATRIX_ROWS_LAYOUT_NAMES};
static const char *const PLACE_NAMES[] = {"ram", "progmem"};

static bool read_character(Entry *entry, Character *character, Error *error) {
    return entry_number(entry, 1, INT64_MAX, character, error) &&
           (character_is_printable(*character) ||
            FAIL_AT(error, entry->line, "the stored figure is damaged"));
}

static bool read_format(LineScanner *lines, FigureStyle *style, Error *error) {
    Entry entry;
    size_t layout = 0;
    const bool done = entry_line(lines, "format", &entry, error) &&
                      entry_format(&entry, FIGURE_FORMATS, FIGURE_FORMAT_COUNT, &style->format, error) &&
                      entry_choice(&entry, LAYOUT_NAMES, COUNT_OF(LAYOUT_NAMES), &layout, error) &&
                      entry_end(&entry, error);
    style->layout = (MatrixLayout)layout;
    return done;
}

static bool read_symbols(LineScanner *lines, FigureStyle *style, Error *error) {
    Entry entry;
    return entry_line(lines, "spelling", &entry, error) &&
           read_character(&entry, &style->symbols.set, error) &&
           read_character(&entry, &style->symbols.clear, error) && entry_end(&entry, error);
}

static bool read_array(LineScanner *lines, FigureStyle *style, Error *error) {
    Entry entry;
    size_t packing = 0;
    size_t place = 0;
    if (!entry_line(lines, "array", &entry, error) ||
        !entry_choice(&entry, PACKING_NAMES, PACKING_COUNT, &packing, error) ||
        !entry_choice(&entry, PLACE_NAMES, COUNT_OF(PLACE_NAMES), &place, error)) {
        return false;
    }
    const Span name = utf8_head(entry_word(&entry), sizeof style->label.name - 1);
    memcpy(style->label.name, name.data, name.size);
    style->packing = (Packing)packing;
    style->label.progmem = place == 1;
    return entry_end(&entry, error);
}

static bool read_turns(LineScanner *lines, TurnLog *turns, Error *error) {
    Entry entry;
    bool done = entry_line(lines, "turns", &entry, error);
    while (done && entry_has_more(&entry)) {
        size_t move = ORIENTATION_NONE;
        done = entry_choice(&entry, TURN_NAMES, ORIENTATION_COUNT, &move, error);
        turn_log_add(turns, (Orientation)move);
    }
    return done;
}

static bool read_bit_row(Span row, int32_t y, BitGrid *grid) {
    uint8_t bytes[FIGURE_BITMAP_LIMIT / 8];
    const size_t count = bit_row_byte_count(grid->width);
    if (row.size != 2 * count) {
        return false;
    }
    for (size_t i = 0; i < row.size; i++) {
        const int32_t digit = ascii_digit_value(row.data[i]);
        if (digit >= 16) {
            return false;
        }
        bytes[i / 2] = (uint8_t)((i % 2 ? bytes[i / 2] << 4 : 0) | digit);
    }
    bit_row_from_bytes(grid, y, bytes, BIT_ORDER_HIGH_FIRST);
    return true;
}

static bool read_value_row(Span row, int32_t y, Figure *figure) {
    for (int32_t x = 0; x < figure->values.width; x++) {
        Span word;
        int64_t value = INT64_MIN; /* the one number that `span_take_integer` cannot give */
        const bool read =
            span_take_word(&row, &word) && (span_equals(word, "-9223372036854775808") ||
                                            span_to_integer(word, INT64_MIN, INT64_MAX, &value));
        if (!read || (figure->kind == FIGURE_CHARACTERS && !character_is_printable(value))) {
            return false;
        }
        figure_set(figure, (Cell){x, y}, value);
    }
    return row.size == 0;
}

static bool read_cells(LineScanner *lines, Figure *figure, Error *error) {
    Entry entry;
    size_t kind = 0;
    int64_t width = 0;
    int64_t height = 0;
    if (!entry_line(lines, "cells", &entry, error) ||
        !entry_choice(&entry, KIND_NAMES, COUNT_OF(KIND_NAMES), &kind, error) ||
        !entry_number(&entry, 1, FIGURE_BITMAP_LIMIT, &width, error) ||
        !entry_number(&entry, 1, FIGURE_BITMAP_LIMIT, &height, error) || !entry_end(&entry, error) ||
        !figure_create(figure, (FigureKind)kind, width, height, error)) {
        return false;
    }
    bool done = true;
    for (int32_t y = 0; done && y < height; y++) {
        done =
            entry_next(lines, &entry) && (kind == FIGURE_BITMAP ? read_bit_row(entry.rest, y, &figure->bits)
                                                                : read_value_row(entry.rest, y, figure));
    }
    return (done && !entry_next(lines, &entry)) || FAIL_AT(error, entry.line, "the stored figure is damaged");
}

bool stored_figure_read(Span text, StoredFigure *stored, Error *error) {
    LineScanner lines = {.rest = text};
    StoredFigure read = {0};
    if (!entry_heading(&lines, TITLE, VERSION, error) || !read_format(&lines, &read.style, error) ||
        !read_symbols(&lines, &read.style, error) || !read_array(&lines, &read.style, error) ||
        !read_turns(&lines, &read.turns, error) || !read_cells(&lines, &read.figure, error)) {
        figure_free(&read.figure);
        return false;
    }
    *stored = read;
    return true;
}

static void write_bit_row(const BitGrid *grid, int32_t y, Buffer *out) {
    uint8_t bytes[FIGURE_BITMAP_LIMIT / 8];
    const size_t count = bit_row_byte_count(grid->width);
    bit_row_to_bytes(grid, y, bytes, BIT_ORDER_HIGH_FIRST);
    char *digits = buffer_extend(out, 2 * count);
    for (size_t i = 0; digits && i < count; i++) {
        digits[2 * i] = ascii_digit(bytes[i] >> 4);
        digits[2 * i + 1] = ascii_digit(bytes[i] & 15);
    }
}

static void write_cells(const Figure *figure, Buffer *out) {
    buffer_printf(out, "cells %s %d %d\n", KIND_NAMES[figure->kind], figure_width(figure),
                  figure_height(figure));
    for (int32_t y = 0; y < figure_height(figure); y++) {
        if (figure->kind == FIGURE_BITMAP) {
            write_bit_row(&figure->bits, y, out);
        }
        for (int32_t x = 0; x < figure->values.width; x++) {
            buffer_add_text(out, x > 0 ? " " : "");
            buffer_add_integer(out, figure_get(figure, (Cell){x, y}));
        }
        buffer_add_byte(out, '\n');
    }
}

void stored_figure_write(const StoredFigure *stored, Buffer *out) {
    const FigureStyle *style = &stored->style;
    buffer_printf(out, TITLE " %d\nformat %s %s\nspelling %" PRId64 " %" PRId64 "\n", VERSION,
                  format_name(style->format), LAYOUT_NAMES[style->layout], style->symbols.set,
                  style->symbols.clear);
    buffer_printf(out, "array %s %s%s%s\nturns", PACKING_NAMES[style->packing],
                  PLACE_NAMES[style->label.progmem], style->label.name[0] ? " " : "", style->label.name);
    for (const TurnRun *run = stored->turns.runs; run < stored->turns.runs + stored->turns.count; run++) {
        for (int32_t i = 0; i < run->times; i++) {
            buffer_printf(out, " %s", TURN_NAMES[run->move]);
        }
    }
    buffer_add_byte(out, '\n');
    write_cells(&stored->figure, out);
}
