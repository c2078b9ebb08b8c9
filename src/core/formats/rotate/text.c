#include "core/formats/rotate/text.h"

#include "core/formats/cell_marks.h"

#include <string.h>

enum { MOST_MARKS = 3 };

/* What a first pass learns. A line is written if it is not empty, and filled if it holds more than spaces. */
typedef struct TextStats {
    int64_t rows;
    int64_t first_written; /* these four are line numbers, or 0 */
    int64_t last_written;
    int64_t first_filled;
    int64_t last_filled;
    int64_t longest;
    int64_t longest_trimmed;
    int64_t cells;
    int64_t filled_cells;
    Character marks[MOST_MARKS]; /* the first different characters, spaces apart */
    int32_t mark_count;
} TextStats;

/* The part of the text that is the figure. */
typedef struct Extent {
    int64_t first_line;
    int64_t width;
    int64_t height;
} Extent;

static bool note_mark(TextStats *stats, Character character, Error *error) {
    for (int32_t i = 0; i < stats->mark_count; i++) {
        if (stats->marks[i] == character) {
            return true;
        }
    }
    if (stats->mark_count < MOST_MARKS) {
        stats->marks[stats->mark_count++] = character;
    }
    return character_is_printable(character) ||
           FAIL_AT(error, stats->rows, "found {0}; expected rows of characters that can be seen",
                   argument_character(character_base(character)));
}

static bool measure_row(TextStats *stats, Span line, Error *error) {
    int64_t length = 0;
    int64_t trimmed = 0;
    stats->rows++;
    while (line.size > 0 && length <= FIGURE_BITMAP_LIMIT) {
        const Character character = character_take(&line);
        length++;
        if (character != ' ') {
            trimmed = length;
            stats->filled_cells++;
            if (!note_mark(stats, character, error)) {
                return false;
            }
        }
    }
    if (span_trim(line).size > 0 || trimmed > FIGURE_BITMAP_LIMIT) {
        return FAIL_AT(error, stats->rows, "the row is longer than the limit of {0:,} cells",
                       FIGURE_BITMAP_LIMIT);
    }
    length += (int64_t)line.size;
    if (length > 0) {
        stats->first_written = stats->first_written ? stats->first_written : stats->rows;
        stats->last_written = stats->rows;
    }
    if (trimmed > 0) {
        stats->first_filled = stats->first_filled ? stats->first_filled : stats->rows;
        stats->last_filled = stats->rows;
    }
    stats->longest = MAX(stats->longest, length);
    stats->longest_trimmed = MAX(stats->longest_trimmed, trimmed);
    stats->cells += length;
    return true;
}

static Character usual_mark_on(Character background) {
    return character_base(background) == background ? mark_usual_on(character_base(background)) : 0;
}

static bool has_background(const TextStats *stats) {
    return stats->mark_count == 2 && (usual_mark_on(stats->marks[0]) || usual_mark_on(stats->marks[1]));
}

static Extent extent_of(const TextStats *stats) {
    if (stats->mark_count <= 1) {
        return (Extent){1, stats->longest, stats->rows};
    }
    const Extent whole = {stats->first_written, stats->longest,
                          stats->last_written - stats->first_written + 1};
    const Extent trimmed = {stats->first_filled, stats->longest_trimmed,
                            stats->last_filled - stats->first_filled + 1};
    const bool is_bitmap = has_background(stats) && stats->filled_cells == trimmed.width * trimmed.height;
    return stats->cells == whole.width * whole.height && !is_bitmap ? whole : trimmed;
}

/* False if the text is no bitmap. */
static bool find_symbols(const TextStats *stats, Extent extent, CellSymbols *symbols) {
    const Character *marks = stats->marks;
    const bool has_spaces = stats->filled_cells < extent.width * extent.height;
    if (stats->mark_count == 1 && !has_spaces && usual_mark_on(marks[0])) {
        *symbols = (CellSymbols){usual_mark_on(marks[0]), marks[0]};
    } else if (stats->mark_count <= 1) {
        *symbols = (CellSymbols){stats->mark_count == 1 ? marks[0] : '@', ' '};
    } else if (has_background(stats) && !has_spaces) {
        *symbols =
            usual_mark_on(marks[0]) ? (CellSymbols){marks[1], marks[0]} : (CellSymbols){marks[0], marks[1]};
    } else {
        return false;
    }
    return true;
}

static void fill_row(Figure *figure, int32_t y, Span line, Character set) {
    for (int32_t x = 0; x < figure_width(figure) && line.size > 0; x++) {
        const Character character = character_take(&line);
        figure_set(figure, (Cell){x, y}, figure->kind == FIGURE_BITMAP ? character == set : character);
    }
}

static bool fill(Figure *figure, Span text, Extent extent, Character set, const Host *host, Error *error) {
    LineScanner lines = {.rest = text};
    for (Span line; lines_next(&lines, &line);) {
        const int64_t y = lines.number - extent.first_line;
        if (y < 0 || y >= extent.height) {
            continue;
        }
        if (!host_continue(host, 0.5 + 0.5 * (double)y / (double)extent.height, error)) {
            figure_free(figure);
            return false;
        }
        fill_row(figure, (int32_t)y, line, set);
    }
    return true;
}

bool text_figure_read(Span text, const Host *host, Figure *figure, CellSymbols *symbols, Error *error) {
    TextStats stats = {0};
    LineScanner lines = {.rest = text};
    for (Span line; lines_next(&lines, &line);) {
        const double fraction = 0.5 - 0.5 * (double)lines.rest.size / (double)text.size;
        if ((line.size > 0 && !host_continue(host, fraction, error)) || !measure_row(&stats, line, error)) {
            return false;
        }
    }
    if (stats.longest == 0) {
        return FAIL(error, "the text is empty; expected a figure");
    }
    const Extent extent = extent_of(&stats);
    CellSymbols found = *symbols;
    const FigureKind kind = find_symbols(&stats, extent, &found) ? FIGURE_BITMAP : FIGURE_CHARACTERS;
    Figure read;
    if (!figure_create(&read, kind, extent.width, extent.height, error) ||
        !fill(&read, text, extent, found.set, host, error)) {
        return false;
    }
    *figure = read;
    *symbols = found;
    return true;
}

void text_bitmap_write(const BitGrid *grid, CellSymbols symbols, Buffer *out) {
    char texts[2][CHARACTER_TEXT_SIZE] = {0};
    const size_t sizes[2] = {character_text(symbols.clear, texts[0]).size,
                             character_text(symbols.set, texts[1]).size};
    for (int32_t y = 0; y < grid->height; y++) {
        /* Every cell is copied at full length and then partly overwritten, which needs no branch. */
        const size_t start = out->size;
        char *row = buffer_extend(out, (size_t)grid->width * MAX(sizes[0], sizes[1]) + CHARACTER_TEXT_SIZE);
        size_t size = 0;
        for (int32_t x = 0; row && x < grid->width; x++) {
            const bool set = bit_grid_get(grid, x, y);
            memcpy(row + size, texts[set], CHARACTER_TEXT_SIZE);
            size += sizes[set];
        }
        buffer_truncate(out, start + size);
        buffer_add_byte(out, '\n');
    }
}

bool text_figure_write(const Figure *figure, CellSymbols symbols, Buffer *out, Error *error) {
    if (figure->kind == FIGURE_BITMAP) {
        text_bitmap_write(&figure->bits, symbols, out);
        return true;
    }
    for (Cell cell = {0}; cell.y < figure_height(figure); cell.y++) {
        for (cell.x = 0; cell.x < figure_width(figure); cell.x++) {
            const int64_t value = figure_get(figure, cell);
            if (figure->kind == FIGURE_INTEGERS && (value < 0 || value > 9)) {
                return FAIL(error, "the number {0} is more than one character, so only a matrix can hold it",
                            value);
            }
            character_write(figure->kind == FIGURE_INTEGERS ? '0' + value : value, out);
        }
        buffer_add_byte(out, '\n');
    }
    return true;
}
