#include "core/grid/value_grid.h"

#include <stdlib.h>
#include <string.h>

static size_t value_count(const ValueGrid *grid) {
    return (size_t)grid->width * (size_t)grid->height;
}

bool value_grid_create(ValueGrid *grid, int32_t width, int32_t height, Error *error) {
    ValueGrid made = {.width = width, .height = height};
    made.values = calloc(MAX(value_count(&made), 1), sizeof *made.values);
    if (!made.values) {
        return error_out_of_memory(error);
    }
    *grid = made;
    return true;
}

void value_grid_free(ValueGrid *grid) {
    free(grid->values);
    *grid = (ValueGrid){0};
}

bool value_grid_equals(const ValueGrid *left, const ValueGrid *right) {
    const size_t size = value_count(left) * sizeof *left->values;
    return left->width == right->width && left->height == right->height &&
           (size == 0 || memcmp(left->values, right->values, size) == 0);
}
