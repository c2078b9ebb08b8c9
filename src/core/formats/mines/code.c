#include "core/formats/mines/code.h"

#include "core/formats/entry.h"

#define PREFIX "MINES"
enum { VERSION = 1, DIGIT_BITS = 5 };

static const char DIGITS[] = "0123456789abcdefghjkmnpqrstvwxyz";

static bool take_version(Span *rest, int64_t *version) {
    return span_take_folded(rest, PREFIX) && rest->size > 0 && ascii_is_digit(rest->data[0]) &&
           span_take_integer(rest, version) && span_take(rest, "-");
}

bool mine_code_detect(Span text) {
    int64_t version = 0;
    return take_version(&text, &version);
}

static bool take_coordinate(Span *rest, int32_t *coordinate) {
    int64_t value = 0;
    const bool taken = span_take_integer(rest, &value) && span_take(rest, "-");
    *coordinate = (int32_t)CLAMP(value, -1, MINE_BOARD_MAX_SIDE);
    return taken;
}

static bool read_front(Span *rest, MineSize *size, Cell *start, Error *error) {
    int64_t version = 0;
    const bool versioned = take_version(rest, &version);
    if (versioned && !entry_check_version(version, VERSION, 0, error)) {
        return false;
    }
    const Span board = span_head(*rest, span_find(*rest, '-'));
    *rest = span_from(*rest, board.size + 1);
    if (!versioned || !take_coordinate(rest, &start->y) || !take_coordinate(rest, &start->x)) {
        return FAIL(error, "the game code starts wrongly; expected something like MINES1-9x9x10-4-4-");
    }
    return mine_size_parse(board, size, error);
}

/* Past 31 for what is no digit. Letters that look like 0 and 1 are taken for them. */
static size_t digit_value(Codepoint character) {
    const char letter = ascii_lower((char)(character < 0x80 ? character : '?'));
    if (letter == 'o' || letter == 'i' || letter == 'l') {
        return letter != 'o';
    }
    return span_find(span_of(DIGITS), letter);
}

static bool read_cells(Span rest, MineSize size, BitGrid *layout, Error *error) {
    const size_t cells = mine_size_cells(size);
    size_t digits = 0;
    for (rest = span_trim_left(rest); rest.size > 0; rest = span_trim_left(rest), digits++) {
        const Codepoint character = utf8_take(&rest);
        const size_t value = digit_value(character);
        if (value >> DIGIT_BITS) {
            return FAIL(error, "found {0} in a game code; expected a digit or a letter other than U",
                        argument_character(character));
        }
        for (size_t bit = 0; bit < DIGIT_BITS && digits * DIGIT_BITS + bit < cells; bit++) {
            const Cell cell = mine_size_cell(size, digits * DIGIT_BITS + bit);
            bit_grid_set(layout, cell.x, cell.y, value >> (DIGIT_BITS - 1 - bit) & 1);
        }
    }
    const size_t expected = (cells + DIGIT_BITS - 1) / DIGIT_BITS;
    if (digits != expected) {
        return FAIL(error, "the game code's last part has {0} {0|character|characters}; expected {1}", digits,
                    expected);
    }
    return bit_grid_population(layout) == size.mines ||
           FAIL(error, "the game code is damaged: it holds {0} {0|mine|mines}; expected {1}",
                bit_grid_population(layout), size.mines);
}

bool mine_code_read(Span text, MineGame *game, Error *error) {
    MineSize size;
    Cell start;
    BitGrid layout = {0};
    const bool done =
        read_front(&text, &size, &start, error) && bit_grid_create(&layout, size.width, size.height, error) &&
        read_cells(text, size, &layout, error) && mine_game_create_given(game, &layout, &start, error);
    bit_grid_free(&layout);
    return done;
}

void mine_code_write(const MineGame *game, Buffer *out) {
    buffer_printf(out, PREFIX "%d-", VERSION);
    mine_size_write(game->size, out);
    buffer_printf(out, "-%d-%d-", game->start.y, game->start.x);
    const size_t cells = mine_size_cells(game->size);
    for (size_t first = 0; first < cells; first += DIGIT_BITS) {
        size_t value = 0;
        for (size_t i = first; i < first + DIGIT_BITS; i++) {
            value =
                value << 1 | (i < cells && mine_board_has_mine(&game->board, mine_size_cell(game->size, i)));
        }
        buffer_add_byte(out, DIGITS[value]);
    }
    buffer_add_byte(out, '\n');
}
