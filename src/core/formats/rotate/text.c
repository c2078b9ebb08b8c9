#include "core/formats/rotate/text.h"

#include <string.h>

enum { MOST_MARKS = 3 };

/* What a first pass learns. The rows from `first_filled` to `last_filled` hold all but spaces. */
typedef struct Survey {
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
} Survey;

/* The part of the text that is the figure. */
typedef struct Extent {
    int64_t first_line;
    int64_t width;
    int64_t height;
} Extent;

static bool note_mark(Survey *survey, Character character, Error *error) {
    for (int32_t i = 0; i < survey->mark_count; i++) {
        if (survey->marks[i] == character) {
            return true;
        }
    }
    if (survey->mark_count < MOST_MARKS) {
        survey->marks[survey->mark_count++] = character;
    }
    return character_is_printable(character) ||
           FAIL_AT(error, survey->rows, "found {0}; expected rows of characters that can be seen",
                   argument_character(character_base(character)));
}

static bool survey_row(Survey *survey, Span line, Error *error) {
    int64_t length = 0;
    int64_t trimmed = 0;
    survey->rows++;
    while (line.size > 0 && length <= FIGURE_BITMAP_LIMIT) {
        const Character character = character_take(&line);
        length++;
        if (character != ' ') {
            trimmed = length;
            survey->filled_cells++;
            if (!note_mark(survey, character, error)) {
                return false;
            }
        }
    }
    if (span_trim(line).size > 0 || trimmed > FIGURE_BITMAP_LIMIT) {
        return FAIL_AT(error, survey->rows, "the row is longer than the limit of {0:,} cells",
                       FIGURE_BITMAP_LIMIT);
    }
    length += (int64_t)line.size;
    if (length > 0) {
        survey->first_written = survey->first_written ? survey->first_written : survey->rows;
        survey->last_written = survey->rows;
    }
    if (trimmed > 0) {
        survey->first_filled = survey->first_filled ? survey->first_filled : survey->rows;
        survey->last_filled = survey->rows;
    }
    survey->longest = MAX(survey->longest, length);
    survey->longest_trimmed = MAX(survey->longest_trimmed, trimmed);
    survey->cells += length;
    return true;
}

/* What people draw with on this background, or 0 if it is none. */
static Character mark_usual_on(Character background) {
    static const Spelling pairs[] = {{'#', '.'},   {'1', '0'},   {'#', '-'},   {'#', '_'},  {'#', U'·'},
                                     {U'■', U'□'}, {U'●', U'○'}, {U'█', U'░'}, {U'⬛', U'⬜'}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (pairs[i].clear == background) {
            return pairs[i].set;
        }
    }
    return 0;
}

static bool has_background(const Survey *survey) {
    return survey->mark_count == 2 && (mark_usual_on(survey->marks[0]) || mark_usual_on(survey->marks[1]));
}

static Extent extent_of(const Survey *survey) {
    if (survey->mark_count <= 1) {
        return (Extent){1, survey->longest, survey->rows};
    }
    const Extent whole = {survey->first_written, survey->longest,
                          survey->last_written - survey->first_written + 1};
    const Extent trimmed = {survey->first_filled, survey->longest_trimmed,
                            survey->last_filled - survey->first_filled + 1};
    const bool is_bitmap = has_background(survey) && survey->filled_cells == trimmed.width * trimmed.height;
    return survey->cells == whole.width * whole.height && !is_bitmap ? whole : trimmed;
}

/* False if the text is no bitmap. */
static bool find_spelling(const Survey *survey, Extent extent, Spelling *spelling) {
    const Character *marks = survey->marks;
    const bool has_spaces = survey->filled_cells < extent.width * extent.height;
    if (survey->mark_count == 1 && !has_spaces && mark_usual_on(marks[0])) {
        *spelling = (Spelling){mark_usual_on(marks[0]), marks[0]};
    } else if (survey->mark_count <= 1) {
        *spelling = (Spelling){survey->mark_count == 1 ? marks[0] : '@', ' '};
    } else if (has_background(survey) && !has_spaces) {
        *spelling = mark_usual_on(marks[0]) ? (Spelling){marks[1], marks[0]} : (Spelling){marks[0], marks[1]};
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

bool text_figure_read(Span text, const Host *host, Figure *figure, Spelling *spelling, Error *error) {
    Survey survey = {0};
    LineScanner lines = {.rest = text};
    for (Span line; lines_next(&lines, &line);) {
        const double fraction = 0.5 - 0.5 * (double)lines.rest.size / (double)text.size;
        if ((line.size > 0 && !host_continue(host, fraction, error)) || !survey_row(&survey, line, error)) {
            return false;
        }
    }
    if (survey.longest == 0) {
        return FAIL(error, "the text is empty; expected a figure");
    }
    const Extent extent = extent_of(&survey);
    Spelling found = *spelling;
    const FigureKind kind = find_spelling(&survey, extent, &found) ? FIGURE_BITMAP : FIGURE_CHARACTERS;
    Figure read;
    if (!figure_create(&read, kind, extent.width, extent.height, error) ||
        !fill(&read, text, extent, found.set, host, error)) {
        return false;
    }
    *figure = read;
    *spelling = found;
    return true;
}

void text_bitmap_write(const BitGrid *grid, Spelling spelling, Buffer *out) {
    char texts[2][CHARACTER_TEXT_SIZE] = {0};
    const size_t sizes[2] = {character_text(spelling.clear, texts[0]).size,
                             character_text(spelling.set, texts[1]).size};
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

bool text_figure_write(const Figure *figure, Spelling spelling, Buffer *out, Error *error) {
    if (figure->kind == FIGURE_BITMAP) {
        text_bitmap_write(&figure->bits, spelling, out);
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
