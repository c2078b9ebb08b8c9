/* HashLife on a bounded grid, for patterns with few cells in a large box.
 *
 * Until a cell can reach an edge, the grid is as good as the plane. At an edge it goes a generation at a
 * time: the ghosts of the cells there are added before it, and whatever lies outside the grid is cut off
 * after it. */
#pragma once

#include "core/life/engine/hashlife/hashlife.h"

/* Advances the state towards `goal` for as long as that seems to take less than `rival_work` a generation,
 * and memory lasts. Collects. */
EngineOutcome sparse_run(HashLife *hashlife, Advance *advance, int64_t goal, double rival_work);
