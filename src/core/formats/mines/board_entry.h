/* A board's size and kind, as the saved game and the records have them: `WIDTHxHEIGHTxMINES KIND`. */
#pragma once

#include "core/formats/entry.h"
#include "core/mines/game/game.h"

bool board_entry_read(Entry *entry, MineSize *size, MineKind *kind, Error *error);
void board_entry_write(MineSize size, MineKind kind, Buffer *out);
