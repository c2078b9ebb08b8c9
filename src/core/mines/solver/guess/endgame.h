/* Perfect play among a few cells: lists every layout, and searches every line of play for the most wins. */
#pragma once

#include "core/mines/solver/deduce/solver_grid.h"

enum { MINE_ENDGAME_MAX_CELLS = 64, MINE_ENDGAME_MAX_LAYOUTS = 1000 };

/* Unknown cells that touch no other unknown cell and share no number with one. None is certain. */
typedef struct MineEndgame {
    CellIndex cells[MINE_ENDGAME_MAX_CELLS]; /* neighbours should stand close together */
    int32_t cell_count;
    int32_t mines;
    int32_t layout_count;
} MineEndgame;

/* False if the search is too long, or the grid has failed. It leaves the cells as they were. */
bool mine_endgame_solve(const MineEndgame *endgame, SolverGrid *grid, CellIndex *best, double *win_chance);
