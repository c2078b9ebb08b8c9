/* The simplest proof of one of some certain cells, as a chain of steps. */
#pragma once

#include "core/mines/solver/explain/hint.h"
#include "core/mines/solver/solver.h"

/* Every one of `goals` is certainly in `status`; whatever is decided on the grid is taken as given. Sets the
 * hint's cell and its steps, and leaves the solver fit only for `mine_solver_finish`. */
void mine_proof_find(MineSolver *solver, CellIndexList goals, CellStatus status, MineHint *hint);
