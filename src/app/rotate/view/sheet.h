/* A table's glyphs side by side, each with its label. A cell of its grid view is a whole glyph. */
#pragma once

#include "app/rotate/editing.h"
#include "ui/grid/view.h"

GridView sheet_make(void);
/* After the figure has changed. */
void sheet_follow(GridView *sheet, const TurnedFigure *figure);

/* False if no glyph stands there. */
bool sheet_find_glyph(const GridView *sheet, const TurnedFigure *figure, GridCell place, int32_t *glyph);
void sheet_draw(const GridView *sheet, const TurnedFigure *figure, Ui *ui);
const char *sheet_describe(const GridView *sheet, const TurnedFigure *figure, Ui *ui);

/* Its number from 0, as the code that draws it counts, and its label. */
const char *say_glyph(Ui *ui, const TurnedFigure *figure, int32_t glyph);
