/* The whole method: the rules first, then an exact count, and estimates if that is too much work. */
#pragma once

#include "core/mines/solver/analysis.h"
#include "core/mines/solver/solver.h"

/* Decides every certain cell, and gives the others their chances. If the position is impossible,
 * `deducer.broken` is a number near the fault, or NO_CELL if `counter` has shown the mine count is wrong. */
MineAnalysisKind mine_solve(MineSolver *solver);
