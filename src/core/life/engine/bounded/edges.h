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
    bool dead; /* the ghosts stand for nothing */
} Seam;

/* Four corners, and four sides that a shift may cut in two. */
typedef struct EdgeJoins {
    Seam seams[4 + 4 * 2];
    size_t count;
} EdgeJoins;

/* `window` is the part of the grid in memory, with `pitch` words from row to row. The rest is dead. */
void edges_plan(EdgeJoins *edges, const Topology *topology, Box window, int64_t pitch);
void edges_join(const EdgeJoins *edges, uint64_t *grid);
