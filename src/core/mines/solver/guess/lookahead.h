/* Scores a guess by trying every number that it could show, and the best moves after each. */
#pragma once

#include "core/mines/solver/solver.h"

/* The best of the safest cells. `influence` is from `mine_fifty_fifty_find`. Needs an exact `mine_solve`. */
CellIndex mine_lookahead_choose(MineSolver *solver, const double influence[], int64_t work);
