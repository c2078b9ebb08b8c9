#include "ui/draw/geometry.h"

#include <math.h>

Rect rect_cut_left(Rect *rect, float width) {
    const Rect strip = {rect->x, rect->y, width, rect->height};
    rect->x += width;
    rect->width -= width;
    return strip;
}

Rect rect_cut_right(Rect *rect, float width) {
    rect->width -= width;
    return (Rect){rect_right(*rect), rect->y, width, rect->height};
}

Rect rect_cut_top(Rect *rect, float height) {
    const Rect strip = {rect->x, rect->y, rect->width, height};
    rect->y += height;
    rect->height -= height;
    return strip;
}

Rect rect_cut_bottom(Rect *rect, float height) {
    rect->height -= height;
    return (Rect){rect->x, rect_bottom(*rect), rect->width, height};
}

Rect rect_next_row(Rect *column, float height) {
    const Rect row = rect_cut_top(column, height);
    rect_cut_top(column, SPACE);
    return row;
}

Rect rect_part(Rect rect, int32_t index, int32_t count, float gap) {
    const float pitch = (rect.width + gap) / (float)count;
    return (Rect){rect.x + pitch * (float)index, rect.y, pitch - gap, rect.height};
}

Rect rect_inset(Rect rect, float x, float y) {
    return (Rect){rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y};
}

Rect rect_centred(Rect outer, float width, float height) {
    return rect_inset(outer, (outer.width - width) / 2, (outer.height - height) / 2);
}

Rect rect_intersection(Rect first, Rect second) {
    const float x = MAX(first.x, second.x);
    const float y = MAX(first.y, second.y);
    const float right = MIN(rect_right(first), rect_right(second));
    const float bottom = MIN(rect_bottom(first), rect_bottom(second));
    return (Rect){x, y, MAX(right - x, 0), MAX(bottom - y, 0)};
}

Point rect_centre(Rect rect) {
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

bool rect_contains(Rect rect, Point point) {
    return point.x >= rect.x && point.y >= rect.y && point.x < rect_right(rect) &&
           point.y < rect_bottom(rect);
}

float point_distance_to_segment(Point point, Point from, Point to) {
    const Point along = {to.x - from.x, to.y - from.y};
    const Point away = {point.x - from.x, point.y - from.y};
    const float square = along.x * along.x + along.y * along.y;
    const float projected = square > 0 ? (away.x * along.x + away.y * along.y) / square : 0;
    const float fraction = CLAMP(projected, 0, 1);
    const Point gap = {away.x - along.x * fraction, away.y - along.y * fraction};
    return sqrtf(gap.x * gap.x + gap.y * gap.y);
}

Point transform_point(Transform transform, Point centre, Point point) {
    const Point away = {point.x - centre.x, point.y - centre.y};
    return (Point){centre.x + transform.xx * away.x + transform.xy * away.y,
                   centre.y + transform.yx * away.x + transform.yy * away.y};
}
