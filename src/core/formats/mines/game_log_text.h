/* The history as versioned text, a line for each game. docs/stored-formats.md describes it. */
#pragma once

#include "core/mines/game/game_log.h"

bool game_log_read(Span text, GameLog *log, Error *error);
void game_log_write(const GameLog *log, Buffer *out);
