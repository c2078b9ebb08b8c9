/* Draws a board: on the stage, with all that lies over it, or as a thumbnail. */
#pragma once

#include "app/mines/hints.h"

void mines_draw_board(const BoardView *view, const Hints *hints, Ui *ui, Rect area);
/* `work` is a MineDocument. It shows no more than the stage would. */
void mines_preview(void *work, Preview *preview);
