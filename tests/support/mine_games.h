/* Boards and games written out as text. */
#pragma once

#include "core/mines/game/game.h"
#include "support/test.h"

/* Rows of `*` and `.` with a `/` between them, as in "*../...". */
BitGrid test_layout(const char *rows);
MineGame test_game(const char *rows);
/* Moves such as "o12 f00 c11": open, flag or chord, then the row and the column. Each takes a second. */
void test_play(MineGame *game, const char *moves);
/* What the player sees, as in "F1H/HHH". */
const char *test_view(const MinePosition *position);
