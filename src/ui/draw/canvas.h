/* Smooth shapes, drawn by the processor into the window's pixels. So the window needs no OpenGL, starts at
 * once, and looks the same everywhere.
 *
 * Arguments are in points. Rectangles snap to whole pixels, which keeps their edges sharp at any scale. */
#pragma once

#include "core/base/color.h"
#include "ui/draw/geometry.h"

/* In pixels; `right` and `bottom` lie just outside. */
typedef struct PixelBox {
    int32_t left;
    int32_t top;
    int32_t right;
    int32_t bottom;
} PixelBox;

typedef struct Canvas {
    Color *pixels; /* NULL while only input is handled: then nothing is drawn */
    int32_t width;
    int32_t height;
    size_t stride; /* in pixels */
    float scale;   /* pixels per point */
    Rect clip;     /* inside the canvas */
} Canvas;

/* Coverage from 0 to 255, row by row. */
typedef struct Mask {
    int32_t width;
    int32_t height;
    uint8_t *coverage;
} Mask;

/* Narrows the clip, and returns the old one for the caller to put back in `canvas->clip`. */
Rect canvas_narrow(Canvas *canvas, Rect rect);

void canvas_fill(Canvas *canvas, Rect rect, Color color);
/* A radius of half the side makes a disc. */
void canvas_round(Canvas *canvas, Rect rect, float radius, Color color);
/* Lies inside `rect`. */
void canvas_outline(Canvas *canvas, Rect rect, float radius, float thickness, Color color);
void canvas_shadow(Canvas *canvas, Rect rect, float radius, Color color);

/* With round ends. */
void canvas_line(Canvas *canvas, Point from, Point to, float thickness, Color color);
void canvas_dashes(Canvas *canvas, Point from, Point to, float thickness, Color color);
void canvas_arrow(Canvas *canvas, Point from, Point to, float thickness, Color color);

/* Lifts what is drawn in `rect`, leaves `background`, and lays it down again transformed about its centre. */
void canvas_transform(Canvas *canvas, Rect rect, Transform transform, Color background);

/* For code that works in pixels. */

PixelBox canvas_snap(const Canvas *canvas, Rect rect);
/* The part of `box` that may be drawn on. False if there is none. */
bool canvas_visible(const Canvas *canvas, PixelBox box, PixelBox *visible);
void canvas_mask(Canvas *canvas, const Mask *mask, int32_t left, int32_t top, Color color);

static inline Color *canvas_row(const Canvas *canvas, int32_t y) {
    return canvas->pixels + (size_t)y * canvas->stride;
}
