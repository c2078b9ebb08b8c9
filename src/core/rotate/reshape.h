/* Changes to a whole figure. Each makes a new figure, and leaves the old one as it was. */
#pragma once

#include "core/rotate/figure.h"

typedef enum ReshapeKind {
    RESHAPE_TURN,   /* by `orientation` */
    RESHAPE_BLOCKS, /* turns each square of side `block` in place, by `orientation` */
    RESHAPE_RESIZE, /* to `size`, adding or dropping cells on the right and at the bottom */
    RESHAPE_PAD,    /* to at least `size`, adding cells on all sides alike */
    RESHAPE_SHIFT,  /* by `offset`; what leaves at one edge comes back at the other */
    RESHAPE_CROP,   /* to the cells that are not blank */
    RESHAPE_CUT,    /* to `size` cells from `offset` on */
    RESHAPE_INVERT, /* swaps the two states of a figure that has no more */
    RESHAPE_CLEAR,
} ReshapeKind;

typedef struct Reshape {
    ReshapeKind kind;
    Orientation orientation;
    int32_t block;
    Cell size;
    Cell offset;
} Reshape;

/* The cut that keeps just the set cells; or, if there are none, a crop, which fails on a blank figure. */
Reshape reshape_crop_to(const BitGrid *grid);

bool figure_reshape(const Figure *source, Reshape reshape, Figure *result, Error *error);
/* The same, replacing the figure. On failure it stays as it was. */
bool figure_reshape_in_place(Figure *figure, Reshape reshape, Error *error);
