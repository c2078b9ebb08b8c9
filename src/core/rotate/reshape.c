#include "core/rotate/reshape.h"

#include "core/grid/bit_row.h"
#include "core/grid/box.h"

#include <string.h>

static bool create_like(const Figure *source, Cell size, Figure *result, Error *error) {
    return figure_create(result, source->kind, size.x, size.y, error);
}

static void copy_bits(const BitGrid *source, Cell from, int32_t count, BitGrid *target, Cell to) {
    for (int32_t done = 0; done < count;) {
        const int32_t x = to.x + done;
        const int32_t run = MIN(count - done, 64 - x % 64);
        const uint64_t cells = bit_row_window(source, from.x + done, from.y) & UINT64_MAX >> (64 - run);
        bit_grid_row(target, to.y)[x / 64] |= cells << x % 64;
        done += run;
    }
}

/* Lays `source` on the blank cells of `target`, moved by (x, y). Only what lands in `box` is copied. */
static void copy_moved(const Figure *source, int64_t x, int64_t y, Figure *target, Box box) {
    box = box_overlap(box, (Box){x, y, x + figure_width(source) - 1, y + figure_height(source) - 1});
    const int32_t count = (int32_t)box_width(box);
    for (Cell to = {(int32_t)box.left, (int32_t)box.top}; count > 0 && to.y <= box.bottom; to.y++) {
        const Cell from = {(int32_t)(to.x - x), (int32_t)(to.y - y)};
        if (source->kind == FIGURE_BITMAP) {
            copy_bits(&source->bits, from, count, &target->bits, to);
        } else {
            memcpy(value_grid_row(&target->values, to.y) + to.x,
                   value_grid_row(&source->values, from.y) + from.x, (size_t)count * sizeof(int64_t));
        }
    }
}

/* What `box` covers. It may reach beyond the figure. */
static bool cut(const Figure *source, Box box, Figure *result, Error *error) {
    const Cell size = {(int32_t)box_width(box), (int32_t)box_height(box)};
    if (!create_like(source, size, result, error)) {
        return false;
    }
    copy_moved(source, -box.left, -box.top, result, box_of_size(size.x, size.y));
    return true;
}

/* Turning the whole figure turns every block, so it only remains to put each back in its place. */
static bool turn_blocks(const Figure *source, Orientation orientation, int32_t side, Figure *result,
                        Error *error) {
    const Cell size = figure_size(source);
    if (size.x % side != 0 || size.y % side != 0) {
        return FAIL(error, "the figure is {0} by {1}; blocks of {2} need both sides to be multiples of {2}",
                    size.x, size.y, side);
    }
    Figure turned;
    const bool done =
        figure_turn(source, orientation, &turned, error) && create_like(source, size, result, error);
    for (Cell block = {0}; done && block.y < size.y / side; block.y++) {
        for (block.x = 0; block.x < size.x / side; block.x++) {
            const Cell moved = orientation_map(orientation, block, size.x / side, size.y / side);
            const Cell to = {block.x * side, block.y * side};
            copy_moved(&turned, to.x - moved.x * side, to.y - moved.y * side, result,
                       (Box){to.x, to.y, to.x + side - 1, to.y + side - 1});
        }
    }
    figure_free(&turned);
    return done;
}

static bool pad(const Figure *source, Cell least, Figure *result, Error *error) {
    const Cell size = figure_size(source);
    const Cell extra = {MAX(least.x - size.x, 0), MAX(least.y - size.y, 0)};
    const Box box = {-(extra.x / 2), -(extra.y / 2), size.x - 1 + (extra.x + 1) / 2,
                     size.y - 1 + (extra.y + 1) / 2};
    return cut(source, box, result, error);
}

static bool shift(const Figure *source, Cell offset, Figure *result, Error *error) {
    const Cell size = figure_size(source);
    if (!create_like(source, size, result, error)) {
        return false;
    }
    const int64_t x = floor_modulo(offset.x, MAX(size.x, 1));
    const int64_t y = floor_modulo(offset.y, MAX(size.y, 1));
    const Box whole = box_of_size(size.x, size.y);
    copy_moved(source, x, y, result, whole);
    copy_moved(source, x - size.x, y, result, whole);
    copy_moved(source, x, y - size.y, result, whole);
    copy_moved(source, x - size.x, y - size.y, result, whole);
    return true;
}

/* Of the set cells; empty if there are none. */
static Box bounds_of(const BitGrid *grid) {
    Box bounds = {grid->width, grid->height, -1, -1};
    for (int32_t y = 0; y < grid->height; y++) {
        const uint64_t *row = bit_grid_row(grid, y);
        for (int32_t x = 0; x < grid->width; x += 64) {
            const uint64_t word = row[x / 64];
            if (word != 0) {
                bounds = box_around(bounds,
                                    (Box){x + __builtin_ctzll(word), y, x + 63 - __builtin_clzll(word), y});
            }
        }
    }
    return bounds;
}

Reshape reshape_crop_to(const BitGrid *grid) {
    const Box bounds = bounds_of(grid);
    return (Reshape){.kind = box_is_empty(bounds) ? RESHAPE_CROP : RESHAPE_CUT,
                     .size = {(int32_t)box_width(bounds), (int32_t)box_height(bounds)},
                     .offset = {(int32_t)bounds.left, (int32_t)bounds.top}};
}

static bool crop(const Figure *source, Figure *result, Error *error) {
    Figure silhouette = {0};
    if (source->kind != FIGURE_BITMAP && !figure_silhouette(source, &silhouette, error)) {
        return false;
    }
    const Box bounds = bounds_of(source->kind == FIGURE_BITMAP ? &source->bits : &silhouette.bits);
    figure_free(&silhouette);
    return !box_is_empty(bounds) ? cut(source, bounds, result, error)
                                 : FAIL(error, "the figure is blank, so there is nothing to crop to");
}

static void invert_bits(BitGrid *grid) {
    for (int32_t y = 0; y < grid->height; y++) {
        uint64_t *row = bit_grid_row(grid, y);
        for (size_t i = 0; i < grid->stride; i++) {
            row[i] ^= i + 1 < grid->stride ? UINT64_MAX : bit_grid_last_word_mask(grid);
        }
    }
}

/* Where all cells are alike, the other state is `blank`. False if there are more than two. */
static bool invert_values(ValueGrid *grid, int64_t blank) {
    const size_t count = (size_t)grid->width * (size_t)grid->height;
    const int64_t first = grid->values[0];
    int64_t second = first;
    for (size_t i = 0; i < count; i++) {
        second = second == first ? grid->values[i] : second;
        if (grid->values[i] != first && grid->values[i] != second) {
            return false;
        }
    }
    second = second == first ? blank : second;
    for (size_t i = 0; i < count; i++) {
        grid->values[i] = grid->values[i] == first ? second : first;
    }
    return true;
}

static bool invert(const Figure *source, Figure *result, Error *error) {
    if (!figure_turn(source, ORIENTATION_NONE, result, error)) {
        return false;
    }
    if (result->kind == FIGURE_BITMAP) {
        invert_bits(&result->bits);
    } else if (!invert_values(&result->values, figure_blank(result))) {
        figure_free(result);
        return FAIL(error, "the figure has more than two kinds of cell, so it cannot be inverted");
    }
    return true;
}

bool figure_reshape(const Figure *source, Reshape reshape, Figure *result, Error *error) {
    switch (reshape.kind) {
    case RESHAPE_TURN: return figure_turn(source, reshape.orientation, result, error);
    case RESHAPE_BLOCKS: return turn_blocks(source, reshape.orientation, reshape.block, result, error);
    case RESHAPE_RESIZE:
    case RESHAPE_CUT:
        return cut(
            source,
            box_shifted(box_of_size(reshape.size.x, reshape.size.y), reshape.offset.x, reshape.offset.y),
            result, error);
    case RESHAPE_PAD: return pad(source, reshape.size, result, error);
    case RESHAPE_SHIFT: return shift(source, reshape.offset, result, error);
    case RESHAPE_CROP: return crop(source, result, error);
    case RESHAPE_INVERT: return invert(source, result, error);
    case RESHAPE_CLEAR: break;
    }
    return create_like(source, figure_size(source), result, error);
}

bool figure_reshape_in_place(Figure *figure, Reshape reshape, Error *error) {
    Figure result;
    if (!figure_reshape(figure, reshape, &result, error)) {
        return false;
    }
    figure_free(figure);
    *figure = result;
    return true;
}
