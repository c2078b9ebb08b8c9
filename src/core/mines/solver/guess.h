/* The guess most likely to win the game, which is not always the safest. */
#pragma once

#include "core/mines/solver/solver.h"

typedef enum MineGuessReason {
    MINE_GUESS_ENDGAME,   /* the best of every line of play */
    MINE_GUESS_POCKET,    /* the same, in a pocket that the rest of the board can say nothing about */
    MINE_GUESS_TOSS,      /* safe, or half of a 50/50 that nothing can settle */
    MINE_GUESS_SAFEST,    /* no cell is safer, and it leads on best */
    MINE_GUESS_LOOKAHEAD, /* a little less safe than another, but it leads on better */
    MINE_GUESS_ESTIMATE,  /* it seems the safest */
} MineGuessReason;

typedef struct MineGuess {
    Spot spot;
    MineGuessReason reason;
    double win_chance; /* for an endgame or a pocket */
} MineGuess;

/* After a study, of that `kind`, that left unknown cells and no safe one. */
MineGuess mine_guess_choose(MineSolver *solver, MineAnalysisKind kind);
