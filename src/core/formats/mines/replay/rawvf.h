/* The RawVF replay, a text: lines such as `Width: 30`, then `Board:` and its rows of `*` and `0`, then events
 * such as `1.250 lc 3 2 (40 24)`. */
#pragma once

#include "core/mines/game/game.h"

bool rawvf_detect(Span bytes);
bool rawvf_read(Span bytes, MineGame *game, Error *error);
/* For a game that was won, or lost to a mine. Clicks that changed nothing are left out. */
void rawvf_write(const MineGame *game, Buffer *out);
