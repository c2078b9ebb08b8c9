/* A value per cell, to pixels. */
#pragma once

#include "core/grid/bit_grid.h"
#include "ui/grid/camera.h"

/* A rectangle of blocks, each 2^level cells a side. Block (x, y) starts at cell (x << level, y << level). */
typedef struct GridPatch {
    int64_t x;
    int64_t y;
    int32_t width;
    int32_t height;
    int32_t level;
} GridPatch;

enum { TILE_MAX_RADIUS = 20 };

/* In pixels. */
typedef struct TileShape {
    int32_t gap;
    int32_t radius;
} TileShape;

typedef struct Raster {
    GridPatch patch;
    const uint8_t *values;
    const Color *palette;
    TileShape shape;
    Color background;
} Raster;

/* What the camera sees, cut to `bounds` unless that is NULL. */
GridPatch raster_patch(const Camera *camera, const GridBox *bounds);

void raster_draw(Canvas *canvas, const Camera *camera, const Raster *raster);
void raster_draw_bits(Canvas *canvas, const Camera *camera, const BitGrid *bits, Color clear, Color set,
                      TileShape shape, Color background);
