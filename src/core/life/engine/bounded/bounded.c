#include "core/life/engine/bounded/bounded.h"

#include "core/life/store/node_table.h"

/* A band reads one row above itself, so its new rows must end above that. */
enum { SLIDE_ROWS = BAND_ROWS + 1, MARGIN = 256, GENERATION_WORK = 60 };

void bounded_clear(BoundedGrid *bounded) {
    node_store_free_block(bounded->store, bounded->block, bounded->block_size);
    *bounded = (BoundedGrid){.store = bounded->store};
}

/* Along one axis, with both ends inside. */
typedef struct Range {
    int64_t first;
    int64_t last;
} Range;

static Range whole_axis(int64_t first, int32_t side) {
    return side == 0 ? (Range){-LIFE_LIMIT + 1, LIFE_LIMIT - 1} : (Range){first, first + side - 1};
}

/* Narrows an axis to the pattern and its margin, if that avoids the edges and at least halves the work. */
static bool narrow(Range whole, Range pattern, int64_t margin, Range *narrowed) {
    *narrowed = (Range){pattern.first - margin, pattern.last + margin};
    const Int128 length = (Int128)narrowed->last - narrowed->first + 1;
    return narrowed->first >= whole.first && narrowed->last <= whole.last &&
           length <= (whole.last - whole.first) / 2;
}

/* Less than MARGIN only next to the limit of coordinates. */
static int64_t margin_within_limits(Box box) {
    return MIN(MARGIN, LIFE_LIMIT - 1 - MAX(MAX(-box.left, box.right), MAX(-box.top, box.bottom)));
}

static EngineOutcome choose_window(BoundedGrid *bounded, const Topology *topology, Box box) {
    const int64_t margin = MAX(margin_within_limits(box), 1);
    const Range whole_x = whole_axis(topology_left(topology), topology->width);
    const Range whole_y = whole_axis(topology_top(topology), topology->height);
    Range x;
    Range y;
    const bool clear_x = narrow(whole_x, (Range){box.left, box.right}, margin, &x);
    const bool clear_y = narrow(whole_y, (Range){box.top, box.bottom}, margin, &y);
    /* A cell that crosses an edge may come out anywhere along it, unless the join is straight. */
    const bool sphere = topology->kind == TOPOLOGY_SPHERE;
    const bool narrow_x = clear_x && (clear_y || !(sphere || topology->twist_x || topology->shift_x));
    const bool narrow_y = clear_y && (clear_x || !(sphere || topology->twist_y || topology->shift_y));
    if ((topology->width == 0 && !narrow_x) || (topology->height == 0 && !narrow_y)) {
        return OUTCOME_OUT_OF_RANGE;
    }
    x = narrow_x ? x : whole_x;
    y = narrow_y ? y : whole_y;
    bounded->window = (Box){x.first, y.first, x.last, y.last};
    bounded->lifetime = narrow_x || narrow_y ? margin : INT64_MAX;
    return MAX(x.last - x.first, y.last - y.first) < TOPOLOGY_CELL_LIMIT ? OUTCOME_DONE : OUTCOME_NO_MEMORY;
}

/* A spare vector follows each row: it holds that row's right ghost and the next row's left one. */
static bool lay_out(BoundedGrid *bounded, int32_t lanes) {
    const int64_t width = bounded->window.right - bounded->window.left + 1;
    const int64_t height = bounded->window.bottom - bounded->window.top + 1;
    bounded->words = (int32_t)round_up((width + 63) / 64, lanes);
    const size_t pitch = (size_t)bounded->words + (size_t)lanes;
    const size_t rows = (size_t)round_up(height, BAND_ROWS) + SLIDE_ROWS + 2;
    const size_t size = ((size_t)lanes + rows * pitch) * sizeof(uint64_t);
    if (size > bounded->block_size || size < bounded->block_size / 4) {
        node_store_free_block(bounded->store, bounded->block, bounded->block_size);
        bounded->block = node_store_grow_block(bounded->store, NULL, 0, size);
        bounded->block_size = bounded->block ? size : 0;
    }
    if (!bounded->block) {
        return false;
    }
    bounded->cells = (BitGrid){(int32_t)width, (int32_t)height, pitch, bounded->block + lanes + pitch};
    bounded->raised = true;
    return true;
}

EngineOutcome bounded_load(BoundedGrid *bounded, const Topology *topology, const Kernel *kernel, Tree tree) {
    Box box = {0};
    tree_box(bounded->store, tree, &box);
    EngineOutcome outcome = choose_window(bounded, topology, box);
    if (outcome == OUTCOME_DONE && !lay_out(bounded, kernel->lanes)) {
        outcome = OUTCOME_NO_MEMORY;
    }
    if (outcome != OUTCOME_DONE) {
        bounded_clear(bounded);
        return outcome;
    }
    tree_to_grid(bounded->store, tree, bounded->window.left, bounded->window.top, &bounded->cells);
    edges_plan(&bounded->edges, topology, bounded->window, (int64_t)bounded->cells.stride);
    return OUTCOME_DONE;
}

static void clear_past_width(BitGrid *cells) {
    const size_t last = (size_t)(cells->width - 1) / 64;
    for (int32_t y = 0; y < cells->height; y++) {
        uint64_t *row = bit_grid_row(cells, y);
        row[last] &= bit_grid_last_word_mask(cells);
        row[last + 1] = 0;
    }
}

static bool save_at(BoundedGrid *bounded, int64_t x, int64_t y, Tree *tree) {
    Error ignored;
    *tree = tree_from_grid(bounded->store, &bounded->cells, x, y);
    return node_store_check(bounded->store, &ignored);
}

EngineOutcome bounded_save(BoundedGrid *bounded, int64_t dx, int64_t dy, Tree *tree) {
    const int64_t x = bounded->window.left + dx;
    const int64_t y = bounded->window.top + dy;
    clear_past_width(&bounded->cells);
    if (save_at(bounded, x, y, tree)) {
        return OUTCOME_DONE;
    }
    node_store_collect(bounded->store);
    return save_at(bounded, x, y, tree) ? OUTCOME_DONE : OUTCOME_NO_MEMORY;
}

EngineOutcome bounded_step(BoundedGrid *bounded, const Stepper *stepper, WorkMeter *meter,
                           int64_t generation) {
    BitGrid *cells = &bounded->cells;
    const int32_t bands = (cells->height + BAND_ROWS - 1) / BAND_ROWS;
    const double squares = (double)bands * BAND_ROWS * bounded->words / SQUARE_SIDE;
    if (!meter_spend(meter, GENERATION_WORK + 2 * squares * stepper_square_work(stepper, 1))) {
        return OUTCOME_STOPPED;
    }
    edges_join(&bounded->edges, cells->words);
    const ptrdiff_t pitch = (ptrdiff_t)cells->stride;
    const ptrdiff_t slide = (bounded->raised ? SLIDE_ROWS : -SLIDE_ROWS) * pitch;
    for (int32_t i = 0; i < bands; i++) {
        uint64_t *source = bit_grid_row(cells, (bounded->raised ? bands - 1 - i : i) * BAND_ROWS);
        stepper->kernel->step_band(&stepper->circuits[generation % 2],
                                   &(KernelBand){source, source + slide, pitch, bounded->words});
    }
    cells->words += slide;
    bounded->raised = !bounded->raised;
    bounded->lifetime--;
    return OUTCOME_DONE;
}
