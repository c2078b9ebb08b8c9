/* Fitting a pattern to the grid of its rule. */
#pragma once

#include "core/life/rule/state.h"
#include "core/life/store/tree_edit.h"

/* The cells of a grid; along an infinite axis, those of TREE_WORLD. */
Box bounds_of(const Topology *topology);

/* Gives `state` another rule, as `states_convert` does. Cells that stick out of its grid are first moved to
 * the middle, and what sticks out even then is cut off. Returns a warning if that cost any cells. */
Message bounds_apply_rule(NodeStore *store, UniverseState *state, const Rule *rule);
/* No message if no cell was lost. */
Message bounds_warning(Uint128 lost);
