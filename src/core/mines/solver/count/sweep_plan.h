/* The order in which a sweep takes a component's groups.
 *
 * A clue is active from its first group to its last. The sweep must remember what each active clue still
 * needs, so the plan keeps them few: it always goes on with the clue that is nearest to being finished. */
#pragma once

#include "core/mines/solver/count/arena.h"
#include "core/mines/solver/count/frontier.h"

/* What the active clues still need, at four bits each. */
typedef Uint128 PackedNeeds;
enum { MINE_NEED_BITS = 4, MINE_NEED_MASK = 15, MINE_MAX_ACTIVE = 32 };

/* One group, in its turn. */
typedef struct SweepStage {
    const MineGroup *group;
    PackedNeeds fresh;               /* the needs of the clues that become active here */
    PackedNeeds per_mine;            /* what a mine in this group takes off the needs */
    uint8_t shifts[NEIGHBOURS_MOST]; /* for each of the group's clues: where its need is kept */
    uint8_t rooms[NEIGHBOURS_MOST];  /* and how many of its cells lie further on */
} SweepStage;

/* A stage for every group. NULL if too many clues would be active at once, or the arena is full. */
SweepStage *mine_sweep_plan(const MineComponent *component, Arena *arena);
