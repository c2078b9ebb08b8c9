/* Turning or flipping a whole grid. Each fills `turned` with a new grid. */
#pragma once

#include "core/grid/orientation.h"
#include "core/grid/value_grid.h"

bool bit_grid_turn(const BitGrid *source, Orientation orientation, BitGrid *turned, Error *error);
bool value_grid_turn(const ValueGrid *source, Orientation orientation, ValueGrid *turned, Error *error);
