/* What Rotate draws over and around its grid. */
#pragma once

#include "core/grid/symmetry.h"
#include "ui/grid/view.h"

/* Column numbers above `box` and row numbers to its left, each from 0. */
void marks_draw_rulers(const GridView *view, Ui *ui, Box box);
/* An axis for each mirror, and a centre for the turns. */
void marks_draw_symmetry(const GridView *view, Ui *ui, Symmetry symmetry, Color color);
/* A dot on the corner that began at the top left, for the eye to follow. `transform` is about the middle. */
void marks_draw_corner(const GridView *view, Ui *ui, Orientation net, Transform transform);
/* Between the centres of two tiles, stopping short of both. */
void marks_draw_arrow(const GridView *view, Ui *ui, Point from, Point to, Color color);
/* A small label beside a tile, on the side away from the grid's middle. */
void marks_draw_tag(const GridView *view, Ui *ui, GridCell cell, const char *text);
