/* Counts the layouts of one component, by dynamic programming over its groups in a planned order.
 *
 * After each group comes a layer of states, one for each combination of needs that can be left over. Partial
 * layouts that leave the same needs can be completed in the same ways, so a state only counts them, by their
 * number of mines. A pass backwards counts the completions; the two together give each group's odds. */
#pragma once

#include "core/mines/solver/count/big_count.h"
#include "core/mines/solver/count/sweep_plan.h"

/* Layouts by their number of mines: `ways[i]` is for `least + i`. A length of 0 means that there are none. */
typedef struct MineHistogram {
    int32_t least;
    int32_t length;
    BigCount *ways;
} MineHistogram;

/* How often, over all layouts, a group's cells are mines, and how often they are clear. */
typedef struct GroupOdds {
    const MineGroup *group;
    BigCount mined;
    BigCount clear;
} GroupOdds;

typedef struct MineLayer MineLayer;

typedef struct MineSweep {
    MineComponent component;
    MineLayer *layers;
    MineHistogram layouts;
} MineSweep;

/* Both fail when the component is too complex for the arenas, and empty `scratch` as they go. */
bool mine_sweep_count(const MineComponent *component, Arena *arena, Arena *scratch, MineSweep *sweep);
/* Fills each group's odds. `weights` matches `layouts.ways`: the ways to complete the rest of the board. */
bool mine_sweep_find_odds(const MineSweep *sweep, const BigCount weights[], Arena *scratch, GroupOdds odds[]);

static inline double group_odds_chance(const GroupOdds *odds) {
    return big_fraction(odds->mined, big_sum(odds->mined, odds->clear));
}

/* CELL_UNKNOWN, unless its cells are the same in every layout. */
static inline CellStatus group_odds_status(const GroupOdds *odds) {
    if (big_is_zero(odds->mined)) {
        return CELL_SAFE;
    }
    return big_is_zero(odds->clear) ? CELL_MINE : CELL_UNKNOWN;
}
