#include "core/life/analysis/census/live_cells.h"

#include "core/life/analysis/census/sweep.h"
#include "core/life/store/tree_scan.h"

bool step_rule_check(const Rule *rule, Error *error) {
    return rule->family == FAMILY_LIFE ||
           FAIL(error, "a census needs a two-state rule on the 3x3 neighbourhood, such as B3/S23");
}

StepRule step_rule_make(const Rule *rule, int64_t start) {
    return (StepRule){{rule_table_at(rule, start % 2), rule_table_at(rule, start % 2 + 1)},
                      (uint32_t)rule->neighbourhood | RULE_CENTRE,
                      rule_alternates(rule) ? 2 : 1};
}

void live_cells_free(LiveCells *cells) {
    free(cells->at);
    *cells = (LiveCells){0};
}

bool live_cells_copy(const LiveCells *source, int64_t dx, int64_t dy, LiveCells *cells, Error *error) {
    cells->count = 0;
    for (size_t i = 0; i < source->count; i++) {
        live_cells_add(cells, source->at[i].x + dx, source->at[i].y + dy);
    }
    return live_cells_check(cells, error);
}

static bool add_run(void *context, int64_t y, int64_t first, int64_t last, uint8_t state, Error *error) {
    (void)state;
    for (int64_t x = first; x <= last; x++) {
        live_cells_add(context, x, y);
    }
    return live_cells_check(context, error);
}

bool live_cells_read(NodeStore *store, Tree tree, LiveCells *cells, Error *error) {
    cells->count = 0;
    return tree_scan(store, tree, NULL, add_run, cells, error);
}

static int compare_cells(const void *left_item, const void *right_item) {
    const GridCell *left = left_item;
    const GridCell *right = right_item;
    return left->y != right->y ? (left->y > right->y) - (left->y < right->y)
                               : (left->x > right->x) - (left->x < right->x);
}

void live_cells_sort(LiveCells *cells) {
    if (cells->count > 0) {
        qsort(cells->at, cells->count, sizeof *cells->at, compare_cells);
    }
}

Box live_cells_box(const LiveCells *cells) {
    Box box = cells->count > 0 ? box_between(cells->at[0], cells->at[0]) : BOX_EMPTY;
    for (size_t i = 1; i < cells->count; i++) {
        box = box_around(box, box_of_cell(cells->at[i].x, cells->at[i].y));
    }
    return box;
}

bool live_cells_draw(const LiveCells *cells, BitGrid *grid, Error *error) {
    const Box box = live_cells_box(cells);
    if (!bit_grid_create(grid, (int32_t)box_width(box), (int32_t)box_height(box), error)) {
        return false;
    }
    for (size_t i = 0; i < cells->count; i++) {
        bit_grid_set(grid, (int32_t)(cells->at[i].x - box.left), (int32_t)(cells->at[i].y - box.top), true);
    }
    return true;
}

bool live_cells_match(const LiveCells *one, const LiveCells *other) {
    bool same = one->count == other->count;
    for (size_t i = 1; same && i < one->count; i++) {
        same = one->at[i].x - one->at[0].x == other->at[i].x - other->at[0].x &&
               one->at[i].y - one->at[0].y == other->at[i].y - other->at[0].y;
    }
    return same;
}

uint64_t live_cells_checksum(const LiveCells *cells, int64_t dx, int64_t dy) {
    uint64_t sum = 0;
    for (size_t i = 0; i < cells->count; i++) {
        uint64_t mixed = ((uint64_t)cells->at[i].x + (uint64_t)dx) * 0x9E3779B97F4A7C15 +
                         ((uint64_t)cells->at[i].y + (uint64_t)dy) * 0xC2B2AE3D27D4EB4F + 1;
        mixed = (mixed ^ mixed >> 32) * 0xBF58476D1CE4E5B9;
        sum += (mixed ^ mixed >> 29) * 0x94D049BB133111EB;
    }
    return sum;
}

bool live_cells_advance(LiveCells *cells, const StepRule *rule, int64_t first, int64_t generations,
                        const Host *host, Error *error) {
    LiveCells next = {0};
    bool done = true;
    for (int64_t generation = first; done && generation < first + generations; generation++) {
        next.count = 0;
        for (Sweep sweep = sweep_begin(cells); sweep_next(&sweep);) {
            if (rule_table_get(&rule->tables[generation % 2], sweep.arrangement)) {
                live_cells_add(&next, sweep.x, sweep.y);
            }
        }
        const LiveCells last = *cells;
        *cells = next;
        next = last;
        done = live_cells_check(cells, error) && (!host_should_stop(host) || error_cancelled(error));
    }
    live_cells_free(&next);
    return done;
}
