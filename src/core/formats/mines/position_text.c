#include "core/formats/mines/position_text.h"

/* By MineTile. */
static const char CHARACTERS[] = "012345678HF";

/* How other programs write the two. Neither is trusted, so a mine that a lost game shows is one of them too.
 */
static const char *const HIDDEN_MARKS[] = {"H", "U", "X", "?", "I", "#", "□", "■", "⬜", "❓", "💥", "❌", NULL};
static const char *const FLAG_MARKS[] = {"F", "O", "*", "@", "⚑", "🚩", "💣", NULL};

/* A dot is an open zero in some programs and a hidden cell in others, so it waits until all rows are read. */
enum { TILE_DOT = MINE_TILE_FLAGGED + 1, TILE_KINDS };

typedef struct TileCounts {
    int32_t of[TILE_KINDS];
    int64_t dot_line; /* the first with a dot */
} TileCounts;

static bool take_any(Span *line, const char *const marks[]) {
    while (*marks && !span_take_folded(line, *marks)) {
        marks++;
    }
    return *marks != NULL;
}

static bool take_tile(Span *line, uint8_t *tile) {
    *tile = (uint8_t)span_find((Span){CHARACTERS, sizeof CHARACTERS - 1}, line->data[0]);
    if (*tile < TILE_DOT || line->data[0] == '.') {
        *line = span_from(*line, 1);
    } else if (take_any(line, FLAG_MARKS)) {
        *tile = MINE_TILE_FLAGGED;
    } else if (take_any(line, HIDDEN_MARKS)) {
        *tile = MINE_TILE_HIDDEN;
    } else {
        return false;
    }
    /* What makes an emoji of a sign, and a keycap of a digit. */
    while (line->size > 0 && (uint8_t)line->data[0] >= 0x80 &&
           (span_take(line, "\uFE0F") || span_take(line, "\u20E3"))) {
    }
    return true;
}

static bool read_row(Span line, int64_t line_number, int32_t y, MinePosition *position, TileCounts *counts,
                     Error *error) {
    int32_t x = 0;
    for (; line.size > 0; x++, line = span_trim_left(line)) {
        uint8_t tile = 0;
        if (!take_tile(&line, &tile)) {
            return FAIL_AT(error, line_number, "found {0}; expected a number from 0 to 8, H or F",
                           argument_character_at(line, 0));
        }
        counts->dot_line = tile == TILE_DOT && counts->dot_line == 0 ? line_number : counts->dot_line;
        counts->of[tile]++;
        if (x < position->size.width) {
            position->tiles[mine_size_index(position->size, (Cell){x, y})] = tile;
        }
    }
    return x == position->size.width ||
           FAIL_AT(error, line_number, "found a row of {0} {0|cell|cells}; expected {1}", x,
                   position->size.width);
}

/* A dot is whichever of the two has no other mark. */
static bool settle_dots(MinePosition *position, const TileCounts *counts, Error *error) {
    const bool has_hidden = counts->of[MINE_TILE_HIDDEN] > 0;
    if (has_hidden && counts->of[0] > 0) {
        return FAIL_AT(error, counts->dot_line,
                       "found a dot beside both 0 and hidden cells, so it may be either; write 0 or H");
    }
    const bool are_hidden =
        !has_hidden && (counts->of[0] > 0 || counts->of[MINE_TILE_FLAGGED] < position->size.mines);
    for (size_t i = 0; i < mine_size_cells(position->size); i++) {
        if (position->tiles[i] == TILE_DOT) {
            position->tiles[i] = are_hidden ? MINE_TILE_HIDDEN : 0;
        }
    }
    return true;
}

static bool read_rows(LineScanner *lines, MinePosition *position, Error *error) {
    TileCounts counts = {0};
    for (int32_t y = 0; y < position->size.height; y++) {
        Span line;
        if (!lines_next_filled(lines, &line)) {
            return FAIL_AT(error, lines->number, "the position ends after {0} {0|row|rows}; expected {1}", y,
                           position->size.height);
        }
        if (!read_row(line, lines->number, y, position, &counts, error)) {
            return false;
        }
    }
    return counts.dot_line == 0 || settle_dots(position, &counts, error);
}

bool mine_position_read_rows(LineScanner *lines, MineSize size, MinePosition *position, Error *error) {
    MinePosition read = {0};
    if (!mine_position_create(&read, size, error) || !read_rows(lines, &read, error)) {
        mine_position_free(&read);
        return false;
    }
    *position = read;
    return true;
}

static bool read_size(Span line, int64_t line_number, MineSize *size, Error *error) {
    int64_t numbers[3];
    if (!mine_size_split(line, numbers)) {
        return FAIL_AT(error, line_number,
                       "found \"{0}\"; expected a position's first line, WIDTHxHEIGHTxMINES", line);
    }
    return mine_size_make(numbers[0], numbers[1], numbers[2], size, error) ||
           error_at_line(error, line_number);
}

bool mine_position_next(LineScanner *lines, MinePosition *position, Error *error) {
    Span line;
    if (!lines_next_filled(lines, &line)) {
        *position = (MinePosition){0};
        return true;
    }
    MineSize size;
    return read_size(line, lines->number, &size, error) &&
           mine_position_read_rows(lines, size, position, error);
}

void mine_position_write(const MinePosition *position, Buffer *out) {
    mine_size_write(position->size, out);
    FOR_EACH_CELL(cell, position->size) {
        buffer_add_text(out, cell.x == 0 ? "\n" : "");
        buffer_add_byte(out, CHARACTERS[mine_position_at(position, cell)]);
    }
    buffer_add_byte(out, '\n');
}
