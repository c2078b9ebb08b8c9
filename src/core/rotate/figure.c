#include "core/rotate/figure.h"

int32_t figure_side_limit(FigureKind kind) {
    return kind == FIGURE_BITMAP ? FIGURE_BITMAP_LIMIT : FIGURE_VALUES_LIMIT;
}

bool figure_check_size(FigureKind kind, int64_t width, int64_t height, Error *error) {
    const int32_t limit = figure_side_limit(kind);
    if (MIN(width, height) >= 0 && MAX(width, height) <= limit) {
        return true;
    }
    if (kind == FIGURE_BITMAP) {
        return FAIL(error, "the figure is {0:,} by {1:,}; the limit for a bitmap is {2:,} a side", width,
                    height, limit);
    }
    return FAIL(error, "the figure is {0:,} by {1:,}; the limit for characters and numbers is {2:,} a side",
                width, height, limit);
}

bool figure_create(Figure *figure, FigureKind kind, int64_t width, int64_t height, Error *error) {
    Figure made = {.kind = kind};
    if (!figure_check_size(kind, width, height, error) ||
        !(kind == FIGURE_BITMAP ? bit_grid_create(&made.bits, (int32_t)width, (int32_t)height, error)
                                : value_grid_create(&made.values, (int32_t)width, (int32_t)height, error))) {
        return false;
    }
    for (int64_t i = 0; kind == FIGURE_CHARACTERS && i < width * height; i++) {
        made.values.values[i] = figure_blank(&made);
    }
    *figure = made;
    return true;
}

void figure_free(Figure *figure) {
    bit_grid_free(&figure->bits);
    value_grid_free(&figure->values);
}

bool figure_turn(const Figure *source, Orientation orientation, Figure *turned, Error *error) {
    *turned = (Figure){.kind = source->kind};
    return source->kind == FIGURE_BITMAP
               ? bit_grid_turn(&source->bits, orientation, &turned->bits, error)
               : value_grid_turn(&source->values, orientation, &turned->values, error);
}

bool figure_symmetry(const Figure *figure, const Host *host, Symmetry *symmetry, Error *error) {
    return figure->kind == FIGURE_BITMAP ? bit_grid_symmetry(&figure->bits, host, symmetry, error)
                                         : value_grid_symmetry(&figure->values, host, symmetry, error);
}

bool figure_is_blank(const Figure *figure) {
    const size_t count = (size_t)figure->values.width * (size_t)figure->values.height;
    for (size_t i = 0; i < count; i++) {
        if (figure->values.values[i] != figure_blank(figure)) {
            return false;
        }
    }
    return bit_grid_population(&figure->bits) == 0;
}

bool figure_silhouette(const Figure *figure, Figure *bitmap, Error *error) {
    if (!figure_create(bitmap, FIGURE_BITMAP, figure_width(figure), figure_height(figure), error)) {
        return false;
    }
    for (Cell cell = {0}; cell.y < figure_height(figure); cell.y++) {
        for (cell.x = 0; cell.x < figure_width(figure); cell.x++) {
            figure_set(bitmap, cell, figure_get(figure, cell) != figure_blank(figure));
        }
    }
    return true;
}

size_t figure_memory(const Figure *figure) {
    const size_t words = figure->kind == FIGURE_BITMAP ? figure->bits.stride : (size_t)figure->values.width;
    return words * (size_t)figure_height(figure) * sizeof(uint64_t);
}
