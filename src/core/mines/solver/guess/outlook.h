/* Judges a supposed position without playing on: by its safest moves, and by how much doubt it has lost. */
#pragma once

#include "core/mines/solver/count/layout_counter.h"

enum { MINE_OUTLOOK_MOVES = 4 };

/* No outlook is worth more. */
#define MINE_OUTLOOK_BEST 1.05

typedef struct MineNextMove {
    CellIndex index; /* NO_CELL if the position has no more moves that could tell anything */
    int32_t unknown_neighbours;
    double safety;
} MineNextMove;

typedef struct MineOutlook {
    MineNextMove moves[MINE_OUTLOOK_MOVES]; /* the safest first */
    double value;                           /* about the chance of surviving the next move */
    bool is_open;                           /* it has so many safe cells that playing on would add little */
} MineOutlook;

/* What all the outlooks of one real position share. */
typedef struct MineOutlookBase {
    const SolverGrid *grid;
    CellIndexList interior; /* the cells to play among those that touch no number, the best first */
    double doubt;
} MineOutlookBase;

/* Both need a counter that has found its odds. Doubt is the sum of p(1 - p) over every cell's chance p. */
double mine_outlook_doubt(const LayoutCounter *counter);
MineOutlook mine_outlook_of(const MineOutlookBase *base, const LayoutCounter *counter);
