/* Indices and arrows over a grid. */
#pragma once

#include "ui/grid/view.h"

#define RULER_DEPTH 18.0F
#define MARK_LINE_WIDTH 2.0F

/* Column numbers above `box` and row numbers to its left, each counting from `first`. */
void marks_draw_rulers(const GridView *view, Ui *ui, Box box, int32_t first);
/* Goes under a line, in the stage's colour, so that the line shows on set and clear tiles alike. */
void marks_draw_halo(Ui *ui, Point from, Point to);
/* Between the centres of two tiles, stopping short of both. */
void marks_draw_arrow(const GridView *view, Ui *ui, Point from, Point to, Color color);
