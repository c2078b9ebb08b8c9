/* Reading the binary replays. Numbers have their high byte first. */
#pragma once

#include "core/mines/game/board.h"

/* Reading past the end gives zeros, and is sticky. */
typedef struct ByteReader {
    Span rest;
    bool is_cut;
} ByteReader;

Span bytes_take(ByteReader *reader, size_t count);
/* Of up to four bytes. */
uint32_t bytes_number(ByteReader *reader, size_t count);
int32_t bytes_signed_pair(ByteReader *reader);
/* What stands before the next `end`, which is consumed too. */
Span bytes_until(ByteReader *reader, char end);

typedef enum MineOrder { MINES_COLUMN_FIRST, MINES_ROW_FIRST_FROM_ONE } MineOrder;

/* Makes a new layout from two bytes for each mine. */
bool bytes_mine_list(ByteReader *reader, MineSize size, MineOrder order, BitGrid *layout, Error *error);
