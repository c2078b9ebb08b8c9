/* The objects of a bounded grid that repeats. */
#pragma once

#include "core/life/analysis/census/ash.h"

/* Adds them to `ash` as they would be on the plane. What needs the grid's edges, or crosses a twisted one, is
 * counted under ASH_OTHER_CODE. It may move `cells` by the sides of a torus. Collects. */
bool bounded_ash_read(LiveCells *cells, const Topology *grid, ShapeTable *shapes, const Host *host, Ash *ash,
                      Error *error);

/* Where a cell of the plane lies on a torus. On any other grid it stays. */
GridCell bounded_ash_wrap(const Topology *grid, GridCell cell);
