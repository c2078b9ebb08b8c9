/* A board to share in one word: `MINES1-WIDTHxHEIGHTxMINES-ROW-COLUMN-CELLS`.
 *
 * ROW and COLUMN are the start cell. CELLS is the layout in reading order, five cells to a digit of
 * Crockford's base 32, the first in the highest bit. It holds no seed, so it means one board for good. */
#pragma once

#include "core/mines/game/game.h"

bool mine_code_detect(Span text);
/* Gives a new game on that board. Letter case and blanks do not matter, so a code survives being mailed. */
bool mine_code_read(Span text, MineGame *game, Error *error);
/* For a game whose mines are laid. */
void mine_code_write(const MineGame *game, Buffer *out);
