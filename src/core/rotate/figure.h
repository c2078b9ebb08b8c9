/* The thing being turned: a rectangle of bits, of characters or of integers. */
#pragma once

#include "core/grid/symmetry.h"

enum { FIGURE_BITMAP_LIMIT = 16384, FIGURE_VALUES_LIMIT = 2048 };

typedef enum FigureKind { FIGURE_BITMAP, FIGURE_CHARACTERS, FIGURE_INTEGERS } FigureKind;

/* A zeroed Figure is an empty bitmap. */
typedef struct Figure {
    FigureKind kind;
    BitGrid bits;        /* a bitmap's cells */
    ValueGrid values;    /* the others'; a character is a Character (character.h) */
    int32_t glyph_count; /* 0 unless it is a table of glyphs (glyph_table.h) */
} Figure;

/* The longest side that a figure of this kind may have. */
int32_t figure_side_limit(FigureKind kind);

bool figure_check_size(FigureKind kind, int64_t width, int64_t height, Error *error);
/* All blank. Refuses a size past the limit. */
bool figure_create(Figure *figure, FigureKind kind, int64_t width, int64_t height, Error *error);
void figure_free(Figure *figure);

bool figure_turn(const Figure *source, Orientation orientation, Figure *turned, Error *error);
bool figure_symmetry(const Figure *figure, const Host *host, Symmetry *symmetry, Error *error);

bool figure_is_blank(const Figure *figure);
/* A bitmap of the cells that are not blank. */
bool figure_silhouette(const Figure *figure, Figure *bitmap, Error *error);

size_t figure_memory(const Figure *figure);

static inline int32_t figure_width(const Figure *figure) {
    return figure->kind == FIGURE_BITMAP ? figure->bits.width : figure->values.width;
}

static inline int32_t figure_height(const Figure *figure) {
    return figure->kind == FIGURE_BITMAP ? figure->bits.height : figure->values.height;
}

static inline Cell figure_size(const Figure *figure) {
    return (Cell){figure_width(figure), figure_height(figure)};
}

/* The value of a cell with nothing in it. */
static inline int64_t figure_blank(const Figure *figure) {
    return figure->kind == FIGURE_CHARACTERS ? ' ' : 0;
}

static inline int64_t figure_get(const Figure *figure, Cell cell) {
    return figure->kind == FIGURE_BITMAP ? bit_grid_get(&figure->bits, cell.x, cell.y)
                                         : value_grid_row(&figure->values, cell.y)[cell.x];
}

static inline void figure_set(Figure *figure, Cell cell, int64_t value) {
    if (figure->kind == FIGURE_BITMAP) {
        bit_grid_set(&figure->bits, cell.x, cell.y, value != 0);
    } else {
        value_grid_row(&figure->values, cell.y)[cell.x] = value;
    }
}
