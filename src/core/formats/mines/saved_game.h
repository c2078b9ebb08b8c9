/* A game in progress, or a finished one, as versioned text: the layout, the moves and the clock.
 * docs/stored-formats.md describes it. */
#pragma once

#include "core/mines/game/game.h"

bool mine_saved_game_detect(Span text);
/* Replays the moves, and refuses one that could not have been made. */
bool mine_saved_game_read(Span text, MineGame *game, Error *error);
void mine_saved_game_write(const MineGame *game, Buffer *out);
