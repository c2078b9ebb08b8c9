/* The grade of a step: how many numbers it takes at once. */
#pragma once

#include "core/mines/solver/solver.h"

/* Takes the simplest step there is, and returns its grade: MINE_GRADE_ANY if none up to `hardest` decides
 * anything. The last step, where the mine count decides every cell, is an easy one. */
MineGrade mine_grade_take_step(MineSolver *solver, MineGrade hardest);

/* Whether no step easier than `grade` finds anything by the numbers near a cell. It lists them in `numbers`.
 */
bool mine_grade_is_blocked(MineSolver *solver, CellIndex index, MineGrade grade);
/* After that has held: whether those numbers show a safe cell by a step of `grade`. It decides nothing. */
bool mine_grade_finds_safe(MineSolver *solver, MineGrade grade);
