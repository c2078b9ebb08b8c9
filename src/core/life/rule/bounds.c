#include "core/life/rule/bounds.h"

#include "core/life/rule/states.h"

Box bounds_of(const Topology *topology) {
    Box box = TREE_WORLD;
    if (topology->width > 0) {
        box.left = topology_left(topology);
        box.right = box.left + topology->width - 1;
    }
    if (topology->height > 0) {
        box.top = topology_top(topology);
        box.bottom = box.top + topology->height - 1;
    }
    return box;
}

/* How far to move cells `first` to `last` so that they are centred as a grid is, unless they fit already. */
static Int128 centring(int64_t first, int64_t last, int64_t lowest, int64_t highest) {
    return first >= lowest && last <= highest ? 0 : -(((Int128)last - first + 1) / 2) - first;
}

Message bounds_apply_rule(NodeStore *store, UniverseState *state, const Rule *rule) {
    const Box grid = bounds_of(&rule->topology);
    Box box;
    Message warning = {0};
    state->tree = states_convert(store, state->tree, &state->rule, rule, &warning);
    state->rule = *rule;
    if (rule->topology.kind == TOPOLOGY_INFINITE || !tree_box(store, state->tree, &box)) {
        return warning;
    }
    const Uint128 before = tree_population(store, state->tree);
    const Tree centred = tree_shift(store, state->tree, centring(box.left, box.right, grid.left, grid.right),
                                    centring(box.top, box.bottom, grid.top, grid.bottom));
    state->tree = tree_crop(store, centred, grid);
    const Uint128 lost = node_store_failed(store) ? 0 : before - tree_population(store, state->tree);
    return lost > 0 ? bounds_warning(lost) : warning;
}

Message bounds_warning(Uint128 lost) {
    return lost > 0 ? MESSAGE("{0:,} {0|cell|cells} did not fit in the grid", lost) : (Message){0};
}
