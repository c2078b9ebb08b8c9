#include "core/rotate/reshape.h"

#include "core/grid/bit_row.h"

#include <string.h>

typedef struct Area {
    Cell corner;
    Cell size;
} Area;

static Cell size_of(const Figure *figure) {
    return (Cell){figure_width(figure), figure_height(figure)};
}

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

/* Onto blank cells. The area lies inside both figures. */
static void copy_area(const Figure *source, Area area, Figure *target, Cell corner) {
    for (int32_t y = 0; y < area.size.y; y++) {
        const Cell from = {area.corner.x, area.corner.y + y};
        const Cell to = {corner.x, corner.y + y};
        if (source->kind == FIGURE_BITMAP) {
            copy_bits(&source->bits, from, area.size.x, &target->bits, to);
        } else {
            memcpy(value_grid_row(&target->values, to.y) + to.x,
                   value_grid_row(&source->values, from.y) + from.x, (size_t)area.size.x * sizeof(int64_t));
        }
    }
}

static bool cut(const Figure *source, Area area, Figure *result, Error *error) {
    if (!create_like(source, area.size, result, error)) {
        return false;
    }
    area.size.x = MIN(area.size.x, figure_width(source) - area.corner.x);
    area.size.y = MIN(area.size.y, figure_height(source) - area.corner.y);
    copy_area(source, area, result, (Cell){0});
    return true;
}

/* Turning the whole figure turns every block, so it only remains to put each back in its place. */
static bool turn_blocks(const Figure *source, Orientation orientation, int32_t side, Figure *result,
                        Error *error) {
    const Cell size = size_of(source);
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
            copy_area(&turned, (Area){{moved.x * side, moved.y * side}, {side, side}}, result,
                      (Cell){block.x * side, block.y * side});
        }
    }
    figure_free(&turned);
    return done;
}

static bool shift(const Figure *source, Cell offset, Figure *result, Error *error) {
    const Cell size = size_of(source);
    if (!create_like(source, size, result, error)) {
        return false;
    }
    const Cell wraps = {(int32_t)floor_modulo(offset.x, MAX(size.x, 1)),
                        (int32_t)floor_modulo(offset.y, MAX(size.y, 1))};
    const Cell stays = {size.x - wraps.x, size.y - wraps.y};
    copy_area(source, (Area){{0, 0}, stays}, result, wraps);
    copy_area(source, (Area){{stays.x, 0}, {wraps.x, stays.y}}, result, (Cell){0, wraps.y});
    copy_area(source, (Area){{0, stays.y}, {stays.x, wraps.y}}, result, (Cell){wraps.x, 0});
    copy_area(source, (Area){stays, wraps}, result, (Cell){0, 0});
    return true;
}

/* Of the set cells; its size is not positive if there are none. */
static Area bounds_of(const BitGrid *grid) {
    Cell first = {grid->width, grid->height};
    Cell end = {0};
    for (int32_t y = 0; y < grid->height; y++) {
        const uint64_t *row = bit_grid_row(grid, y);
        for (int32_t x = 0; x < grid->width; x += 64) {
            const uint64_t word = row[x / 64];
            if (word != 0) {
                first = (Cell){MIN(first.x, x + __builtin_ctzll(word)), MIN(first.y, y)};
                end = (Cell){MAX(end.x, x + 64 - __builtin_clzll(word)), y + 1};
            }
        }
    }
    return (Area){first, {end.x - first.x, end.y - first.y}};
}

static bool crop(const Figure *source, Figure *result, Error *error) {
    Figure silhouette = {0};
    if (source->kind != FIGURE_BITMAP && !figure_silhouette(source, &silhouette, error)) {
        return false;
    }
    const Area area = bounds_of(source->kind == FIGURE_BITMAP ? &source->bits : &silhouette.bits);
    figure_free(&silhouette);
    return area.size.x > 0 ? cut(source, area, result, error)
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
    case RESHAPE_RESIZE: return cut(source, (Area){.size = reshape.size}, result, error);
    case RESHAPE_SHIFT: return shift(source, reshape.offset, result, error);
    case RESHAPE_CROP: return crop(source, result, error);
    case RESHAPE_INVERT: return invert(source, result, error);
    case RESHAPE_CLEAR: break;
    }
    return create_like(source, size_of(source), result, error);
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
