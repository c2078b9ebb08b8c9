/* Judges a guess by trying every number that it could show, and asking how safe the move after it would be.
 */
#pragma once

#include "core/mines/solver/solver.h"

/* The best of the safest cells. `stakes` are from `mine_tosses_weigh`. Needs an exact study. */
Spot mine_lookahead_choose(MineSolver *solver, const double stakes[], int64_t work_limit);
