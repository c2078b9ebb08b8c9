#include "ui/draw/canvas.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A copy of part of the canvas, with one pixel of background all round so that its edges blend. */
typedef struct Lifted {
    Color *pixels;
    int32_t width;
    int32_t height;
} Lifted;

static Lifted lift(const Canvas *canvas, PixelBox box, Color background) {
    Lifted lifted = {.width = box.right - box.left + 2, .height = box.bottom - box.top + 2};
    const size_t count = (size_t)lifted.width * (size_t)lifted.height;
    lifted.pixels = malloc(count * sizeof *lifted.pixels);
    for (size_t i = 0; lifted.pixels && i < count; i++) {
        lifted.pixels[i] = background;
    }
    for (int32_t y = box.top; lifted.pixels && y < box.bottom; y++) {
        memcpy(lifted.pixels + (size_t)(y - box.top + 1) * (size_t)lifted.width + 1,
               canvas_row(canvas, y) + box.left, (size_t)(lifted.width - 2) * sizeof *lifted.pixels);
    }
    return lifted;
}

static void sample(const Lifted *lifted, Point at, Color *pixel) {
    if (at.x < 0 || at.y < 0 || at.x >= (float)(lifted->width - 1) || at.y >= (float)(lifted->height - 1)) {
        return;
    }
    const uint32_t x = (uint32_t)(at.x * 256);
    const uint32_t y = (uint32_t)(at.y * 256);
    const Color *above = lifted->pixels + (size_t)(y / 256) * (size_t)lifted->width + x / 256;
    const Color *below = above + lifted->width;
    *pixel = color_blend(color_blend(above[0], above[1], x % 256), color_blend(below[0], below[1], x % 256),
                         y % 256);
}

static void lay_down(Canvas *canvas, const Lifted *lifted, Point centre, Point origin, Transform inverse) {
    PixelBox visible;
    if (!canvas_visible(canvas, canvas_snap(canvas, canvas->clip), &visible)) {
        return;
    }
    for (int32_t y = visible.top; y < visible.bottom; y++) {
        for (int32_t x = visible.left; x < visible.right; x++) {
            const Point away = {(float)x - centre.x, (float)y - centre.y};
            sample(lifted,
                   (Point){origin.x + inverse.xx * away.x + inverse.xy * away.y,
                           origin.y + inverse.yx * away.x + inverse.yy * away.y},
                   &canvas_row(canvas, y)[x]);
        }
    }
}

void canvas_transform(Canvas *canvas, Rect rect, Transform transform, Color background) {
    const PixelBox whole = canvas_snap(canvas, rect);
    PixelBox box;
    if (!canvas_visible(canvas, whole, &box)) {
        return;
    }
    const Lifted lifted = lift(canvas, box, background);
    if (!lifted.pixels) {
        return;
    }
    canvas_fill(canvas, rect, background);
    const float determinant = transform.xx * transform.yy - transform.xy * transform.yx;
    if (fabsf(determinant) > 1e-4F) {
        const Point centre = {(float)(whole.left + whole.right - 1) / 2,
                              (float)(whole.top + whole.bottom - 1) / 2};
        lay_down(canvas, &lifted, centre,
                 (Point){centre.x - (float)box.left + 1, centre.y - (float)box.top + 1},
                 (Transform){transform.yy / determinant, -transform.xy / determinant,
                             -transform.yx / determinant, transform.xx / determinant});
    }
    free(lifted.pixels);
}
