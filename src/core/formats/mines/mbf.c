#include "core/formats/mines/mbf.h"

#include "core/mines/game/board.h"

enum { HEADER_SIZE = 4, ROW_WORDS = (MINE_BOARD_MAX_SIDE + 63) / 64 };

static bool read_header(Span bytes, MineSize *size, Error *error) {
    const uint8_t *data = (const uint8_t *)bytes.data;
    const size_t mines = bytes.size < HEADER_SIZE ? 0 : (size_t)data[2] << 8 | data[3];
    if (bytes.size != HEADER_SIZE + 2 * mines) {
        return FAIL(error, "the .mbf board has {0} {0|byte|bytes}; expected {1}", bytes.size,
                    HEADER_SIZE + 2 * mines);
    }
    return mine_size_make(data[0], data[1], (int64_t)mines, size, error);
}

static bool read_mines(Span bytes, BitGrid *layout, Error *error) {
    const uint8_t *data = (const uint8_t *)bytes.data;
    for (size_t i = HEADER_SIZE; i < bytes.size; i += 2) {
        const int32_t x = data[i];
        const int32_t y = data[i + 1];
        if (!bit_grid_contains(layout, x, y)) {
            return FAIL(error, "the mine at row {0}, column {1} lies outside the board", y, x);
        }
        if (bit_grid_get(layout, x, y)) {
            return FAIL(error, "the mine at row {0}, column {1} is listed twice", y, x);
        }
        bit_grid_set(layout, x, y, true);
    }
    return true;
}

/* With no magic number, a text may have the right length by chance. Its "mines" then repeat. */
bool mbf_detect(Span bytes) {
    MineSize size;
    Error error;
    if (!read_header(bytes, &size, &error)) {
        return false;
    }
    const bool may_be_text = (uint8_t)bytes.data[2] >= '\t' || span_starts_with(bytes, "\xFE\xFF") ||
                             span_starts_with(bytes, "\xFF\xFE");
    uint64_t words[MINE_BOARD_MAX_SIDE * ROW_WORDS] = {0};
    BitGrid seen = {size.width, size.height, ROW_WORDS, words};
    return !may_be_text || read_mines(bytes, &seen, &error);
}

bool mbf_read(Span bytes, BitGrid *layout, Error *error) {
    MineSize size;
    BitGrid read = {0};
    if (!read_header(bytes, &size, error) || !bit_grid_create(&read, size.width, size.height, error) ||
        !read_mines(bytes, &read, error)) {
        bit_grid_free(&read);
        return false;
    }
    *layout = read;
    return true;
}

static void add_pair(int32_t first, int32_t second, Buffer *out) {
    const uint8_t pair[] = {(uint8_t)first, (uint8_t)second};
    buffer_add(out, (Span){(const char *)pair, sizeof pair});
}

bool mbf_write(const BitGrid *layout, Buffer *out, Error *error) {
    MineSize size;
    if (!mine_size_of_layout(layout, &size, error)) {
        return false;
    }
    add_pair(size.width, size.height, out);
    add_pair(size.mines >> 8, size.mines & 0xFF, out);
    FOR_EACH_CELL(cell, size) {
        if (bit_grid_get(layout, cell.x, cell.y)) {
            add_pair(cell.x, cell.y, out);
        }
    }
    return buffer_check(out, error);
}
