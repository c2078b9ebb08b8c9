/* The RMV replay of Viennasweeper, versions 1 and 2: the sizes of its sections, then those sections. Its
 * events hold what the board showed too, which is passed over. */
#pragma once

#include "core/mines/game/game.h"

bool rmv_detect(Span bytes);
bool rmv_read(Span bytes, MineGame *game, Error *error);
