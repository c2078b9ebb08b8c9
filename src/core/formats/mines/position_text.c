#include "core/formats/mines/position_text.h"

/* Each tile's, and then the other ways to write a hidden cell. */
static const char CHARACTERS[] = "012345678HF?IO";

static bool tile_from_character(Codepoint character, MineTile *tile) {
    const char letter = (char)(character >= 'a' && character <= 'z' ? character - 'a' + 'A' : character);
    const size_t index = span_find(span_of(CHARACTERS), letter);
    *tile = index <= MINE_TILE_FLAGGED ? (MineTile)index : MINE_TILE_HIDDEN;
    return character < 0x80 && index < sizeof CHARACTERS - 1;
}

static bool read_row(Span line, int64_t line_number, int32_t y, MinePosition *position, Error *error) {
    int32_t x = 0;
    for (; line.size > 0; x++, line = span_trim_left(line)) {
        const Codepoint character = utf8_take(&line);
        MineTile tile = MINE_TILE_HIDDEN;
        if (!tile_from_character(character, &tile)) {
            return FAIL_AT(error, line_number, "found {0}; expected a number from 0 to 8, H or F",
                           argument_character(character));
        }
        if (x < position->size.width) {
            mine_position_set(position, (Cell){x, y}, tile);
        }
    }
    return x == position->size.width ||
           FAIL_AT(error, line_number, "found a row of {0} {0|cell|cells}; expected {1}", x,
                   position->size.width);
}

static bool read_rows(LineScanner *lines, MinePosition *position, Error *error) {
    for (int32_t y = 0; y < position->size.height; y++) {
        Span line;
        if (!lines_next_filled(lines, &line)) {
            return FAIL_AT(error, lines->number, "the position ends after {0} {0|row|rows}; expected {1}", y,
                           position->size.height);
        }
        if (!read_row(line, lines->number, y, position, error)) {
            return false;
        }
    }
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
    MinePosition read = {0};
    if (!read_size(line, lines->number, &size, error) || !mine_position_create(&read, size, error) ||
        !read_rows(lines, &read, error)) {
        mine_position_free(&read);
        return false;
    }
    *position = read;
    return true;
}

void mine_position_write(const MinePosition *position, Buffer *out) {
    mine_size_write(position->size, out);
    FOR_EACH_CELL(cell, position->size) {
        buffer_add_text(out, cell.x == 0 ? "\n" : "");
        buffer_add_byte(out, CHARACTERS[mine_position_at(position, cell)]);
    }
    buffer_add_byte(out, '\n');
}
