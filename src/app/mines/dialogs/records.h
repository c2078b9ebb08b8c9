/* For every board that has been played: its records, its trends and its games, which open as replays. */
#pragma once

#include "app/documents/document.h"
#include "core/mines/game/game.h"

/* It starts on the board of `game`, if that has been played. */
void mines_records_dialog_show(Document *document, const MineGame *game);
