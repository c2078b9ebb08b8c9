/* The `.mine` position of JSMinesweeper: a line `WIDTHxHEIGHTxMINES`, then rows of `0` to `8`, `H` for a
 * hidden cell and `F` for a flag. Other programs' marks are read too. A text may hold several. */
#pragma once

#include "core/mines/game/position.h"

/* Reads the next one into a new `position`. After the last it succeeds with an empty position, 0 by 0. */
bool mine_position_next(LineScanner *lines, MinePosition *position, Error *error);
/* The same for rows whose size is known. */
bool mine_position_read_rows(LineScanner *lines, MineSize size, MinePosition *position, Error *error);
void mine_position_write(const MinePosition *position, Buffer *out);
