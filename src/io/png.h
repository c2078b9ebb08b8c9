/* PNG pictures, through libpng. A set bit is black. */
#pragma once

#include "core/base/color.h"
#include "core/rotate/picture.h"

/* A side longer than a bitmap's limit is refused before allocating. */
bool picture_read_png(Span bytes, PictureRule rule, const Host *host, Picture *picture, Error *error);

/* Appends a picture with one bit for each cell. */
bool picture_write_png(const BitGrid *grid, const Host *host, Buffer *out, Error *error);
/* Appends an opaque picture, whose rows lie `stride` pixels apart. */
bool picture_write_color_png(const Color pixels[], Cell size, size_t stride, Buffer *out, Error *error);
