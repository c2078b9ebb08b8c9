/* What Rotate draws over and around its grid. */
#pragma once

#include "core/grid/symmetry.h"
#include "ui/grid/view.h"

/* An axis for each mirror, and a centre for the turns. */
void marks_draw_symmetry(const GridView *view, Ui *ui, Symmetry symmetry, Color color);
/* A dot on the corner that began at the top left, for the eye to follow. `transform` is about the middle. */
void marks_draw_corner(const GridView *view, Ui *ui, Orientation net, Transform transform);
