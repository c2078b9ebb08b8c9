/* Building the steps of a proof. */
#pragma once

#include "core/mines/solver/deduce/solver_grid.h"
#include "core/mines/solver/explain/hint.h"

/* Also adds the known cells around it. */
void mine_step_add_number(MineStep *step, const SolverGrid *grid, CellIndex number);
void mine_step_add_mask(MineCells *cells, const SolverGrid *grid, CellIndex centre, CellMask mask);
void mine_step_say(MineStep *step, Message text);
void mine_step_add_sentence(MineStep *step, MineSentence sentence);

/* Sorts its lists. False if memory ran out while they were filled. */
bool mine_step_finish(MineStep *step);
void mine_step_free(MineStep *step);
