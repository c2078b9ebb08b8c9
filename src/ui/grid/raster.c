#include "ui/grid/raster.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* What one column or row of pixels shows. */
typedef struct Lane {
    int32_t source; /* within the viewport */
    int32_t depth;  /* 0 in the gap, 1 on the tile's edge, and so on until the corners are past */
} Lane;

enum { DEPTHS = TILE_MAX_RADIUS + 2 };

/* How much of a pixel the tile covers, by its depth down and across. */
typedef struct Corners {
    uint8_t coverage[DEPTHS][DEPTHS];
} Corners;

Viewport raster_viewport(const Camera *camera, const Box *bounds) {
    const int32_t level = camera->zoom >= 1 ? 0 : (int32_t)ceil(-log2(camera->zoom));
    const PixelBox area = camera_upright_area(camera);
    Box box = {camera_cell_at(camera, AXIS_X, area.left), camera_cell_at(camera, AXIS_Y, area.top),
               camera_cell_at(camera, AXIS_X, area.right), camera_cell_at(camera, AXIS_Y, area.bottom)};
    box = bounds ? box_overlap(box, *bounds) : box;
    return box_is_empty(box) ? (Viewport){.level = level}
                             : viewport_of_blocks(box_in_blocks(box, level), level);
}

static Corners corners_of(int32_t radius) {
    Corners corners = {0};
    for (int32_t y = 1; y <= radius + 1; y++) {
        for (int32_t x = 1; x <= radius + 1; x++) {
            const float across = (float)(radius - x) + 0.5F;
            const float down = (float)(radius - y) + 0.5F;
            const float covered = across > 0 && down > 0 ? (float)radius - hypotf(across, down) + 0.5F : 1;
            corners.coverage[y][x] = (uint8_t)(CLAMP(covered, 0, 1) * 255);
        }
    }
    return corners;
}

static Lane lane_at(const Camera *camera, const Raster *raster, Axis axis, int32_t pixel) {
    const Viewport *viewport = &raster->viewport;
    const int64_t cell = camera_cell_at(camera, axis, pixel);
    const Int128 source = (Int128)(cell >> viewport->level) - (axis == AXIS_X ? viewport->x : viewport->y);
    const int32_t last = (axis == AXIS_X ? viewport->width : viewport->height) - 1;
    Lane lane = {(int32_t)CLAMP(source, 0, last), raster->shape.radius + 1};
    if (raster->shape.gap > 0) {
        const int32_t start = camera_edge_of(camera, axis, cell) + raster->shape.gap / 2;
        const int32_t end = camera_edge_of(camera, axis, (Int128)cell + 1) - (raster->shape.gap + 1) / 2;
        const int32_t depth = MIN(pixel - start + 1, end - pixel);
        lane.depth = CLAMP(depth, 0, lane.depth);
    }
    return lane;
}

static void draw_row(Color *pixels, const Lane columns[], size_t count, const Raster *raster, Lane row,
                     const Corners *corners) {
    const uint8_t *values = raster->values + (size_t)row.source * (size_t)raster->viewport.width;
    const uint8_t *coverage = corners->coverage[row.depth];
    const Color *palette = raster->palette;
    const Color background = raster->background;
    if (raster->shape.gap == 0) {
#pragma GCC unroll 4
        for (size_t x = 0; x < count; x++) {
            pixels[x] = palette[values[columns[x].source]];
        }
        return;
    }
    for (size_t x = 0; x < count; x++) {
        const Color color = palette[values[columns[x].source]];
        const uint32_t covered = coverage[columns[x].depth];
        pixels[x] = covered == 255 ? color : color_blend(background, color, covered);
    }
}

static PixelBox patch_on_screen(const Camera *camera, const Viewport *viewport) {
    const Int128 side = (Int128)1 << viewport->level;
    const PixelBox box = {camera_edge_of(camera, AXIS_X, viewport->x * side),
                          camera_edge_of(camera, AXIS_Y, viewport->y * side),
                          camera_edge_of(camera, AXIS_X, ((Int128)viewport->x + viewport->width) * side),
                          camera_edge_of(camera, AXIS_Y, ((Int128)viewport->y + viewport->height) * side)};
    return (PixelBox){MAX(box.left, camera->area.left), MAX(box.top, camera->area.top),
                      MIN(box.right, camera->area.right), MIN(box.bottom, camera->area.bottom)};
}

void raster_draw(Canvas *canvas, const Camera *camera, const Raster *raster) {
    PixelBox box;
    if (!canvas_visible(canvas, patch_on_screen(camera, &raster->viewport), &box)) {
        return;
    }
    const size_t width = (size_t)(box.right - box.left);
    Lane *columns = malloc(width * sizeof *columns);
    if (!columns) {
        return;
    }
    for (size_t x = 0; x < width; x++) {
        columns[x] = lane_at(camera, raster, AXIS_X, box.left + (int32_t)x);
    }
    const Corners corners = corners_of(raster->shape.radius);
    Lane above = {.source = -1};
    for (int32_t y = box.top; y < box.bottom; y++) {
        Color *pixels = canvas_row(canvas, y) + box.left;
        const Lane row = lane_at(camera, raster, AXIS_Y, y);
        if (row.source == above.source && row.depth == above.depth) {
            memcpy(pixels, pixels - canvas->stride, width * sizeof *pixels);
        } else {
            draw_row(pixels, columns, width, raster, row, &corners);
        }
        above = row;
    }
    free(columns);
}

/* The share of a block's bits that are set, out of 255, from a few of its rows and at most a word of each. */
static uint8_t block_density(const BitGrid *bits, int64_t x, int64_t y, int32_t level) {
    enum { SAMPLED_LEVEL = 2 };
    const int32_t left = (int32_t)(x << level);
    const int32_t bottom = (int32_t)MIN((y + 1) << level, bits->height);
    const int32_t span = (int32_t)MIN(MIN((int64_t)1 << level, 64), bits->width - left);
    const uint64_t mask = UINT64_MAX >> (64 - span);
    int32_t set = 0;
    int32_t seen = 0;
    for (int32_t row = (int32_t)(y << level); row < bottom; row += 1 << MAX(level - SAMPLED_LEVEL, 0)) {
        set += __builtin_popcountll(bit_grid_row(bits, row)[left >> 6] >> (left & 63) & mask);
        seen += span;
    }
    return (uint8_t)(set == 0 ? 0 : MAX(set * 255 / seen, 48));
}

static void sample_bits(const BitGrid *bits, Viewport viewport, uint8_t *values) {
    for (int64_t y = viewport.y; y < viewport.y + viewport.height; y++) {
        for (int64_t x = viewport.x; x < viewport.x + viewport.width; x++) {
            *values++ = viewport.level == 0 ? (uint8_t)(bit_grid_get(bits, (int32_t)x, (int32_t)y) * 255)
                                            : block_density(bits, x, y, viewport.level);
        }
    }
}

void raster_draw_bits(Canvas *canvas, const Camera *camera, const BitGrid *bits, Color clear, Color set,
                      TileShape shape, Color background) {
    const Box bounds = box_of_size(bits->width, bits->height);
    const Viewport viewport = raster_viewport(camera, &bounds);
    uint8_t *values = canvas->pixels ? malloc((size_t)viewport.width * (size_t)viewport.height + 1) : NULL;
    if (!values) {
        return;
    }
    Color palette[256];
    for (uint32_t i = 0; i < COUNT_OF(palette); i++) {
        palette[i] = color_blend(clear, set, i);
    }
    sample_bits(bits, viewport, values);
    raster_draw(canvas, camera, &(Raster){viewport, values, palette, shape, background});
    free(values);
}
