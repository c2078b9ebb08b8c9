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

static inline Box box_shifted(Box box, int64_t dx, int64_t dy) {
    return (Box){box.left + dx, box.top + dy, box.right + dx, box.bottom + dy};
}

static inline Box box_grown(Box box, int64_t margin) {
    return (Box){box.left - margin, box.top - margin, box.right + margin, box.bottom + margin};
}

/* Rounded towards zero. */
static inline GridCell box_middle(Box box) {
    return (GridCell){(int64_t)(((Int128)box.left + box.right) / 2),
                      (int64_t)(((Int128)box.top + box.bottom) / 2)};
}

/* The lowest level at which a box touches no more blocks than this, each way. Both are 2 or more. */
static inline int32_t box_fitting_level(Box box, int32_t columns, int32_t rows) {
    int32_t level = 0;
    while (box_width(box_in_blocks(box, level)) > columns || box_height(box_in_blocks(box, level)) > rows) {
        level++;
    }
    return level;
}

static inline Viewport viewport_of_blocks(Box blocks, int32_t level) {
    return (Viewport){blocks.left, blocks.top, (int32_t)box_width(blocks), (int32_t)box_height(blocks),
                      level};
}

static inline Box viewport_blocks(Viewport viewport) {
    return box_shifted(box_of_size(viewport.width, viewport.height), viewport.x, viewport.y);
}

static inline size_t viewport_block_count(Viewport viewport) {
    return (size_t)viewport.width * (size_t)viewport.height;
}
