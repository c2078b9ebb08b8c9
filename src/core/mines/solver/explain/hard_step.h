/* The last step of a proof that three numbers cannot finish: a set of numbers from which none can be dropped,
 * or the mine count with as few numbers as it needs. */
#pragma once

#include "core/mines/solver/explain/step.h"
#include "core/mines/solver/solver.h"

/* Every one of `goals` is unknown on the grid, but certainly in `status`. Fills an empty step for the one
 * with the simplest proof, and returns that one. */
CellIndex mine_hard_step_find(MineSolver *solver, CellIndexList goals, CellStatus status, MineStep *step);
