#include "core/mines/game/pointer_path.h"

void pointer_path_add(PointerPath *path, PointerPlace place) {
    if (path->count > 0 && path->places[path->count - 1].milliseconds >= place.milliseconds) {
        place.milliseconds = path->places[--path->count].milliseconds;
    }
    if (ARRAY_RESERVE(path->places, path->capacity, path->count + 1)) {
        path->places[path->count++] = place;
    } else {
        path->failed = true;
    }
}

PointerPlace pointer_path_at(const PointerPath *path, int64_t milliseconds) {
    size_t first = 0;
    for (size_t end = path->count; end - first > 1;) {
        const size_t middle = first + (end - first) / 2;
        *(path->places[middle].milliseconds <= milliseconds ? &first : &end) = middle;
    }
    return path->count > 0 ? path->places[first] : (PointerPlace){0};
}

PointerPlace pointer_on_cell(Cell cell, int64_t milliseconds) {
    return (PointerPlace){cell.x * POINTER_UNITS + POINTER_UNITS / 2,
                          cell.y * POINTER_UNITS + POINTER_UNITS / 2, milliseconds};
}

PointerPlace pointer_between(PointerPlace from, PointerPlace to, int64_t milliseconds) {
    const int64_t length = MAX(to.milliseconds - from.milliseconds, 1);
    const double share = (double)CLAMP(milliseconds - from.milliseconds, 0, length) / (double)length;
    return (PointerPlace){from.x + (int32_t)((to.x - from.x) * share),
                          from.y + (int32_t)((to.y - from.y) * share), milliseconds};
}
