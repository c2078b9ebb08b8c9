/* The order in which a sweep takes a part's groups.
 *
 * A clue is active from its first group to its last. The sweep must remember what each active clue still
 * needs, so the route keeps them few: it always goes on with the clue that is nearest to being finished. */
#pragma once

#include "core/mines/solver/arena.h"
#include "core/mines/solver/frontier.h"

/* What the active clues still need, at four bits each. */
typedef Uint128 MineNeeds;
enum { MINE_NEED_BITS = 4, MINE_NEED_MASK = 15, MINE_MAX_ACTIVE = 32 };

/* One group on the route. */
typedef struct MineStage {
    const MineGroup *group;
    MineNeeds fresh;                 /* the needs of the clues that become active here */
    MineNeeds per_mine;              /* what a mine in this group takes off the needs */
    uint8_t shifts[NEIGHBOURS_MOST]; /* for each of the group's clues: where its need is kept */
    uint8_t rooms[NEIGHBOURS_MOST];  /* and how many of its cells lie further on */
} MineStage;

/* A stage for every group. NULL if too many clues would be active at once, or the arena is full. */
MineStage *mine_route_plan(const MinePart *part, Arena *arena);
