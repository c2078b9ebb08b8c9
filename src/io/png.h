/* PNG pictures to and from bits, through libpng. A set bit is black. */
#pragma once

#include "core/base/host.h"
#include "core/grid/bit_grid.h"

enum { PICTURE_USUAL_THRESHOLD = 128 };

/* How a picture's pixels became bits. */
typedef enum PictureRule {
    PICTURE_EXACT,    /* it was black and white already */
    PICTURE_DARKNESS, /* set where, laid on white, it is darker than the threshold */
    PICTURE_OPACITY,  /* a light drawing on nothing, which white would swallow: set where it is opaque */
} PictureRule;

/* `threshold` is a grey level from 1 to 255. A side longer than `side_limit` is refused before allocating. */
bool picture_read_png(Span bytes, int32_t side_limit, int32_t threshold, const Host *host, BitGrid *grid,
                      PictureRule *rule, Error *error);

/* Appends a picture with one bit for each cell. */
bool picture_write_png(const BitGrid *grid, const Host *host, Buffer *out, Error *error);
