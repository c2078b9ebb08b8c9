/* The `.board` text of ms-toollib: a heading, lines such as `rows: 16`, then the layout under `[real]`, what
 * the player sees under `[view]`, or both. */
#pragma once

#include "core/mines/game/position.h"

typedef struct BoardFile {
    BitGrid layout;    /* 0 by 0 if there is no `[real]` */
    MinePosition view; /* 0 by 0 if there is no `[view]` */
} BoardFile;

bool board_file_detect(Span text);
/* At least one of the two parts is there. */
bool board_file_read(Span text, BoardFile *file, Error *error);
void board_file_free(BoardFile *file);
