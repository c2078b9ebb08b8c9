/* Places and rectangles on a grid that may be far too large for `Cell`. */
#pragma once

#include "core/base/numbers.h"

typedef struct GridCell {
    int64_t x;
    int64_t y;
} GridCell;

/* All four edges lie inside the box. */
typedef struct Box {
    int64_t left;
    int64_t top;
    int64_t right;
    int64_t bottom;
} Box;

#define BOX_EMPTY ((Box){0, 0, -1, -1})

/* A rectangle of blocks, each 2^level cells a side. Block (x, y) starts at cell (x << level, y << level). */
typedef struct Viewport {
    int64_t x;
    int64_t y;
    int32_t width;
    int32_t height;
    int32_t level;
} Viewport;

static inline bool grid_cell_equals(GridCell left, GridCell right) {
    return left.x == right.x && left.y == right.y;
}

static inline Box box_of_cell(int64_t x, int64_t y) {
    return (Box){x, y, x, y};
}

static inline Box box_of_size(int64_t width, int64_t height) {
    return (Box){0, 0, width - 1, height - 1};
}

static inline Int128 box_width(Box box) {
    return (Int128)box.right - box.left + 1;
}

static inline Int128 box_height(Box box) {
    return (Int128)box.bottom - box.top + 1;
}

static inline bool box_is_empty(Box box) {
    return box.right < box.left || box.bottom < box.top;
}

static inline bool box_contains(Box outer, Box inner) {
    return inner.left >= outer.left && inner.top >= outer.top && inner.right <= outer.right &&
           inner.bottom <= outer.bottom;
}

static inline bool box_contains_cell(Box box, GridCell cell) {
    return box_contains(box, box_of_cell(cell.x, cell.y));
}

static inline bool box_equals(Box one, Box other) {
    return box_contains(one, other) && box_contains(other, one);
}

/* The smallest box around both. */
static inline Box box_around(Box one, Box other) {
    return (Box){MIN(one.left, other.left), MIN(one.top, other.top), MAX(one.right, other.right),
                 MAX(one.bottom, other.bottom)};
}

static inline Box box_between(GridCell first, GridCell second) {
    return box_around(box_of_cell(first.x, first.y), box_of_cell(second.x, second.y));
}

static inline Box box_overlap(Box one, Box other) {
    return (Box){MAX(one.left, other.left), MAX(one.top, other.top), MIN(one.right, other.right),
                 MIN(one.bottom, other.bottom)};
}

/* The blocks, 2^level cells a side, that a box touches. */
static inline Box box_in_blocks(Box box, int32_t level) {
    return (Box){box.left >> level, box.top >> level, box.right >> level, box.bottom >> level};
}
