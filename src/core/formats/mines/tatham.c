#include "core/formats/mines/tatham.h"

#include "core/formats/mines/sha1.h"

enum { MOST_BYTES = (MINE_BOARD_MAX_SIDE * MINE_BOARD_MAX_SIDE + 7) / 8, LONGEST_LINK = 512 };

/* A link may spell a mark in hexadecimal. */
static bool take_mark(Span *rest, const char *mark, const char *escaped) {
    return span_take(rest, mark) || span_take_folded(rest, escaped);
}

static bool take_digits(Span *rest, int64_t *number) {
    return rest->size > 0 && ascii_is_digit(rest->data[0]) && span_take_integer(rest, number);
}

static Span without_link(Span text) {
    const Span start = span_head(text, LONGEST_LINK);
    const size_t hash = span_find(start, '#');
    const Span link = span_head(start, hash);
    const bool is_link = hash < start.size && span_find(link, '\n') == link.size &&
                         (span_ends_with_folded(link, "mines.html") || span_ends_with_folded(link, "mines"));
    return is_link ? span_from(text, hash + 1) : text;
}

/* The size, then the count of mines and other options, which the layout makes needless. */
static bool take_parameters(Span *rest, int64_t *width, int64_t *height) {
    *rest = without_link(span_trim(*rest));
    if (!take_digits(rest, width) || !span_take_folded(rest, "x") || !take_digits(rest, height)) {
        return false;
    }
    int64_t ignored = 0;
    while (span_take_folded(rest, "n") || span_take_folded(rest, "a") || take_digits(rest, &ignored)) {
    }
    return true;
}

static bool take_start(Span *rest, Cell *start) {
    Span after = *rest;
    int64_t x = 0;
    int64_t y = 0;
    if (!take_digits(&after, &x) || !take_mark(&after, ",", "%2c") || !take_digits(&after, &y) ||
        !take_mark(&after, ",", "%2c")) {
        return false;
    }
    *start = (Cell){(int32_t)MIN(x, INT32_MAX), (int32_t)MIN(y, INT32_MAX)};
    *rest = after;
    return true;
}

/* Before the first click there are no mines, only the state of the generator that will lay them. */
static bool is_seed(Span rest) {
    int64_t number = 0;
    return (take_mark(&rest, "#", "%23") || (take_mark(&rest, ":", "%3a") && span_take(&rest, "r"))) &&
           take_digits(&rest, &number);
}

bool tatham_detect(Span text) {
    int64_t width = 0;
    int64_t height = 0;
    Cell start;
    return take_parameters(&text, &width, &height) &&
           (is_seed(text) || (take_mark(&text, ":", "%3a") &&
                              (take_start(&text, &start) || span_take(&text, "m") || span_take(&text, "u"))));
}

static bool read_digits(Span rest, size_t cells, uint8_t bytes[MOST_BYTES], Error *error) {
    const size_t expected = (cells + 3) / 4;
    size_t count = 0;
    for (rest = span_trim_left(rest); rest.size > 0; rest = span_trim_left(span_from(rest, 1)), count++) {
        const int32_t digit = ascii_digit_value(rest.data[0]);
        if (digit >= 16) {
            return FAIL(error, "found {0} in a game ID; expected a hexadecimal digit",
                        argument_character_at(rest, 0));
        }
        if (count < expected) {
            bytes[count / 2] |= (uint8_t)(count % 2 ? digit : digit << 4);
        }
    }
    return count == expected ||
           FAIL(error, "the game ID's last part has {0} {0|digit|digits}; expected {1}", count, expected);
}

/* The mask is the digests of the seed followed by 0, by 1, and so on in decimal. */
static bool apply_mask(const uint8_t seed[], size_t seed_size, uint8_t target[], size_t size, Error *error) {
    Buffer input = {0};
    uint8_t digest[SHA1_SIZE];
    buffer_add(&input, (Span){(const char *)seed, seed_size});
    for (size_t i = 0; i < size; i++) {
        if (i % SHA1_SIZE == 0) {
            buffer_truncate(&input, seed_size);
            buffer_add_integer(&input, i / SHA1_SIZE);
            sha1(buffer_span(&input), digest);
        }
        target[i] ^= digest[i % SHA1_SIZE];
    }
    const bool done = buffer_check(&input, error);
    buffer_free(&input);
    return done;
}

/* Each half of the bytes was masked from the other, the second half last. Bits past the last cell stay clear.
 */
static bool unmask(uint8_t bytes[MOST_BYTES], size_t cells, Error *error) {
    const size_t size = (cells + 7) / 8;
    const size_t half = size / 2;
    if (!apply_mask(bytes, half, bytes + half, size - half, error)) {
        return false;
    }
    bytes[size - 1] &= (uint8_t)(0xFF << (size * 8 - cells));
    return apply_mask(bytes + half, size - half, bytes, half, error);
}

static bool read_layout(Span rest, MineSize size, BitGrid *layout, Error *error) {
    uint8_t bytes[MOST_BYTES] = {0};
    const size_t cells = mine_size_cells(size);
    const bool is_masked = !span_take_folded(&rest, "u") && span_take_folded(&rest, "m");
    if (!read_digits(rest, cells, bytes, error) || (is_masked && !unmask(bytes, cells, error)) ||
        !bit_grid_create(layout, size.width, size.height, error)) {
        return false;
    }
    for (size_t i = 0; i < cells; i++) {
        const Cell cell = mine_size_cell(size, i);
        bit_grid_set(layout, cell.x, cell.y, bytes[i / 8] >> (7 - i % 8) & 1);
    }
    return true;
}

bool tatham_read(Span text, MineGame *game, Error *error) {
    int64_t width = 0;
    int64_t height = 0;
    const bool has_size = take_parameters(&text, &width, &height);
    if (has_size && is_seed(text)) {
        return FAIL(error,
                    "this is a seed of Tatham's Mines, which holds no mines; make the first click there, "
                    "and copy the game ID");
    }
    if (!has_size || !take_mark(&text, ":", "%3a")) {
        return FAIL(error, "the game ID starts wrongly; expected something like 9x9:4,4,m");
    }
    Cell start;
    const bool has_start = take_start(&text, &start);
    MineSize size;
    BitGrid layout = {0};
    const bool done = mine_size_make(width, height, 0, &size, error) &&
                      read_layout(text, size, &layout, error) &&
                      mine_game_create_given(game, &layout, has_start ? &start : NULL, error);
    bit_grid_free(&layout);
    return done;
}
