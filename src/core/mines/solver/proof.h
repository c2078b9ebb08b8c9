/* The simplest proof of one of some certain cells, as a chain of steps. */
#pragma once

#include "core/mines/hint.h"
#include "core/mines/solver/solver.h"

/* Every one of `goals` is certainly in `state`; whatever the sheet knows is taken as given. Sets the hint's
 * cell and its steps, and leaves the solver fit only to be finished. */
void mine_proof_find(MineSolver *solver, SpotList goals, SquareState state, MineHint *hint);
