/* Which orientations leave a grid as it is. */
#pragma once

#include "core/base/host.h"
#include "core/grid/turn.h"

/* A set of orientations, one bit each. It always holds ORIENTATION_NONE. */
typedef uint8_t Symmetry;

static inline bool symmetry_has(Symmetry symmetry, Orientation orientation) {
    return symmetry >> orientation & 1;
}

bool bit_grid_symmetry(const BitGrid *grid, const Host *host, Symmetry *symmetry, Error *error);
bool value_grid_symmetry(const ValueGrid *grid, const Host *host, Symmetry *symmetry, Error *error);

/* The symmetry that a grid has once it is turned. */
Symmetry symmetry_turned(Symmetry symmetry, Orientation turn);

/* False where the grid's shape alone rules it out. */
bool symmetry_is_possible(Orientation orientation, int32_t width, int32_t height);
