/* A figure as the user sees it: cells that stay where they were put, and the turns made since.
 *
 * A turn is only logged, so it costs the same on a figure of any size, and a copy shares the cells. Every
 * Cell here is a place in the turned figure, unless it says otherwise. */
#pragma once

#include "core/base/ref_count.h"
#include "core/rotate/drawing.h"
#include "core/rotate/reshape.h"
#include "core/rotate/turn_log.h"

/* One change to the cells, kept so that it can be made again on others. */
typedef struct Edit {
    bool is_drawn;
    DrawnShape shape; /* in the cells before any turn */
    Reshape reshape;
    Orientation net; /* in which the figure was seen when it was reshaped */
} Edit;

/* It may be changed only while it has one owner. */
typedef struct SharedFigure {
    RefCount refs;
    Figure figure;
    Edit *edits;
    size_t edit_count;
    size_t edit_capacity;
} SharedFigure;

/* What the figure was read from. The core knows only that it starts with a RefCount. */
typedef struct FigureSource FigureSource;

/* It holds a reference to both. */
typedef struct TurnedFigure {
    SharedFigure *cells;
    bool cells_changed; /* since it was created */
    bool keeps_edits;   /* for `turned_redo_edits` */
    TurnLog turns;
    FigureSource *source; /* may be NULL */
    size_t source_memory; /* in bytes */
    const void *origin;   /* what several sources are readings of; or NULL */
    size_t origin_memory;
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
bool turned_draw(TurnedFigure *figure, DrawnShape shape, Error *error);
/* Acts on the figure as it is seen, and keeps the turns. */
bool turned_reshape(TurnedFigure *figure, Reshape reshape, Error *error);

/* Gives `fresh` the turns of `old`, and its edits. Where the cells now have another scale, those edits that
 * name a place or a size are left out. */
bool turned_redo_edits(TurnedFigure *fresh, const TurnedFigure *old, bool is_rescaled, Error *error);
/* `was_inverted` is how it stood at its first crop. */
bool turned_was_cropped(const TurnedFigure *figure, bool *was_inverted);
/* Whether another scale would lose more than a crop. */
bool turned_has_edits_to_scale(const TurnedFigure *figure);
size_t turned_memory(const TurnedFigure *figure);

/* Makes a plain figure with the turns carried out. */
bool turned_flatten(const TurnedFigure *figure, Figure *flat, Error *error);
