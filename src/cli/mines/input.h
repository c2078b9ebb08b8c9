/* The input of the `mines` commands. */
#pragma once

#include "cli/command.h"
#include "core/formats/mines/board_set_text.h"

/* Reads text that is in `format`: fields or positions. An .mbf board, a saved game or a game code is turned
 * into it first. `start`, unless NULL, gets the first click of a game, and is otherwise left alone. */
bool cli_mines_read(CliCall *call, Format format, Content *content, Cell *start, Error *error);
/* The same, split into its boards. NULL on failure. */
MineBoardSet *cli_mines_read_set(CliCall *call, Format format, Cell *start, Error *error);
