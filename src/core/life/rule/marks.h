/* The states of History and Super rules. The odd ones are alive and follow the two-state rule, except beside
 * a wall; the rest is marks. History has the first seven of Super's. */
#pragma once

#include "core/life/store/leaf.h"

enum {
    MARK_ALIVE = 1,
    MARK_TRAIL, /* it has been alive */
    MARK_MARKED_ALIVE,
    MARK_MARKED_DEAD,
    MARK_START, /* alive and marked, and has never died */
    MARK_WALL,  /* never changes, and kills the live cells beside it */
    HISTORY_STATES,
    SUPER_STATES = 26,
};

/* A cell's next state. `lives` is what the two-state rule says, and `around` has bit s set if a neighbour is
 * in state s. */
uint8_t marks_next(uint8_t state, bool lives, uint32_t around);

/* The rest is for History patterns that have no walls. This gives a leaf's cells in MARK_START. */
Leaf marks_starts(const NodeStore *store, NodeId leaf);

/* Marks a leaf from a two-state run of any length: the cells that are `alive` at its end, those that were
 * `seen` alive in any generation, and those that `lasted` through all. The last matter only for starts. */
NodeId marks_after_run(NodeStore *store, NodeId leaf, const Leaf *alive, const Leaf *seen,
                       const Leaf *lasted);
