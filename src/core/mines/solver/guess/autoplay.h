/* Plays whole games as fast as it can, with the hints' deductions and guesses. */
#pragma once

#include "core/base/host.h"
#include "core/mines/game/board.h"
#include "core/mines/game/cells.h"

typedef struct MineOutcome {
    bool won;
    MineCells guesses; /* the cells opened without proof, in order; the first click is not one */
} MineOutcome;

/* A mine at `start` loses the game. The caller frees `outcome->guesses`, even on failure. */
bool mine_autoplay(const MineBoard *board, Cell start, const Host *host, MineOutcome *outcome, Error *error);
