#include "ui/grid/hexagons.h"

#include <math.h>

/* A row of hexagons, as a row of pixels crosses it. Lengths are in the widths of a hexagon. */
typedef struct Crossing {
    const uint8_t *values; /* NULL outside the viewport */
    float start;           /* where the first pixel lies along it */
    float rise;            /* what the pixels' height adds to their distance from a hexagon's middle */
} Crossing;

typedef struct Hexagons {
    const Raster *raster;
    double width; /* in pixels */
    double left;  /* the viewport's corner, without the slant */
    double top;
} Hexagons;

static Crossing crossing(const Hexagons *hexagons, const Camera *camera, double row, int32_t x, int32_t y) {
    const Viewport *viewport = &hexagons->raster->viewport;
    const double middle = hexagons->top + (row + 0.5) * hexagons->width * HEXAGON_ROW;
    const double start = (x + 0.5 - hexagons->left - camera_slant(camera, middle)) / hexagons->width;
    const bool is_inside = row >= 0 && row < viewport->height;
    return (Crossing){is_inside ? hexagons->raster->values + (size_t)row * (size_t)viewport->width : NULL,
                      (float)CLAMP(start, -1e6, 1e6),
                      (float)(fabs(y + 0.5 - middle) / hexagons->width * HEXAGON_ROW)};
}

/* It is a half on the outline of the nearest hexagon, whose column it gives. */
static inline float distance_in(const Crossing *row, float along, int32_t *column) {
    const float place = row->start + along;
    *column = (int32_t)place - (place < 0);
    const float aside = fabsf(place - (float)*column - 0.5F);
    return MAX(aside, aside / 2 + row->rise);
}

static void draw_row(const Hexagons *hexagons, const Crossing rows[2], Color *pixels, int32_t count) {
    const Raster *raster = hexagons->raster;
    const float width = (float)hexagons->width;
    const float step = 1 / width;
    const float edge = raster->shape.gap > 0 ? (width - (float)raster->shape.gap + 1) / 2 : 2 * width + 1;
    for (int32_t x = 0; x < count; x++) {
        int32_t columns[2];
        const float upper = distance_in(&rows[0], (float)x * step, &columns[0]);
        const float lower = distance_in(&rows[1], (float)x * step, &columns[1]);
        const uint8_t *values = rows[lower < upper].values;
        const int32_t column = columns[lower < upper];
        const float covered = edge - MIN(upper, lower) * width;
        const Color color = values && column >= 0 && column < raster->viewport.width
                                ? raster->palette[values[column]]
                                : raster->background;
        pixels[x] = covered >= 1 ? color : color_mix(raster->background, color, covered);
    }
}

void hexagons_draw(Canvas *canvas, const Camera *camera, const Raster *raster) {
    const Viewport *viewport = &raster->viewport;
    const Int128 side = (Int128)1 << viewport->level;
    const Hexagons hexagons = {raster, camera->zoom * (double)side,
                               camera_pixel_of(camera, AXIS_X, viewport->x * side * GRID_OFFSET_ONE),
                               camera_pixel_of(camera, AXIS_Y, viewport->y * side * GRID_OFFSET_ONE)};
    PixelBox box;
    /* Blocks far smaller than a pixel come only from a frame that the camera has left behind. */
    if (!canvas_visible(canvas, camera->area, &box) || hexagons.width < 0x1p-8) {
        return;
    }
    for (int32_t y = box.top; y < box.bottom; y++) {
        const double upper = floor((y + 0.5 - hexagons.top) / (hexagons.width * HEXAGON_ROW) - 0.5);
        const Crossing rows[] = {crossing(&hexagons, camera, upper, box.left, y),
                                 crossing(&hexagons, camera, upper + 1, box.left, y)};
        draw_row(&hexagons, rows, canvas_row(canvas, y) + box.left, box.right - box.left);
    }
}
