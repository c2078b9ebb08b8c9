#include "ui/draw/icon.h"

#include "core/base/span.h"

#include <math.h>
#include <stdlib.h>

#define ICON_SIDE 24.0F
#define PEN_RADIUS 1.0F
#define RADIANS_PER_DEGREE 0.017453293F

typedef struct Segment {
    Point from;
    Point to;
} Segment;

typedef struct Path {
    Segment segments[256];
    size_t count;
    Point start;
    Point pen;
} Path;

static void line_to(Path *path, Point point) {
    if (path->count < COUNT_OF(path->segments)) {
        path->segments[path->count++] = (Segment){path->pen, point};
    }
    path->pen = point;
}

static float take_number(const char **text) {
    char *end = NULL;
    const float number = strtof(*text, &end);
    *text = end;
    return number;
}

static Point take_point(const char **text) {
    const float x = take_number(text);
    return (Point){x, take_number(text)};
}

static void take_arc(const char **text, bool whole_circle, Path *path) {
    enum { PIECES = 24 };
    const Point centre = take_point(text);
    const float radius = take_number(text);
    const float from = whole_circle ? 0 : take_number(text);
    const float to = whole_circle ? 360 : take_number(text);
    for (int32_t i = 0; i <= PIECES; i++) {
        const float angle = (from + (to - from) * (float)i / PIECES) * RADIANS_PER_DEGREE;
        const Point point = {centre.x + radius * cosf(angle), centre.y + radius * sinf(angle)};
        if (i == 0) {
            path->start = path->pen = point;
        } else {
            line_to(path, point);
        }
    }
}

static void read_path(const char *text, Path *path) {
    while (text && *text) {
        if (ascii_is_digit(*text)) {
            line_to(path, take_point(&text));
            continue;
        }
        switch (*text++) {
        case 'M': path->start = path->pen = take_point(&text); break;
        case 'A': take_arc(&text, false, path); break;
        case 'O': take_arc(&text, true, path); break;
        case 'Z': line_to(path, path->start); break;
        default: break;
        }
    }
}

static bool encloses(const Path *path, Point point) {
    bool inside = false;
    for (size_t i = 0; i < path->count; i++) {
        const Point from = path->segments[i].from;
        const Point to = path->segments[i].to;
        inside ^= (from.y > point.y) != (to.y > point.y) &&
                  point.x < from.x + (point.y - from.y) / (to.y - from.y) * (to.x - from.x);
    }
    return inside;
}

static float distance_to(const Path *path, Point point) {
    float least = INFINITY;
    for (size_t i = 0; i < path->count; i++) {
        least = fminf(least, point_distance_to_segment(point, path->segments[i].from, path->segments[i].to));
    }
    return least;
}

static Mask rasterise(const Icon *icon, int32_t side) {
    Path lines = {0};
    Path solids = {0};
    read_path(icon->lines, &lines);
    read_path(icon->solids, &solids);
    const Mask mask = mask_create(side, side);
    const float pixel = ICON_SIDE / (float)side;
    for (int32_t y = 0; y < mask.height; y++) {
        for (int32_t x = 0; x < mask.width; x++) {
            const Point point = {((float)x + 0.5F) * pixel, ((float)y + 0.5F) * pixel};
            const float distance =
                encloses(&solids, point) ? 0 : fminf(distance_to(&lines, point), distance_to(&solids, point));
            const float coverage = (PEN_RADIUS - distance) / pixel + 0.5F;
            mask.coverage[y * side + x] = (uint8_t)(CLAMP(coverage, 0, 1) * 255);
        }
    }
    return mask;
}

void icon_draw(const Icon *icon, SpriteCache *cache, Canvas *canvas, Rect rect, Color color) {
    enum { MAX_SIDE = 1023 };
    const PixelBox box = canvas_snap(canvas, rect);
    const int32_t side = (int32_t)fminf(roundf(MIN(rect.width, rect.height) * canvas->scale), MAX_SIDE);
    PixelBox visible;
    if (side <= 0 || !canvas_visible(canvas, box, &visible)) {
        return;
    }
    const uint64_t key = (uint64_t)(uintptr_t)icon * (MAX_SIDE + 1) + (uint64_t)side;
    const Sprite *sprite = sprite_cache_find(cache, key);
    if (!sprite) {
        sprite = sprite_cache_add(cache, (Sprite){.key = key, .mask = rasterise(icon, side)});
    }
    canvas_mask(canvas, &sprite->mask, (box.left + box.right - side) / 2, (box.top + box.bottom - side) / 2,
                color);
}
