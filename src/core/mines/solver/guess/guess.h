/* The guess most likely to win the game, which is not always the safest. */
#pragma once

#include "core/mines/solver/solve.h"

typedef enum MineGuessReason {
    MINE_GUESS_ENDGAME,     /* the best of every line of play */
    MINE_GUESS_POCKET,      /* the same, in a pocket that the rest of the board can say nothing about */
    MINE_GUESS_FIFTY_FIFTY, /* safe, or half of a 50/50 that nothing can resolve */
    MINE_GUESS_SAFEST,      /* no cell is safer, and it is best for the next move */
    MINE_GUESS_LOOKAHEAD,   /* a little less safe than another, but better for the next move */
    MINE_GUESS_ESTIMATE,    /* it seems the safest */
} MineGuessReason;

typedef struct MineGuess {
    CellIndex index;
    MineGuessReason reason;
    double win_chance; /* for an endgame or a pocket */
} MineGuess;

/* After `mine_solve` has returned `kind`, and left unknown cells and no safe one. */
MineGuess mine_guess_choose(MineSolver *solver, MineAnalysisKind kind);
