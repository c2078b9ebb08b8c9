/* The lettered groups of a proof. Each has its own colour and pattern, as well as its letter. */
#pragma once

#include "ui/grid/tiles.h"

void mines_draw_group_tile(const GridView *grid, Ui *ui, GridCell cell, size_t group);
/* Across a tile, rising to the right. */
void mines_draw_stripes(Ui *ui, Rect tile, Color color);
