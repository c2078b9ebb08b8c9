/* The AVF replay of Minesweeper Arbiter: the level, the mines, a line of figures in square brackets, events
 * of eight bytes each, then a checksum and the program's name. */
#pragma once

#include "core/mines/game/game.h"

bool avf_detect(Span bytes);
bool avf_read(Span bytes, MineGame *game, Error *error);
