/* The edge of a bounded grid. As in a topologist's diagram, edges that join carry the same number of
 * arrowheads, and join so that the arrows agree. A dead edge is a solid wall. */
#pragma once

#include "core/life/rule/bounds.h"
#include "ui/grid/view.h"

void life_draw_edges(const Topology *grid, const GridView *view, Ui *ui, Rect area);
