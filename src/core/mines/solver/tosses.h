/* Coin tosses: 50/50s that no number can ever settle.
 *
 * A mine in one of two cells side by side, or two mines on a diagonal of a square, can change places unseen
 * when every cell that could tell the difference is a mine. At most one of two such layouts can be won. */
#pragma once

#include "core/mines/solver/solver.h"

/* Adds to each spot of `stakes` the chance that it is a mine in a toss, or a mine that hides one: dying there
 * costs less than elsewhere. Returns a cell that is a mine only in a toss, if it meets one, or SPOT_NONE.
 * Nothing is gained by putting that cell off. Needs an exact study. */
Spot mine_tosses_weigh(MineSolver *solver, int64_t work_limit, double stakes[]);
