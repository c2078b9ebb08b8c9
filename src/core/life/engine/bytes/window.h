/* The window of the bytes engine: where it lies, its memory, and which of its blocks are awake. */
#pragma once

#include "core/life/engine/stepping/advance.h"

/* Cells beyond a joined edge, and the cells that they stand for: a run of a row of each. The latter lie
 * in one block. */
typedef struct GhostRun {
    GridCell first;   /* in the window */
    ptrdiff_t source; /* from the window's first cell */
    uint32_t length;
    uint32_t next; /* of that block's runs, plus one; or 0 */
} GhostRun;

typedef struct ByteBlock {
    uint32_t awake;  /* its place in that list, plus one; 0 while it sleeps */
    uint32_t ghosts; /* the first run that stands for its cells, plus one; or 0 */
    bool is_unsaved;
} ByteBlock;

/* The part of a block that is to be worked out. */
typedef struct AwakePart {
    uint32_t block;
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
} AwakePart;

/* Room for working out one block. */
typedef struct BlockScratch {
    uint8_t *next; /* its states */
    void *sums;    /* the kernel's */
} BlockScratch;

/* Zeroed, it is empty. Its boxes count from its own first cell, where a leaf starts. */
typedef struct ByteWindow {
    GridCell origin;
    Box area; /* the cells that may change */
    Box safe; /* a change beyond it could spread out of the area */
    int32_t range;

    int32_t block_width;
    int32_t block_height;
    int32_t columns; /* of blocks */
    int32_t rows;

    uint8_t *memory; /* holds all below */
    size_t size;
    ptrdiff_t pitch;
    uint8_t *cells[2]; /* the present generation, and the one before it */
    ByteBlock *blocks;
    AwakePart *awake; /* for the next generation */
    size_t awake_count;
    AwakePart *working;                     /* room for as many */
    BlockScratch scratch[HOST_MOST_SHARES]; /* for each thread */
    size_t scratch_count;
    GhostRun *ghosts;
    size_t ghost_count;
} ByteWindow;

/* About the work that a window around `tree` would take in a generation, whatever its cells do. INFINITY if
 * it would not fit the budget. */
double byte_window_overhead(const Advance *advance, Tree tree);

/* An empty window with room around the tree's cells. */
EngineOutcome byte_window_create(ByteWindow *window, const Advance *advance, Tree tree);
void byte_window_free(ByteWindow *window, NodeStore *store);

/* Wakes the cells that can see any cell of the box. */
void byte_window_wake(ByteWindow *window, Box box);

/* Fills the present generation's ghosts of a block's cells, and wakes the cells by those that change. */
void byte_window_join_block(ByteWindow *window, uint32_t block);
/* The same for all ghosts, in both generations. */
void byte_window_join_edges(ByteWindow *window);

static inline Box byte_window_block(const ByteWindow *window, uint32_t block) {
    const int64_t column = block % (uint32_t)window->columns;
    const int64_t row = block / (uint32_t)window->columns;
    return box_shifted(box_of_size(window->block_width, window->block_height), column * window->block_width,
                       row * window->block_height);
}
