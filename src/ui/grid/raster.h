/* A value per cell, to pixels. */
#pragma once

#include "core/grid/bit_grid.h"
#include "ui/grid/camera.h"

enum { TILE_MAX_RADIUS = 20 };

/* In pixels. */
typedef struct TileShape {
    int32_t gap;
    int32_t radius;
} TileShape;

typedef struct Raster {
    Viewport viewport;
    const uint8_t *values;
    const Color *palette;
    TileShape shape;
    Color background;
} Raster;

/* What the camera sees, cut to `bounds` unless that is NULL. */
Viewport raster_viewport(const Camera *camera, const Box *bounds);

void raster_draw(Canvas *canvas, const Camera *camera, const Raster *raster);
void raster_draw_bits(Canvas *canvas, const Camera *camera, const BitGrid *bits, Color clear, Color set,
                      TileShape shape, Color background);
