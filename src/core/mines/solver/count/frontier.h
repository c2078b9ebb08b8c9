/* The frontier is the numbers that touch unknown cells. This splits chosen ones into components that share no
 * cell, and each component's cells into groups that touch the same numbers. Only a group's total matters. */
#pragma once

#include "core/grid/neighbours.h"
#include "core/mines/solver/deduce/solver_grid.h"

typedef struct MineGroup MineGroup;

/* A number, as it stood when its component was gathered. */
typedef struct MineClue {
    CellIndex index;
    int32_t need;
    CellMask unknown;
    int32_t group_count;
    MineGroup *groups[NEIGHBOURS_MOST];
} MineClue;

struct MineGroup {
    int32_t size;
    int32_t clue_count;
    CellIndex cells[NEIGHBOURS_MOST];
    int32_t clues[NEIGHBOURS_MOST]; /* indexes into the component's */
};

/* Clues and groups stand in order of their distance from the first clue. */
typedef struct MineComponent {
    MineClue *clues;
    MineGroup *groups;
    int32_t clue_count;
    int32_t group_count;
    int32_t cell_count;
} MineComponent;

typedef struct MineFrontierMark MineFrontierMark;

/* Owns the clues and groups of the components gathered since it was last restarted. */
typedef struct MineFrontier {
    const SolverGrid *grid;
    MineFrontierMark *marks; /* by CellIndex */
    uint64_t round;
    MineClue *clues;
    MineGroup *groups;
    int32_t clue_count;
    int32_t group_count;
} MineFrontier;

/* Its memory is the grid's. */
MineFrontier mine_frontier_create(SolverGrid *grid);

void mine_frontier_restart(MineFrontier *frontier);
/* Only chosen numbers take part. */
void mine_frontier_choose(MineFrontier *frontier, CellIndex number);
/* Whether a number or a cell is in a component gathered so far. */
bool mine_frontier_has_gathered(const MineFrontier *frontier, CellIndex index);
/* The component around a chosen number that is in none yet. */
MineComponent mine_frontier_gather(MineFrontier *frontier, CellIndex number);
