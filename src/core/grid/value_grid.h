/* A rectangle of integers, row after row. */
#pragma once

#include "core/grid/bit_grid.h"

/* A zeroed ValueGrid is empty, 0 by 0. */
typedef struct ValueGrid {
    int32_t width;
    int32_t height;
    int64_t *values;
} ValueGrid;

/* All zero. Neither side is negative; callers hold them to their own limits. */
bool value_grid_create(ValueGrid *grid, int32_t width, int32_t height, Error *error);
void value_grid_free(ValueGrid *grid);

bool value_grid_equals(const ValueGrid *left, const ValueGrid *right);

static inline int64_t *value_grid_row(const ValueGrid *grid, int32_t y) {
    return grid->values + (size_t)y * (size_t)grid->width;
}
