/* A solver that keeps up with a game, so that judging a move costs little more than the cells it opened.
 *
 * The rules keep up by themselves. On a large board, an exact count is paid for from an allowance that grows
 * with each move. When that is spent, as in a huge game of wild guesses, only nearby numbers are counted. */
#pragma once

#include "core/mines/game/game.h"
#include "core/mines/solver/analysis.h"
#include "core/mines/solver/solver.h"

#define NEVER_PROVED SIZE_MAX

typedef struct MineFollower {
    MineSolver solver;
    size_t moves;       /* that it has followed */
    size_t *proved_at;  /* by CellIndex: how many moves had been made when the cell was first proved safe */
    int32_t safe_count; /* of the hidden cells that are proved safe */
    int64_t allowance;
    bool is_solved; /* the whole of the present position */
    bool is_exact;
} MineFollower;

/* It must be finished with `mine_solver_finish`, even if it fails for lack of memory. */
bool mine_follower_start(MineFollower *follower, MineSize size, const Host *host);
/* After each move of `game`; `targets` are the cells that it was to open. */
void mine_follower_follow(MineFollower *follower, const MineGame *game, const Neighbours *targets);

/* Solves the whole position, whatever the allowance. */
void mine_follower_solve(MineFollower *follower);
/* The chance of a mine in a hidden cell. Unless `is_exact` then holds, it is an estimate. */
double mine_follower_chance(MineFollower *follower, Cell cell);
