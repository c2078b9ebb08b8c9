/* A conflict is a set of numbers that no layout fits. A small one shows why a position is impossible. It also
 * proves a cell: suppose the opposite of the cell, and the conflict that follows is the proof. */
#pragma once

#include "core/mines/solver/solver.h"

/* Cuts `solver->numbers` down to a conflict from which no number can be dropped, preferring those early in
 * the list. At `work_limit` it stops dropping. False, with the list unchanged, if it finds no conflict. */
bool mine_conflict_minimize(MineSolver *solver, MineScope scope, int64_t work_limit);
