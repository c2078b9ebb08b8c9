/* The Minesweeper games that the player has finished: a saved game for each, and one list of their figures.
 *
 * Both are written under the list's lock, the game first. So two windows lose neither's games, and a kill
 * leaves no line without its game. */
#pragma once

#include "core/mines/game/game_log.h"

#define GAME_HISTORY_NAME "mines-history.txt"

/* Both set `notice` if a damaged list was set aside. */
bool game_history_add(const MineGame *game, Message *notice, Error *error);
bool game_history_list(GameLog *log, Message *notice, Error *error);

/* Appends the saved game of that date. */
bool game_history_read(int64_t date, Buffer *text, Error *error);
