#include "core/rotate/drawing.h"

typedef struct Fill {
    Figure *figure;
    int64_t old;
    int64_t value;
    Cell *seeds; /* one for each run of old cells that is still to be filled */
    size_t count;
    size_t capacity;
} Fill;

static bool is_inside(const Figure *figure, Cell cell) {
    return cell.x >= 0 && cell.y >= 0 && cell.x < figure_width(figure) && cell.y < figure_height(figure);
}

static void draw_line(Figure *figure, Cell from, Cell to, int64_t value) {
    const Cell span = {to.x - from.x, to.y - from.y};
    const int64_t steps = MAX(MAX(abs(span.x), abs(span.y)), 1);
    for (int64_t i = 0; i <= steps; i++) {
        const Cell cell = {from.x + (int32_t)floor_divide(2 * i * span.x + steps, 2 * steps),
                           from.y + (int32_t)floor_divide(2 * i * span.y + steps, 2 * steps)};
        if (is_inside(figure, cell)) {
            figure_set(figure, cell, value);
        }
    }
}

static void draw_rectangle(Figure *figure, Cell from, Cell to, int64_t value) {
    const Cell corners[] = {from, {to.x, from.y}, to, {from.x, to.y}, from};
    for (size_t i = 1; i < COUNT_OF(corners); i++) {
        draw_line(figure, corners[i - 1], corners[i], value);
    }
}

static bool is_old(const Fill *fill, int32_t x, int32_t y) {
    return is_inside(fill->figure, (Cell){x, y}) && figure_get(fill->figure, (Cell){x, y}) == fill->old;
}

static bool add_seeds(Fill *fill, int32_t left, int32_t right, int32_t y) {
    for (int32_t x = left; x <= right; x++) {
        if (is_old(fill, x, y) && (x == left || !is_old(fill, x - 1, y))) {
            if (!ARRAY_RESERVE(fill->seeds, fill->capacity, fill->count + 1)) {
                return false;
            }
            fill->seeds[fill->count++] = (Cell){x, y};
        }
    }
    return true;
}

static bool fill_run(Fill *fill, Cell seed) {
    int32_t left = seed.x;
    while (is_old(fill, left - 1, seed.y)) {
        left--;
    }
    int32_t end = left;
    for (; is_old(fill, end, seed.y); end++) {
        figure_set(fill->figure, (Cell){end, seed.y}, fill->value);
    }
    return add_seeds(fill, left, end - 1, seed.y - 1) && add_seeds(fill, left, end - 1, seed.y + 1);
}

static bool draw_fill(Figure *figure, Cell first, int64_t value, Error *error) {
    Fill fill = {.figure = figure,
                 .old = is_inside(figure, first) ? figure_get(figure, first) : value,
                 .value = value};
    bool done = fill.old == value || fill_run(&fill, first);
    while (done && fill.count > 0) {
        const Cell seed = fill.seeds[--fill.count];
        done = !is_old(&fill, seed.x, seed.y) || fill_run(&fill, seed);
    }
    free(fill.seeds);
    return done || error_out_of_memory(error);
}

bool figure_draw(Figure *figure, DrawnShape shape, Error *error) {
    switch (shape.tool) {
    case TOOL_FILL: return draw_fill(figure, shape.to, shape.value, error);
    case TOOL_RECTANGLE: draw_rectangle(figure, shape.from, shape.to, shape.value); break;
    default: draw_line(figure, shape.tool == TOOL_LINE ? shape.from : shape.to, shape.to, shape.value); break;
    }
    return true;
}
