/* What can still be said about a position that is too complex to count exactly. */
#pragma once

#include "core/mines/solver/solver.h"

/* Decides what follows from a few numbers at a time; what they force, all of them force. False if it meets a
 * contradiction. */
bool mine_estimate_certain_cells(MineSolver *solver);
/* Gives every unknown cell a chance that is neither 0 nor 1. */
void mine_estimate_chances(MineSolver *solver);
