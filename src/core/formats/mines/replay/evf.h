/* The EVF replay of Metasweeper, versions 0.3 and 0.4: a header, some texts, a bit for each cell, then
 * events. */
#pragma once

#include "core/mines/game/game.h"

bool evf_detect(Span bytes);
bool evf_read(Span bytes, MineGame *game, Error *error);
