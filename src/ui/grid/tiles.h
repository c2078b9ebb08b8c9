/* Drawing a grid view: rounded tiles, then squares, then pixels as the cells shrink. The cost follows the
 * pixels on screen, never the size of the grid. */
#pragma once

#include "ui/grid/raster.h"
#include "ui/grid/view.h"

/* What is in view, with no block smaller than a pixel. It ends where a bounded grid does, so it may be empty.
 */
Viewport grid_view_viewport(const GridView *view);

/* Draws a value for each block of `viewport`, row by row, wherever the camera now has it: so a viewport made
 * for an earlier camera is rescaled. The gaps, and all beyond the viewport, are left as COLOR_STAGE. */
void grid_draw_values(const GridView *view, Ui *ui, Viewport viewport, const uint8_t values[],
                      const Color palette[256]);
/* The same with gaps of another colour. */
void grid_draw_values_on(const GridView *view, Ui *ui, Viewport viewport, const uint8_t values[],
                         const Color palette[256], Color gaps);

/* Draws bits from (0, 0), shaded by density where they are smaller than pixels. */
void grid_draw_bits(const GridView *view, Ui *ui, const BitGrid *bits, Color clear, Color set);
/* The same with no view: as large as fits in `rect`, with no gaps. */
void grid_draw_thumbnail(Ui *ui, Rect rect, const BitGrid *bits, Color clear, Color set);

/* For marks and labels on top. */

/* Where the cells' tiles lie, without the gap around them. Among hexagons a box is still to be slanted,
 * corner by corner, and a tile is the disc within one. */
Rect grid_box_rect(const GridView *view, Box box);
Rect grid_tile_rect(const GridView *view, GridCell cell);
Point grid_slant(const GridView *view, Point point);
float grid_tile_radius(const GridView *view);
/* In points. */
float grid_cell_size(const GridView *view);

void grid_draw_tile(const GridView *view, Ui *ui, GridCell cell, Color color);
/* A line just inside the tiles' edge; around them when they are tiny. Among hexagons the box is one cell. */
void grid_draw_ring(const GridView *view, Ui *ui, Box box, Color color);
/* Centred, bold, and shrunk to fit; left out where it could not be read. */
void grid_draw_label(const GridView *view, Ui *ui, GridCell cell, const char *text, Color color);
void grid_draw_icon(const GridView *view, Ui *ui, GridCell cell, const Icon *icon, Color color);
void grid_draw_cursor(const GridView *view, Ui *ui);
