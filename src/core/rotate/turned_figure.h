/* A figure as the user sees it: cells that stay where they were put, and the turns made since.
 *
 * A turn is only logged, so it costs the same on a figure of any size, and a copy shares the cells. Every
 * Cell here is a place in the turned figure, unless it says otherwise. */
#pragma once

#include "core/base/ref_count.h"
#include "core/rotate/reshape.h"
#include "core/rotate/turn_log.h"

/* It may be changed only while it has one owner. */
typedef struct SharedFigure {
    RefCount refs;
    Figure figure;
} SharedFigure;

/* What the figure was read from. The core knows only that it starts with a RefCount. */
typedef struct FigureSource FigureSource;

/* It holds a reference to both. */
typedef struct TurnedFigure {
    SharedFigure *cells;
    bool cells_changed; /* since it was created */
    TurnLog turns;
    FigureSource *source; /* may be NULL */
    size_t source_memory; /* in bytes */
} TurnedFigure;

/* With no turns and no source. Takes over `cells`, even on failure. */
bool turned_create(TurnedFigure *figure, Figure *cells, Error *error);
TurnedFigure turned_copy(const TurnedFigure *figure);
void turned_free(TurnedFigure *figure);

/* The cells before any turn. */
static inline const Figure *turned_cells(const TurnedFigure *figure) {
    return &figure->cells->figure;
}

/* Width and height. */
Cell turned_size(const TurnedFigure *figure);
/* Where the cell stood before any turn. */
Cell turned_original_place(const TurnedFigure *figure, Cell cell);
int64_t turned_get(const TurnedFigure *figure, Cell cell);
bool turned_is_set(const TurnedFigure *figure, Cell cell);
/* A cell that `move` exchanges with this one, and that differs from it. False if the symmetry holds here. */
bool turned_find_mismatch(const TurnedFigure *figure, Orientation move, Cell cell, Cell *other);

/* Copies the cells first, if they are shared. */
bool turned_set(TurnedFigure *figure, Cell cell, int64_t value, Error *error);
/* Acts on the figure as it is seen, and keeps the turns. */
bool turned_reshape(TurnedFigure *figure, Reshape reshape, Error *error);

/* Makes a plain figure with the turns carried out. */
bool turned_flatten(const TurnedFigure *figure, Figure *flat, Error *error);
