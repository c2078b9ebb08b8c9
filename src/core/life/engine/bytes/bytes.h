/* The engine for any number of states and any range, on the plane or a bounded grid: a byte for each cell of
 * a window around the pattern, stepped block by block.
 *
 * The window has two copies, for even and odd generations, so each generation overwrites the last but one. If
 * nothing near a cell differs from then, what is there is still right. So a block works out only the box
 * around the cells that have seen a change, or sleeps, which spares still lifes and period 2. No block of a
 * generation depends on another. */
#pragma once

#include "core/life/engine/stepping/cell_engine.h"

extern const CellEngine BYTES_ENGINE;
