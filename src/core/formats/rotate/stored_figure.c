#include "core/formats/rotate/stored_figure.h"

#include "core/grid/bit_row.h"

#include <inttypes.h>
#include <string.h>

enum { STORED_VERSION = 1 };

static const char *const KIND_NAMES[] = {"bitmap", "characters", "integers"};
static const char *const LAYOUT_NAMES[] = {"one-line", "row-per-line"};
static const char *const PLACE_NAMES[] = {"ram", "progmem"};
static const char HEX_DIGITS[] = "0123456789abcdef";

typedef struct Scanner {
    LineScanner lines;
    Span rest; /* of the present line */
    Error *error;
} Scanner;

static bool reject(const Scanner *scanner) {
    return FAIL_AT(scanner->error, MAX(scanner->lines.number, 1),
                   "this is not what a stored figure has here");
}

static bool take_choice(Scanner *scanner, const char *const names[], size_t count, size_t *choice) {
    Span word;
    const bool taken = span_take_word(&scanner->rest, &word);
    for (*choice = 0; taken && *choice < count; ++*choice) {
        if (span_equals_folded(word, names[*choice])) {
            return true;
        }
    }
    return reject(scanner);
}

/* The present line must be used up, and the next start with `key`. */
static bool take_line(Scanner *scanner, const char *key) {
    size_t choice = 0;
    return scanner->rest.size == 0 && lines_next_filled(&scanner->lines, &scanner->rest)
               ? take_choice(scanner, &key, 1, &choice)
               : reject(scanner);
}

static bool take_number(Scanner *scanner, int64_t *value) {
    return (span_take_integer(&scanner->rest, value) && *value > 0) || reject(scanner);
}

static bool take_character(Scanner *scanner, Character *character) {
    return take_number(scanner, character) && (character_is_printable(*character) || reject(scanner));
}

static bool take_figure_format(Scanner *scanner, Format *format) {
    Span word;
    const bool taken = span_take_word(&scanner->rest, &word);
    for (size_t i = 0; taken && i < FIGURE_FORMAT_COUNT; i++) {
        if (span_equals_folded(word, format_name(FIGURE_FORMATS[i]))) {
            *format = FIGURE_FORMATS[i];
            return true;
        }
    }
    return reject(scanner);
}

static bool read_heading(Scanner *scanner) {
    size_t choice = 0;
    int64_t version = 0;
    return take_line(scanner, "gridplay") &&
           take_choice(scanner, (const char *const[]){"figure"}, 1, &choice) &&
           take_number(scanner, &version) &&
           (version <= STORED_VERSION ||
            FAIL_AT(scanner->error, scanner->lines.number,
                    "this figure is from a newer Gridplay (format version {0})", version));
}

static bool read_style(Scanner *scanner, FigureStyle *style) {
    Span word = {0};
    size_t layout = 0;
    size_t packing = 0;
    size_t place = 0;
    if (!take_line(scanner, "format") || !take_figure_format(scanner, &style->format) ||
        !take_choice(scanner, LAYOUT_NAMES, COUNT_OF(LAYOUT_NAMES), &layout) ||
        !take_line(scanner, "spelling") || !take_character(scanner, &style->spelling.set) ||
        !take_character(scanner, &style->spelling.clear) || !take_line(scanner, "array") ||
        !take_choice(scanner, PACKING_NAMES, PACKING_COUNT, &packing) ||
        !take_choice(scanner, PLACE_NAMES, COUNT_OF(PLACE_NAMES), &place)) {
        return false;
    }
    if (span_take_word(&scanner->rest, &word)) {
        word = utf8_head(word, sizeof style->label.name - 1);
        memcpy(style->label.name, word.data, word.size);
    }
    style->layout = (MatrixLayout)layout;
    style->packing = (Packing)packing;
    style->label.progmem = place == 1;
    return true;
}

static bool read_trail(Scanner *scanner, Trail *trail) {
    bool read = take_line(scanner, "turns");
    while (read && scanner->rest.size > 0) {
        size_t move = 0;
        read = take_choice(scanner, TURN_NAMES, ORIENTATION_COUNT, &move);
        trail_add(trail, read ? (Orientation)move : ORIENTATION_NONE);
    }
    return read;
}

static bool read_bit_row(Span row, int32_t y, BitGrid *grid) {
    uint8_t bytes[FIGURE_BITMAP_LIMIT / 8];
    const size_t count = bit_row_byte_count(grid->width);
    if (row.size != 2 * count) {
        return false;
    }
    for (size_t i = 0; i < row.size; i++) {
        const char digit = ascii_lower(row.data[i]);
        if (!ascii_is_digit(digit) && (digit < 'a' || digit > 'f')) {
            return false;
        }
        bytes[i / 2] = (uint8_t)((i % 2 ? bytes[i / 2] << 4 : 0) |
                                 (ascii_is_digit(digit) ? digit - '0' : digit - 'a' + 10));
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
                                            (span_take_integer(&word, &value) && word.size == 0));
        if (!read || (figure->kind == FIGURE_CHARACTERS && !character_is_printable(value))) {
            return false;
        }
        figure_set(figure, (Cell){x, y}, value);
    }
    return row.size == 0;
}

static bool read_cells(Scanner *scanner, Figure *figure) {
    size_t kind = 0;
    int64_t width = 0;
    int64_t height = 0;
    if (!take_line(scanner, "cells") || !take_choice(scanner, KIND_NAMES, COUNT_OF(KIND_NAMES), &kind) ||
        !take_number(scanner, &width) || !take_number(scanner, &height) ||
        !figure_create(figure, (FigureKind)kind, width, height, scanner->error)) {
        return false;
    }
    Span row;
    for (int32_t y = 0; y < height; y++) {
        if (scanner->rest.size > 0 || !lines_next_filled(&scanner->lines, &row) ||
            !(kind == FIGURE_BITMAP ? read_bit_row(row, y, &figure->bits) : read_value_row(row, y, figure))) {
            return reject(scanner);
        }
    }
    return !lines_next_filled(&scanner->lines, &row) || reject(scanner);
}

bool stored_figure_read(Span text, StoredFigure *stored, Error *error) {
    Scanner scanner = {.lines.rest = text, .error = error};
    StoredFigure read = {0};
    if (!read_heading(&scanner) || !read_style(&scanner, &read.style) || !read_trail(&scanner, &read.trail) ||
        !read_cells(&scanner, &read.figure)) {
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
        digits[2 * i] = HEX_DIGITS[bytes[i] >> 4];
        digits[2 * i + 1] = HEX_DIGITS[bytes[i] & 15];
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
    buffer_printf(out, "gridplay figure %d\nformat %s %s\nspelling %" PRId64 " %" PRId64 "\n", STORED_VERSION,
                  format_name(style->format), LAYOUT_NAMES[style->layout], style->spelling.set,
                  style->spelling.clear);
    buffer_printf(out, "array %s %s%s%s\nturns", PACKING_NAMES[style->packing],
                  PLACE_NAMES[style->label.progmem], style->label.name[0] ? " " : "", style->label.name);
    for (const TrailTerm *term = stored->trail.terms; term < stored->trail.terms + stored->trail.count;
         term++) {
        for (int32_t i = 0; i < term->times; i++) {
            buffer_printf(out, " %s", TURN_NAMES[term->move]);
        }
    }
    buffer_add_byte(out, '\n');
    write_cells(&stored->figure, out);
}
