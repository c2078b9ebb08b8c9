/* How the edges of a bounded grid join. Before each generation, the ring of ghost cells just outside it is
 * filled from the cells that they stand for, so the kernel need know nothing of topology. */
#pragma once

#include "core/life/topology.h"
#include "core/life/tree.h"

/* Cells in a line, as bits counted from the grid's first. */
typedef struct Line {
    int64_t start;
    int64_t step;
} Line;

typedef struct Seam {
    Line ghosts;
    Line sources;
    int64_t count;
    bool dead; /* the ghosts stand for nothing */
} Seam;

/* Four corners, and four sides that a shift may cut in two. */
typedef struct Edges {
    Seam seams[4 + 4 * 2];
    size_t count;
} Edges;

/* `window` is the part of the grid in memory, with `pitch` words from row to row. The rest is dead. */
void edges_plan(Edges *edges, const Topology *topology, Box window, int64_t pitch);
void edges_join(const Edges *edges, uint64_t *grid);
