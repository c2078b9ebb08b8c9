/* Places on screen, in points: the canvas multiplies every one by its scale factor to get pixels.
 *
 * Layout is done by cutting: take a strip off one side of a Rect, and what remains is left in it. */
#pragma once

#include "core/base/numbers.h"

/* The spacing scale. */
#define SPACE 8.0F
#define CONTROL_HEIGHT 32.0F
#define CONTROL_RADIUS 7.0F

typedef struct Point {
    float x;
    float y;
} Point;

typedef struct Rect {
    float x;
    float y;
    float width;
    float height;
} Rect;

/* Takes (x, y) to (xx * x + xy * y, yx * x + yy * y). */
typedef struct Transform {
    float xx;
    float xy;
    float yx;
    float yy;
} Transform;

/* A cut may take more than there is, leaving a negative size: that is how a column measures its content. */
Rect rect_cut_left(Rect *rect, float width);
Rect rect_cut_right(Rect *rect, float width);
Rect rect_cut_top(Rect *rect, float height);
Rect rect_cut_bottom(Rect *rect, float height);
/* Cuts a row off the top, and one SPACE after it. */
Rect rect_next_row(Rect *column, float height);

/* Part `index` of `count` equal parts side by side, `gap` apart. */
Rect rect_part(Rect rect, int32_t index, int32_t count, float gap);
/* Smaller on every side; larger for negative amounts. */
Rect rect_inset(Rect rect, float x, float y);
Rect rect_centred(Rect outer, float width, float height);
Rect rect_intersection(Rect first, Rect second);

Point rect_centre(Rect rect);
bool rect_contains(Rect rect, Point point);
float point_distance_to_segment(Point point, Point from, Point to);
/* Where `point` goes, when `centre` stays in its place. */
Point transform_point(Transform transform, Point centre, Point point);

static inline float rect_right(Rect rect) {
    return rect.x + rect.width;
}

static inline float rect_bottom(Rect rect) {
    return rect.y + rect.height;
}
