#include "ui/draw/canvas.h"

#include <math.h>
#include <string.h>

static int32_t snap(const Canvas *canvas, float points) {
    const float far = 1e6F; /* off any screen, yet safe to add and subtract */
    const float pixels = points * canvas->scale;
    return (int32_t)floorf(fminf(fmaxf(pixels, -far), far) + 0.5F);
}

PixelBox canvas_snap(const Canvas *canvas, Rect rect) {
    return (PixelBox){snap(canvas, rect.x), snap(canvas, rect.y), snap(canvas, rect_right(rect)),
                      snap(canvas, rect_bottom(rect))};
}

bool canvas_visible(const Canvas *canvas, PixelBox box, PixelBox *visible) {
    if (!canvas->pixels) {
        return false;
    }
    const PixelBox clip = canvas_snap(canvas, canvas->clip);
    *visible = (PixelBox){MAX(box.left, clip.left), MAX(box.top, clip.top), MIN(box.right, clip.right),
                          MIN(box.bottom, clip.bottom)};
    return visible->left < visible->right && visible->top < visible->bottom;
}

Rect canvas_narrow(Canvas *canvas, Rect rect) {
    const Rect before = canvas->clip;
    canvas->clip = rect_intersection(before, rect);
    return before;
}

static void fill_span(Color *row, int32_t left, int32_t right, Color color) {
    const uint32_t opacity = color >> 24;
    if (opacity == 255) {
        /* At -O2 a compiler will not widen these stores by itself. */
        const Color eight[] = {color, color, color, color, color, color, color, color};
        for (; left + 8 <= right; left += 8) {
            memcpy(row + left, eight, sizeof eight);
        }
        for (; left < right; left++) {
            row[left] = color;
        }
        return;
    }
    for (int32_t x = left; x < right; x++) {
        row[x] = color_blend(row[x], color, opacity);
    }
}

/* `depth` is how far the pixel's centre lies inside an edge. */
static float coverage_at(float depth) {
    return CLAMP(depth + 0.5F, 0, 1);
}

static void cover(Color *pixel, Color color, float coverage) {
    *pixel = color_blend(*pixel, color, (uint32_t)((float)(color >> 24) * coverage + 0.5F));
}

void canvas_fill(Canvas *canvas, Rect rect, Color color) {
    PixelBox visible;
    if (canvas_visible(canvas, canvas_snap(canvas, rect), &visible)) {
        for (int32_t y = visible.top; y < visible.bottom; y++) {
            fill_span(canvas_row(canvas, y), visible.left, visible.right, color);
        }
    }
}

/* The band of a rounded box that lies within `thickness` of its edge. All in pixels. */
typedef struct Band {
    PixelBox box;
    float radius;
    float thickness;
    Color color;
} Band;

/* Paints pixels near the left or right side, in a row that lies `depth_y` inside the top or bottom. */
static void paint_band_side(const Band *band, Color *row, int32_t left, int32_t right, float depth_y) {
    for (int32_t x = left; x < right; x++) {
        const float depth_x = (float)MIN(x - band->box.left, band->box.right - 1 - x) + 0.5F;
        const Point corner = {band->radius - depth_x, band->radius - depth_y};
        const float depth = corner.x > 0 && corner.y > 0
                                ? band->radius - sqrtf(corner.x * corner.x + corner.y * corner.y)
                                : MIN(depth_x, depth_y);
        cover(&row[x], band->color, coverage_at(depth) - coverage_at(depth - band->thickness));
    }
}

static void paint_band(Canvas *canvas, Band band) {
    PixelBox visible;
    if (!canvas_visible(canvas, band.box, &visible)) {
        return;
    }
    const float half = (float)MIN(band.box.right - band.box.left, band.box.bottom - band.box.top) / 2;
    const bool solid = band.thickness > half;
    band.radius = MIN(band.radius, half);
    for (int32_t y = visible.top; y < visible.bottom; y++) {
        Color *row = canvas_row(canvas, y);
        const float depth_y = (float)MIN(y - band.box.top, band.box.bottom - 1 - y) + 0.5F;
        const float corner = depth_y < band.radius ? band.radius : 0;
        const int32_t side = (int32_t)ceilf(solid ? corner : MAX(corner, band.thickness));
        const int32_t left = CLAMP(band.box.left + side, visible.left, visible.right);
        const int32_t right = CLAMP(band.box.right - side, left, visible.right);
        paint_band_side(&band, row, visible.left, left, depth_y);
        paint_band_side(&band, row, right, visible.right, depth_y);
        if (depth_y < band.thickness) {
            fill_span(row, left, right, band.color);
        }
    }
}

void canvas_round(Canvas *canvas, Rect rect, float radius, Color color) {
    paint_band(canvas, (Band){canvas_snap(canvas, rect), radius * canvas->scale, INFINITY, color});
}

void canvas_outline(Canvas *canvas, Rect rect, float radius, float thickness, Color color) {
    const float pixels = fmaxf(floorf(thickness * canvas->scale + 0.25F), 1);
    paint_band(canvas, (Band){canvas_snap(canvas, rect), radius * canvas->scale, pixels, color});
}

void canvas_shadow(Canvas *canvas, Rect rect, float radius, Color color) {
    const int32_t reach = snap(canvas, 14);
    const int32_t drop = snap(canvas, 3);
    const PixelBox box = canvas_snap(canvas, rect);
    for (int32_t ring = -drop; ring < reach; ring++) {
        const float strength = 1 - (float)(ring + drop) / (float)(reach + drop);
        paint_band(canvas, (Band){{box.left - ring, box.top - ring + drop, box.right + ring,
                                   box.bottom + ring + drop},
                                  fmaxf(radius * canvas->scale + (float)ring, 0),
                                  1,
                                  color_faded(color, 0.7F * strength * strength * strength)});
    }
}

void canvas_line(Canvas *canvas, Point from, Point to, float thickness, Color color) {
    const Rect extent = {MIN(from.x, to.x), MIN(from.y, to.y), fabsf(to.x - from.x), fabsf(to.y - from.y)};
    PixelBox visible;
    if (!canvas_visible(canvas, canvas_snap(canvas, rect_inset(extent, -thickness - 1, -thickness - 1)),
                        &visible)) {
        return;
    }
    const float radius = thickness * canvas->scale / 2;
    from = (Point){from.x * canvas->scale, from.y * canvas->scale};
    to = (Point){to.x * canvas->scale, to.y * canvas->scale};
    for (int32_t y = visible.top; y < visible.bottom; y++) {
        for (int32_t x = visible.left; x < visible.right; x++) {
            const Point centre = {(float)x + 0.5F, (float)y + 0.5F};
            const float depth = radius - point_distance_to_segment(centre, from, to);
            cover(&canvas_row(canvas, y)[x], color, coverage_at(depth));
            /* Nothing nearer than the line itself needs a look. */
            x += depth < -2 ? (int32_t)MIN(-depth - 2, (float)canvas->width) : 0;
        }
    }
}

static Point between(Point from, Point to, float fraction) {
    return (Point){from.x + (to.x - from.x) * fraction, from.y + (to.y - from.y) * fraction};
}

void canvas_dashes(Canvas *canvas, Point from, Point to, float thickness, Color color) {
    const float wanted = hypotf(to.x - from.x, to.y - from.y) / (6 + 3 * thickness);
    const int32_t count = (int32_t)CLAMP(wanted, 1, 2000);
    const float pitch = 1 / ((float)count - 0.5F);
    for (int32_t i = 0; i < count; i++) {
        canvas_line(canvas, between(from, to, (float)i * pitch), between(from, to, ((float)i + 0.5F) * pitch),
                    thickness, color);
    }
}

void canvas_arrow(Canvas *canvas, Point from, Point to, float thickness, Color color) {
    const float length = hypotf(to.x - from.x, to.y - from.y);
    if (length == 0) {
        return;
    }
    const Point neck = between(to, from, MIN(3 + 2 * thickness, length) / length);
    const Point across = {(neck.y - to.y) * 0.7F, (to.x - neck.x) * 0.7F};
    canvas_line(canvas, from, to, thickness, color);
    canvas_line(canvas, to, (Point){neck.x + across.x, neck.y + across.y}, thickness, color);
    canvas_line(canvas, to, (Point){neck.x - across.x, neck.y - across.y}, thickness, color);
}

void canvas_mask(Canvas *canvas, const Mask *mask, int32_t left, int32_t top, Color color) {
    PixelBox visible;
    if (!canvas_visible(canvas, (PixelBox){left, top, left + mask->width, top + mask->height}, &visible)) {
        return;
    }
    for (int32_t y = visible.top; y < visible.bottom; y++) {
        const uint8_t *coverage = mask->coverage + (size_t)(y - top) * (size_t)mask->width;
        Color *row = canvas_row(canvas, y);
        for (int32_t x = visible.left; x < visible.right; x++) {
            row[x] = color_blend(row[x], color, coverage[x - left] * (color >> 24) / 255);
        }
    }
}
