/* Draws the board's tiles, and then what lies over them. */
#pragma once

#include "app/mines/hints.h"

void mines_draw_board(const BoardView *view, const Hints *hints, Ui *ui, Rect area);
