/* The `.mbf` board of Minesweeper X and Arbiter: a byte each for width and height, the number of mines in two
 * (high byte first), then a column and a row for each mine. */
#pragma once

#include "core/grid/bit_grid.h"

bool mbf_detect(Span bytes);
bool mbf_read(Span bytes, BitGrid *layout, Error *error);
/* Refuses a side past 255. */
bool mbf_write(const BitGrid *layout, Buffer *out, Error *error);
