#include "core/grid/orientation.h"

static const OrientationSteps STEPS[ORIENTATION_COUNT] = {
    [ORIENTATION_NONE] = {0},
    [ORIENTATION_CLOCKWISE] = {.swap_axes = true, .reverse_x = true},
    [ORIENTATION_ANTICLOCKWISE] = {.swap_axes = true, .reverse_y = true},
    [ORIENTATION_HALF] = {.reverse_x = true, .reverse_y = true},
    [ORIENTATION_FLIP_LEFT_RIGHT] = {.reverse_x = true},
    [ORIENTATION_FLIP_TOP_BOTTOM] = {.reverse_y = true},
    [ORIENTATION_TRANSPOSE] = {.swap_axes = true},
    [ORIENTATION_ANTI_TRANSPOSE] = {.swap_axes = true, .reverse_x = true, .reverse_y = true},
};

OrientationSteps orientation_steps(Orientation orientation) {
    return STEPS[orientation];
}

Orientation orientation_compose(Orientation first, Orientation second) {
    const OrientationSteps early = STEPS[first];
    const OrientationSteps late = STEPS[second];
    const bool swap_axes = early.swap_axes != late.swap_axes;
    const bool reverse_x = (late.swap_axes ? early.reverse_y : early.reverse_x) != late.reverse_x;
    const bool reverse_y = (late.swap_axes ? early.reverse_x : early.reverse_y) != late.reverse_y;
    Orientation net = ORIENTATION_NONE;
    while (STEPS[net].swap_axes != swap_axes || STEPS[net].reverse_x != reverse_x ||
           STEPS[net].reverse_y != reverse_y) {
        net++;
    }
    return net;
}

Orientation orientation_inverse(Orientation orientation) {
    switch (orientation) {
    case ORIENTATION_CLOCKWISE: return ORIENTATION_ANTICLOCKWISE;
    case ORIENTATION_ANTICLOCKWISE: return ORIENTATION_CLOCKWISE;
    default: return orientation;
    }
}

Cell orientation_map(Orientation orientation, Cell cell, int32_t width, int32_t height) {
    const OrientationSteps steps = STEPS[orientation];
    const Cell swapped = steps.swap_axes ? (Cell){cell.y, cell.x} : cell;
    const Cell last = steps.swap_axes ? (Cell){height - 1, width - 1} : (Cell){width - 1, height - 1};
    return (Cell){steps.reverse_x ? last.x - swapped.x : swapped.x,
                  steps.reverse_y ? last.y - swapped.y : swapped.y};
}
