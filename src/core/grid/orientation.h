/* The eight turns and flips of a rectangle: the symmetry group of the square. */
#pragma once

#include "core/grid/bit_grid.h"

/* In the order that the command line lists them. */
typedef enum Orientation {
    ORIENTATION_NONE,
    ORIENTATION_CLOCKWISE,
    ORIENTATION_ANTICLOCKWISE,
    ORIENTATION_HALF,
    ORIENTATION_FLIP_LEFT_RIGHT,
    ORIENTATION_FLIP_TOP_BOTTOM,
    ORIENTATION_TRANSPOSE,
    ORIENTATION_ANTI_TRANSPOSE,
    ORIENTATION_COUNT,
} Orientation;

/* Every orientation is these three steps, in this order. */
typedef struct OrientationSteps {
    bool swap_axes;
    bool reverse_x;
    bool reverse_y;
} OrientationSteps;

OrientationSteps orientation_steps(Orientation orientation);

/* The net effect of `first`, then `second`. */
Orientation orientation_compose(Orientation first, Orientation second);
Orientation orientation_inverse(Orientation orientation);

/* Where a cell of a `width` by `height` grid lands. */
Cell orientation_map(Orientation orientation, Cell cell, int32_t width, int32_t height);
