/* A game ID of Simon Tatham's Mines, alone or after the `#` of a link: `WxH:X,Y,`, then `m` (masked) or `u`,
 * and a bit for each cell in hexadecimal. */
#pragma once

#include "core/mines/game/game.h"

/* Claims a random seed too, so as to refuse it by name. */
bool tatham_detect(Span text);
bool tatham_read(Span text, MineGame *game, Error *error);
