#include "core/formats/mines/replay/bytes.h"

#include "core/formats/mines/replay/player.h"

Span bytes_take(ByteReader *reader, size_t count) {
    const Span taken = span_head(reader->rest, count);
    reader->is_cut |= taken.size < count;
    reader->rest = span_from(reader->rest, count);
    return taken;
}

uint32_t bytes_number(ByteReader *reader, size_t count) {
    const Span bytes = bytes_take(reader, count);
    uint32_t number = 0;
    for (size_t i = 0; i < bytes.size && !reader->is_cut; i++) {
        number = number << 8 | (uint8_t)bytes.data[i];
    }
    return number;
}

int32_t bytes_signed_pair(ByteReader *reader) {
    return (int32_t)(bytes_number(reader, 2) ^ 0x8000) - 0x8000;
}

Span bytes_until(ByteReader *reader, char end) {
    const Span taken = bytes_take(reader, span_find(reader->rest, end));
    bytes_take(reader, 1);
    return taken;
}

static bool read_mine(ByteReader *reader, MineOrder order, BitGrid *layout, Error *error) {
    const int32_t first = (int32_t)bytes_number(reader, 1);
    const int32_t second = (int32_t)bytes_number(reader, 1);
    const Cell cell = order == MINES_COLUMN_FIRST ? (Cell){first, second} : (Cell){second - 1, first - 1};
    if (reader->is_cut) {
        return replay_is_cut(error);
    }
    if (!bit_grid_contains(layout, cell.x, cell.y) || bit_grid_get(layout, cell.x, cell.y)) {
        return replay_is_damaged(PHRASE("a mine lies outside the board, or on another"), error);
    }
    bit_grid_set(layout, cell.x, cell.y, true);
    return true;
}

bool bytes_mine_list(ByteReader *reader, MineSize size, MineOrder order, BitGrid *layout, Error *error) {
    if (!(reader->is_cut ? replay_is_cut(error)
                         : mine_size_make(size.width, size.height, size.mines, &size, error)) ||
        !bit_grid_create(layout, size.width, size.height, error)) {
        return false;
    }
    for (int32_t i = 0; i < size.mines; i++) {
        if (!read_mine(reader, order, layout, error)) {
            bit_grid_free(layout);
            return false;
        }
    }
    return true;
}
