/* Turns a random layout into one that needs no guess.
 *
 * It plays the layout with the rules that a person can follow. Wherever they get stuck, it moves a few mines
 * so that they go on. That may spoil an earlier deduction, so it then plays again from the first click, until
 * a whole game goes through with nothing moved. That last game is the proof. */
#pragma once

#include "core/base/host.h"
#include "core/base/random.h"
#include "core/mines/game/board.h"

typedef struct MineRepair MineRepair;

/* Cells within `clear_reach` of the start never get a mine. NULL when memory runs out. */
MineRepair *mine_repair_create(MineSize size, Cell start, int32_t clear_reach, Random *random,
                               const Host *host);
void mine_repair_free(MineRepair *repair);

/* False if it gave up on this layout. */
bool mine_repair_run(MineRepair *repair, BitGrid *layout);
/* Whether the runs so far have used up the work budget, or the host wants to stop. */
bool mine_repair_must_stop(const MineRepair *repair);
