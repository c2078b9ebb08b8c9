/* Building the steps of a proof. */
#pragma once

#include "core/mines/hint.h"
#include "core/mines/solver/sheet.h"

/* Also adds the known mines around it. */
void mine_step_add_number(MineStep *step, const MineSheet *sheet, Spot number);
void mine_step_add_patch(MineCells *cells, const MineSheet *sheet, Spot centre, Patch patch);
void mine_step_say(MineStep *step, Message sentence);

/* Sorts its lists. False if memory ran out while they were filled. */
bool mine_step_finish(MineStep *step);
void mine_step_free(MineStep *step);
