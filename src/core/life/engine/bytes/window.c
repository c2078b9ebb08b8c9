#include "core/life/engine/bytes/window.h"

#include "core/life/rule/bounds.h"
#include "core/life/store/node_table.h"

#include <math.h>
#include <string.h>

enum { LEAST_MARGIN = 32, LONGEST_SIDE = 1 << 30, SCRATCH_SHARE_OF_BUDGET = 8 };

/* A pattern with less area than this for each cell is worth its window. For any other, the window's memory
 * and the walks over its blocks count as work. */
enum { SPARSE_AREA = 64, AREA_PER_WORK = 8192 };

void byte_window_free(ByteWindow *window, NodeStore *store) {
    node_store_free_block(store, window->memory, window->size);
    *window = (ByteWindow){0};
}

static bool has_joins(const Topology *topology) {
    return topology->kind != TOPOLOGY_INFINITE && topology->kind != TOPOLOGY_PLANE;
}

/* A cell that crosses a joined edge may come out anywhere, so near one the area is the whole grid. */
static Box choose_area(const Rule *rule, Box cells, int64_t margin) {
    const Topology *topology = &rule->topology;
    const Box grid = bounds_of(topology);
    Box area = box_grown(cells, margin);
    if (rule_fills_space(rule) || (has_joins(topology) && !box_contains(box_grown(grid, -1), area))) {
        area = (Box){topology->width > 0 ? grid.left : area.left, topology->height > 0 ? grid.top : area.top,
                     topology->width > 0 ? grid.right : area.right,
                     topology->height > 0 ? grid.bottom : area.bottom};
    }
    return box_overlap(area, grid);
}

static void place(ByteWindow *window, const Advance *advance, Box area) {
    const Stepper *stepper = advance->stepper;
    const Box grid = bounds_of(&advance->state->rule.topology);
    const int32_t range = window->range = advance->state->rule.range;
    window->origin = (GridCell){area.left - floor_modulo(area.left, LEAF_SIDE),
                                area.top - floor_modulo(area.top - 1, LEAF_SIDE)};
    window->area = box_shifted(area, -window->origin.x, -window->origin.y);
    window->safe = (Box){window->area.left + (area.left > grid.left ? range : 0),
                         window->area.top + (area.top > grid.top ? range : 0),
                         window->area.right - (area.right < grid.right ? range : 0),
                         window->area.bottom - (area.bottom < grid.bottom ? range : 0)};
    window->block_width = stepper->only_counts ? stepper->counts.width : LEAF_SIDE;
    window->block_height = stepper->only_counts ? stepper->counts.height : LEAF_SIDE;
    window->columns = (int32_t)(window->area.right / window->block_width + 1);
    window->rows = (int32_t)(window->area.bottom / window->block_height + 1);
}

/* Lengthens the last run if the ghost and its source are both next to it. */
static void add_ghost(ByteWindow *window, GhostRun *last, GridCell ghost, GridCell source) {
    const ptrdiff_t offset = source.y * window->pitch + source.x;
    if (window->ghost_count > 0 && ghost.y == last->first.y && ghost.x == last->first.x + last->length &&
        offset == last->source + last->length && source.x % window->block_width != 0) {
        last->length++;
    } else {
        *last = (GhostRun){ghost, offset, 1, 0};
        window->ghost_count++;
    }
    if (!window->ghosts) {
        return;
    }
    if (last->length == 1) {
        const int64_t number =
            source.y / window->block_height * window->columns + source.x / window->block_width;
        last->next = window->blocks[number].ghosts;
        window->blocks[number].ghosts = (uint32_t)window->ghost_count;
    }
    window->ghosts[window->ghost_count - 1] = *last;
}

/* Only counts them while there is no room for them. */
static void plan_ghosts(ByteWindow *window, const Topology *topology) {
    const Box area = window->area;
    const Box around = box_grown(area, window->range);
    GhostRun last = {0};
    window->ghost_count = 0;
    for (int64_t y = around.top; has_joins(topology) && y <= around.bottom; y++) {
        for (int64_t x = around.left; x <= around.right; x++) {
            x = box_contains_cell(area, (GridCell){x, y}) ? area.right + 1 : x;
            GridCell source = {x + window->origin.x, y + window->origin.y};
            topology_resolve(topology, &source.x, &source.y);
            source = (GridCell){source.x - window->origin.x, source.y - window->origin.y};
            if (box_contains_cell(area, source)) {
                add_ghost(window, &last, (GridCell){x, y}, source);
            }
        }
    }
}

/* Gives the next part of the memory; or NULL, while that is only being measured. */
static void *take(ByteWindow *window, size_t bytes) {
    uint8_t *part = window->memory ? window->memory + window->size : NULL;
    window->size += (size_t)round_up((int64_t)bytes, LONGEST_VECTOR);
    return part;
}

/* Packed rows are two cells wider, and the kernels write whole vectors or runs. */
static size_t states_bytes(const ByteWindow *window) {
    return ((size_t)window->block_width + 2) * (size_t)window->block_height + TREE_RUN;
}

static size_t sums_bytes(const Stepper *stepper) {
    return stepper->only_counts ? count_plan_bytes(&stepper->counts) : 0;
}

/* At a long range a thread's scratch is large, so the budget may allow fewer threads than there are. */
static size_t count_scratches(const ByteWindow *window, const Advance *advance) {
    const size_t room = node_store_budget(advance->store) / SCRATCH_SHARE_OF_BUDGET;
    const size_t affordable = room / (states_bytes(window) + sums_bytes(advance->stepper));
    const size_t useful =
        MIN(host_shares(advance->meter.host, INFINITY), (size_t)window->columns * (size_t)window->rows);
    return CLAMP(affordable, 1, useful);
}

/* A row's padding on the right serves the next row on its left too, but their ghosts do not overlap. */
static void lay_out(ByteWindow *window, const Stepper *stepper) {
    const size_t blocks = (size_t)window->columns * (size_t)window->rows;
    const size_t pitch = (size_t)window->pitch;
    window->size = 0;
    for (size_t i = 0; i < 2; i++) {
        take(window, ((size_t)window->range + 1) * pitch);
        window->cells[i] = take(window, ((size_t)window->rows * (size_t)window->block_height +
                                         (size_t)window->range + BAND_ROWS) *
                                            pitch);
    }
    window->blocks = take(window, blocks * sizeof *window->blocks);
    window->awake = take(window, blocks * sizeof *window->awake);
    window->working = take(window, blocks * sizeof *window->working);
    for (size_t i = 0; i < window->scratch_count; i++) {
        window->scratch[i].next = take(window, states_bytes(window));
        window->scratch[i].sums = take(window, sums_bytes(stepper));
    }
    window->ghosts = take(window, window->ghost_count * sizeof *window->ghosts);
}

static bool may_fit(const NodeStore *store, Box area) {
    return MAX(box_width(area), box_height(area)) <= LONGEST_SIDE &&
           2 * box_width(area) * box_height(area) <= (Int128)node_store_budget(store);
}

static bool try_area(ByteWindow *window, const Advance *advance, Box area) {
    const Topology *topology = &advance->state->rule.topology;
    *window = (ByteWindow){0};
    if (!may_fit(advance->store, area)) {
        return false;
    }
    place(window, advance, area);
    /* An odd number of cache lines, so that the rows of a block do not compete for the same ones. */
    window->pitch =
        round_up((int64_t)window->columns * window->block_width + 2 * window->range, LONGEST_VECTOR) |
        LONGEST_VECTOR;
    window->scratch_count = count_scratches(window, advance);
    plan_ghosts(window, topology);
    lay_out(window, advance->stepper);
    window->memory = node_store_grow_block(advance->store, NULL, 0, window->size);
    if (window->memory) {
        lay_out(window, advance->stepper);
        plan_ghosts(window, topology);
    }
    return window->memory != NULL;
}

static int64_t least_margin(const Rule *rule) {
    return LEAST_MARGIN + 2 * rule->range;
}

static Box box_in_grid(const Advance *advance, Tree tree) {
    Box cells = {0};
    tree_box(advance->store, tree_crop(advance->store, tree, bounds_of(&advance->state->rule.topology)),
             &cells);
    return cells;
}

/* The margin grows with the pattern, so that loading it again stays a small part of the work. */
static int64_t wide_margin(const Rule *rule, Box cells) {
    return 2 * least_margin(rule) + (int64_t)MIN(MIN(box_width(cells), box_height(cells)) / 4, LONGEST_SIDE);
}

double byte_window_overhead(const Advance *advance, Tree tree) {
    const Rule *rule = &advance->state->rule;
    const Box cells = box_in_grid(advance, tree);
    if (!may_fit(advance->store, choose_area(rule, cells, least_margin(rule)))) {
        return INFINITY;
    }
    const Box area = choose_area(rule, cells, wide_margin(rule, cells));
    const double size = (double)box_width(area) * (double)box_height(area);
    return (double)tree_population(advance->store, tree) * SPARSE_AREA > size ? 0 : size / AREA_PER_WORK;
}

EngineOutcome byte_window_create(ByteWindow *window, const Advance *advance, Tree tree) {
    const Rule *rule = &advance->state->rule;
    const Box cells = box_in_grid(advance, tree);
    const int64_t wide = wide_margin(rule, cells);
    if (!box_contains(box_grown(TREE_WORLD, -2 * wide), cells)) {
        return OUTCOME_OUT_OF_RANGE;
    }
    return try_area(window, advance, choose_area(rule, cells, wide)) ||
                   try_area(window, advance, choose_area(rule, cells, least_margin(rule)))
               ? OUTCOME_DONE
               : OUTCOME_NO_MEMORY;
}

static void wake_part(ByteWindow *window, AwakePart part) {
    uint32_t *place = &window->blocks[part.block].awake;
    if (*place == 0) {
        window->awake[window->awake_count++] = part;
        *place = (uint32_t)window->awake_count;
        return;
    }
    AwakePart *known = &window->awake[*place - 1];
    *known = (AwakePart){part.block, MIN(known->left, part.left), MIN(known->top, part.top),
                         MAX(known->right, part.right), MAX(known->bottom, part.bottom)};
}

void byte_window_wake(ByteWindow *window, Box box) {
    box = box_overlap(box_grown(box, window->range), window->area);
    if (box_is_empty(box)) {
        return;
    }
    const AwakePart all = {0, (int32_t)box.left, (int32_t)box.top, (int32_t)box.right, (int32_t)box.bottom};
    const int32_t width = window->block_width;
    const int32_t height = window->block_height;
    const int32_t first_column = all.left / width;
    for (int32_t row = all.top / height; row * height <= all.bottom; row++) {
        for (int32_t column = first_column; column * width <= all.right; column++) {
            wake_part(window, (AwakePart){(uint32_t)row * (uint32_t)window->columns + (uint32_t)column,
                                          MAX(all.left, column * width), MAX(all.top, row * height),
                                          MIN(all.right, (column + 1) * width - 1),
                                          MIN(all.bottom, (row + 1) * height - 1)});
        }
    }
}

static void join_run(ByteWindow *window, uint8_t *cells, const GhostRun *run) {
    uint8_t *ghosts = cells + run->first.y * window->pitch + run->first.x;
    if (run->length == 1 ? *ghosts != cells[run->source]
                         : memcmp(ghosts, cells + run->source, run->length) != 0) {
        memcpy(ghosts, cells + run->source, run->length);
        byte_window_wake(window, box_shifted(box_of_size(run->length, 1), run->first.x, run->first.y));
    }
}

void byte_window_join_block(ByteWindow *window, uint32_t block) {
    for (uint32_t run = window->blocks[block].ghosts; run != 0; run = window->ghosts[run - 1].next) {
        join_run(window, window->cells[0], &window->ghosts[run - 1]);
    }
}

void byte_window_join_edges(ByteWindow *window) {
    for (size_t i = 0; i < 2 * window->ghost_count; i++) {
        join_run(window, window->cells[i % 2], &window->ghosts[i / 2]);
    }
}
