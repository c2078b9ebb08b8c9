/* How the edges of a bounded grid join. Before each generation, the ring of ghost cells just outside it is
 * filled from the cells that they stand for, so the kernel need know nothing of topology. */
#pragma once

#include "core/life/rule/topology.h"
#include "core/life/store/tree.h"

/* Cells in a line, as bits counted from the grid's first. */
typedef struct BitLine {
    int64_t start;
    int64_t step;
} BitLine;

/* Ghost cells in a line, and the line of cells that they are copied from. */
typedef struct Seam {
    BitLine ghosts;
    BitLine sources;
    int64_t count;
    int64_t row; /* of the first ghost, counted from the window's top */
    bool dead;   /* the ghosts stand for nothing */
} Seam;

/* Enough for four corners, and two edges that a shift may cut in two. */
typedef struct Seams {
    Seam at[4 + 2 * 2];
    size_t count;
} Seams;

typedef struct EdgeJoins {
    Seams ends;
    Seams sides;
} EdgeJoins;

/* `window` is the part of the grid in memory, with `pitch` words from row to row. The rest is dead. */
void edges_plan(EdgeJoins *edges, const Topology *topology, Box window, int64_t pitch);

/* Fills the ghosts: first the corners and the rows above and below, and then those beside the rows from `top`
 * up to `end`. Several threads may do the second at once, for different rows. */
void edges_join_ends(const EdgeJoins *edges, uint64_t *grid);
void edges_join_sides(const EdgeJoins *edges, uint64_t *grid, int64_t top, int64_t end);
