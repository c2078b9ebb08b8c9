/* Small sets of numbers that no layout fits. One shows why a position is impossible; and with a cell supposed
 * to be what it is not, one is that cell's proof. */
#pragma once

#include "core/mines/solver/solver.h"

/* Cuts `solver->numbers` down to a set that clashes and from which none can be dropped, preferring those at
 * its front. At `work_limit` it stops dropping. False, with the list unchanged, if no clash was found. */
bool mine_clash_narrow(MineSolver *solver, MineScope scope, int64_t work_limit);
