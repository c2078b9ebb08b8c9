#include "core/life/analysis/census/bounded_ash.h"

enum { TRACED = 60, LONGEST_PERIOD = 120, MOST_TRACED_CELLS = 1 << 16 };

static bool is_plain_torus(const Topology *grid) {
    return grid->kind == TOPOLOGY_TORUS && grid->shift_x == 0 && grid->shift_y == 0;
}

static int64_t wrap(int64_t value, int64_t first, int64_t size) {
    return size > 0 ? first + floor_modulo(value - first, size) : value;
}

GridCell bounded_ash_wrap(const Topology *grid, GridCell cell) {
    return is_plain_torus(grid) ? (GridCell){wrap(cell.x, topology_left(grid), grid->width),
                                             wrap(cell.y, topology_top(grid), grid->height)}
                                : cell;
}

/* Lays the torus out three by three, and keeps the parts that begin in the middle copy. That makes whole
 * those that cross an edge. It leaves the cells alone if some part goes all the way round. */
static bool unwrap(LiveCells *cells, const Topology *grid, Error *error) {
    LiveCells tiled = {0};
    PatternParts parts = {0};
    for (int32_t row = -(grid->height > 0); row <= (grid->height > 0); row++) {
        for (int32_t column = -(grid->width > 0); column <= (grid->width > 0); column++) {
            for (size_t i = 0; i < cells->count; i++) {
                live_cells_add(&tiled, cells->at[i].x + (int64_t)column * grid->width,
                               cells->at[i].y + (int64_t)row * grid->height);
            }
        }
    }
    live_cells_sort(&tiled);
    bool done = live_cells_check(&tiled, error) && parts_by_distance(&tiled, &parts, error);
    tiled.count = 0;
    for (size_t i = 0; done && i < parts.count; i++) {
        const LiveCells part = parts_get(&parts, i);
        const bool begins_here = grid_cell_equals(part.at[0], bounded_ash_wrap(grid, part.at[0]));
        for (size_t j = 0; begins_here && j < part.count; j++) {
            live_cells_add(&tiled, part.at[j].x, part.at[j].y);
        }
    }
    live_cells_sort(&tiled);
    done = done && (tiled.count != cells->count || live_cells_copy(&tiled, 0, 0, cells, error));
    live_cells_free(&tiled);
    parts_free(&parts);
    return done;
}

/* Replaces `ash` if this explains every cell, and has lost none on the way. */
static bool try_by_behaviour(const LiveCells *cells, ShapeTable *shapes, const Host *host, Ash *ash,
                             Error *error) {
    const StepRule *rule = shapes_rule(shapes);
    PatternParts parts = {0};
    Ash traced = {.generation = ash->generation + TRACED};
    uint64_t sum = 0;
    const bool done = parts_by_behaviour(cells, rule, TRACED, NULL, host, &parts, error) &&
                      ash_add_parts(&traced, shapes, &parts, LONGEST_PERIOD, 1, error) &&
                      ash_checksum(&traced, rule, ash->generation, host, &sum, error);
    if (done && traced.active.count == 0 && sum == live_cells_checksum(cells, 0, 0)) {
        const Ash replaced = *ash;
        *ash = traced;
        traced = replaced;
    }
    ash_free(&traced);
    parts_free(&parts);
    return done;
}

bool bounded_ash_read(LiveCells *cells, const Topology *grid, ShapeTable *shapes, const Host *host, Ash *ash,
                      Error *error) {
    PatternParts parts = {0};
    const bool done = (!is_plain_torus(grid) || unwrap(cells, grid, error)) &&
                      parts_by_distance(cells, &parts, error) &&
                      ash_add_parts(ash, shapes, &parts, LONGEST_PERIOD, SIZE_MAX, error) &&
                      (ash->active.count == 0 || cells->count > MOST_TRACED_CELLS ||
                       try_by_behaviour(cells, shapes, host, ash, error)) &&
                      ash_keep_active(ash, error);
    parts_free(&parts);
    return done;
}
