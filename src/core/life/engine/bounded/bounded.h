/* The engine for bounded grids: a bit per cell, stepped in place.
 *
 * One thread needs no second copy. Each band of new rows is written over old rows that nothing will read
 * again, so the whole grid slides a few rows up in memory, and in the next generation slides back down. Where
 * threads share the bands, it slides by more than its height, so that their order does not matter.
 *
 * Only a window is in memory when the pattern is far from an edge, as it always is along an infinite strip.
 * It has a margin around the pattern, and lasts for as many generations as the margin has cells. */
#pragma once

#include "core/life/engine/stepping/cell_engine.h"

/* Cells outside the grid are left out. */
extern const CellEngine BOUNDED_ENGINE;
