/* 50/50s that no number can ever resolve.
 *
 * A mine in one of two cells side by side, or two mines on a diagonal of a square, can change places unseen
 * when every cell that could tell the difference is a mine. At most one of two such layouts can be won. */
#pragma once

#include "core/mines/solver/solver.h"

/* Returns a cell that can be a mine only as part of a 50/50, and so is best guessed at once; or NO_CELL.
 * Adds to `influence`, by CellIndex, the chance that the cell is a mine in a 50/50 or one that hides a 50/50:
 * losing there costs less, since half those games would be lost anyway. Any other cell beside a number
 * gets a share, which is negative if the 50/50 makes it safer. Needs an exact `mine_solve`. */
CellIndex mine_fifty_fifty_find(MineSolver *solver, int64_t work_limit, double influence[]);
