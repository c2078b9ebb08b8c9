/* The engine for bounded grids: a bit per cell, stepped in place.
 *
 * There is no second copy. Each band of new rows is written over old rows that nothing will read again, so
 * the whole grid slides a few rows up in memory, and in the next generation slides back down.
 *
 * Only a window is in memory when the pattern is far from an edge, as it always is along an infinite strip.
 * It has a margin around the pattern, and lasts for as many generations as the margin has cells. */
#pragma once

#include "core/life/engine/bounded/edges.h"
#include "core/life/engine/stepping/stepper.h"

/* Zeroed, with its store set, it is empty and ready. */
typedef struct BoundedGrid {
    NodeStore *store;
    uint64_t *block;
    size_t block_size;

    Box window;
    int64_t lifetime; /* the generations for which the window is still large enough */
    BitGrid cells;    /* the window, where it now lies in the block; bits past the width hold anything */
    int32_t words;    /* how many of each row the kernel takes */
    bool raised;      /* the grid lies at the top of the block, so it next slides down */
    EdgeJoins edges;
} BoundedGrid;

void bounded_clear(BoundedGrid *bounded);

/* Cells outside the grid are left out. */
EngineOutcome bounded_load(BoundedGrid *bounded, const Topology *topology, const Kernel *kernel, Tree tree);
/* The cells, moved by (dx, dy). Collects. */
EngineOutcome bounded_save(BoundedGrid *bounded, int64_t dx, int64_t dy, Tree *tree);

/* One generation, within the window's lifetime. If stopped, it has done nothing. */
EngineOutcome bounded_step(BoundedGrid *bounded, const Stepper *stepper, WorkMeter *meter,
                           int64_t generation);
