/* Why a cell changes, where that is not just by its live neighbours among eight. `states` is the cell and its
 * neighbours in reading order, with 0 for those that it does not see. */
#pragma once

#include "core/life/rule/state.h"

/* For a cell that is fading, or a wall, or dies by one. No message for any other. */
Message state_fate_exception(const Rule *rule, const uint8_t states[9]);

Message state_fate_by_file(const Rule *rule, const uint8_t states[9], uint8_t next);
Message state_fate_by_range(const NodeStore *store, const UniverseState *state, GridCell cell, uint8_t *next);
