/* Counts the layouts of one part, by dynamic programming along its route.
 *
 * After each group comes a layer of states, one for each combination of needs that can be left over. Partial
 * layouts that leave the same needs have the same futures, so a state only counts them, by their number of
 * mines. A second pass, backwards, weighs the futures; the two together give each group's odds. */
#pragma once

#include "core/mines/solver/route.h"
#include "core/mines/solver/tally.h"

/* A tally for each number of mines: `ways[i]` is for `least + i`. With a length of 0 there is no way at all.
 */
typedef struct MineSpread {
    int32_t least;
    int32_t length;
    Tally *ways;
} MineSpread;

/* Some cells with equal odds: how often, over all layouts, one of them is a mine, and how often it is clear.
 */
typedef struct MineShare {
    const MineGroup *group;
    Tally mined;
    Tally clear;
} MineShare;

typedef struct MineLayer MineLayer;

typedef struct MineSweep {
    MinePart part;
    MineLayer *layers;
    MineSpread layouts;
} MineSweep;

/* Both fail when the part is too tangled for the arenas, and empty `scratch` as they go. */
bool mine_sweep_count(const MinePart *part, Arena *arena, Arena *scratch, MineSweep *sweep);
/* Fills a share for each group. `weights` matches `layouts.ways`: the ways to complete the rest of the board.
 */
bool mine_sweep_weigh(const MineSweep *sweep, const Tally weights[], Arena *scratch, MineShare shares[]);

static inline double mine_share_chance(const MineShare *share) {
    return tally_fraction(share->mined, tally_sum(share->mined, share->clear));
}

/* SQUARE_UNKNOWN, unless its cells are the same in every layout. */
static inline SquareState mine_share_state(const MineShare *share) {
    if (tally_is_zero(share->mined)) {
        return SQUARE_SAFE;
    }
    return tally_is_zero(share->clear) ? SQUARE_MINE : SQUARE_UNKNOWN;
}
