/* Puts deductions into words. The grid must be as it was when the deduction was made. */
#pragma once

#include "core/mines/solver/deduce/rules.h"
#include "core/mines/solver/explain/step.h"

/* Fills an empty step. */
void mine_word_deduction(SolverGrid *grid, CellIndex centre, const MineDeduction *deduction, MineStep *step);
/* Adds a one-number deduction to a step of others that, like it, all find mines or all find safe cells. */
void mine_word_another(const SolverGrid *grid, CellIndex centre, const MineDeduction *deduction,
                       MineStep *step);

/* The next two word a step whose numbers are set, when no pattern explains it. */

/* Shows that `cell` is in `status` by supposing that it is not. False, with the step unchanged, unless the
 * numbers then go wrong one at a time. */
bool mine_word_supposition(SolverGrid *grid, CellIndex cell, CellStatus status, MineStep *step);
/* Explains the step's conclusion by trying every way. */
void mine_word_every_way(const SolverGrid *grid, MineStep *step);
