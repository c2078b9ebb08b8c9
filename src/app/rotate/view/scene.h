/* The tiles in view and their labels, read through the figure's turns. Nothing here walks the whole figure.
 */
#pragma once

#include "core/rotate/turned_figure.h"
#include "ui/grid/view.h"

/* All that decides what the tiles show. */
typedef struct Scene {
    const GridView *grid;
    const TurnedFigure *figure;
    Orientation tested_symmetry; /* the cells that spoil it are marked */
} Scene;

bool scene_shows_labels(const Scene *scene);

void scene_draw(const Scene *scene, Ui *ui);
/* One tile, with its centre moved to `centre`, and shrunk to a fraction `size`. */
void scene_draw_tile(const Scene *scene, Ui *ui, GridCell place, Point centre, float size);

/* For a figure of characters or integers. */
const char *say_figure_cell(Ui *ui, const TurnedFigure *figure, Cell cell);
