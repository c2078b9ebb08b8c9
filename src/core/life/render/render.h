/* A part of the plane as a byte for each cell, or for each block of cells. The cost follows the bytes. */
#pragma once

#include "core/life/analysis/fate.h"

enum { OLDEST_AGE = 7 };

enum {
    SHADE_EMPTY = 0,
    SHADE_TRAIL,          /* dead, but alive before */
    SHADE_AGES,           /* plus the generations that a live cell has survived, up to OLDEST_AGE */
    SHADE_FAINTEST = 116, /* a block with a single live cell: shades rise from here with the density */
    SHADE_FULL = 240,
    SHADE_FATES, /* plus a Fate other than FATE_STAYS_EMPTY */
    SHADE_GHOST = UINT8_MAX,
};

/* Fills all of `shades`, row by row. Above level 0 a block is shaded from the tree's own block, which lies
 * one cell lower. */
void render_cells(NodeStore *store, Tree tree, Viewport viewport, uint8_t shades[]);
/* The same with states for shades. A block shows its lowest state but 0, since in most rules that is what
 * moves. */
void render_states(NodeStore *store, Tree tree, Viewport viewport, uint8_t shades[]);

/* The last two states share a shade, to leave one for the ghost. */
static inline uint8_t render_state_shade(uint8_t state) {
    return MIN(state, SHADE_GHOST - 1);
}

/* At level 0, with each cell's fate under a rule of Life's own family. */
bool render_fates(const NodeStore *store, const UniverseState *state, Viewport viewport, uint8_t shades[],
                  Error *error);
/* Lays a tree, moved by (dx, dy), over what is there. */
void render_ghost(NodeStore *store, Tree tree, int64_t dx, int64_t dy, Viewport viewport, uint8_t shades[]);

/* A block is `zoom` pixels a side, set if any of its cells is alive. */
bool render_picture(NodeStore *store, Tree tree, Viewport viewport, int32_t zoom, BitGrid *picture,
                    Error *error);
