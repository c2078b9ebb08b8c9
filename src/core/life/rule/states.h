/* What the states of a rule mean. */
#pragma once

#include "core/life/rule/state.h"

/* What counts as the pattern: the live cells under a History or Super rule, and otherwise all that are not in
 * state 0. */
Tree states_live_cells(NodeStore *store, const UniverseState *state);
Uint128 states_population(NodeStore *store, const UniverseState *state);

/* Of a History or Super pattern; any other has none. */
Tree states_walls(NodeStore *store, const UniverseState *state);

/* Cells of the rule `from` as `to` can hold them. Marks come off live cells, and other states that it lacks
 * become 0. Sets `warning` if that changes any cell. */
Tree states_convert(NodeStore *store, Tree tree, const Rule *from, const Rule *to, Message *warning);

/* Its cells are told apart by colour, rather than shaded by how dense they are. */
bool states_have_colors(const Rule *rule);

/* A phrase or a file's own text; empty text if the state has no name. */
Argument states_name(const Rule *rule, uint8_t state);
