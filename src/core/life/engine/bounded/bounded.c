#include "core/life/engine/bounded/bounded.h"

#include "core/grid/bit_row.h"
#include "core/life/engine/bounded/edges.h"
#include "core/life/rule/bounds.h"
#include "core/life/rule/marks.h"
#include "core/life/store/node_table.h"

#include <math.h>
#include <string.h>

/* A band reads one row above itself, so its new rows must end above that. */
enum { SLIDE_ROWS = BAND_ROWS + 1, LEAST_MARGIN = 64, MARGIN = 256, GENERATION_WORK = 60 };

typedef struct BoundedGrid {
    NodeStore *store;
    Tree tree; /* last loaded or saved, and held */
    uint64_t *block;
    size_t block_size;

    Box window;
    int64_t lifetime; /* the generations for which the window is still large enough */
    BitGrid cells;    /* the window, where it now lies in the block; bits past the width hold anything */
    int32_t words;    /* how many of each row the kernel takes */
    size_t shares;    /* how many threads step it */
    size_t slide;     /* in rows */
    bool raised;      /* the grid lies at the top of the block, so it next slides down */
    EdgeJoins edges;
    /* Under a History rule, the trace since the window was loaded. `missed` is empty unless it matters. */
    BitGrid seen;
    BitGrid missed;
} BoundedGrid;

static void clear(void *data, NodeStore *store) {
    BoundedGrid *bounded = data;
    node_release(store, bounded->tree.root);
    node_store_free_block(store, bounded->block, bounded->block_size);
    *bounded = (BoundedGrid){0};
}

/* Along one axis, with both ends inside. */
typedef struct Range {
    int64_t first;
    int64_t last;
} Range;

static Range whole_axis(int64_t first, int32_t side) {
    return side == 0 ? (Range){-LIFE_LIMIT + 1, LIFE_LIMIT - 1} : (Range){first, first + side - 1};
}

/* Narrows an axis to the pattern and its margin, if that at least halves the work and avoids the edges. Where
 * nothing lives beyond those, the margin just ends there. */
static bool narrow(Range whole, bool has_dead_ends, Range pattern, int64_t margin, Range *narrowed) {
    *narrowed = (Range){pattern.first - margin, pattern.last + margin};
    if (has_dead_ends) {
        *narrowed = (Range){MAX(narrowed->first, whole.first), MIN(narrowed->last, whole.last)};
    }
    const Int128 length = (Int128)narrowed->last - narrowed->first + 1;
    return narrowed->first >= whole.first && narrowed->last <= whole.last && length > 0 &&
           length <= (whole.last - whole.first) / 2;
}

/* It grows with the pattern, as the cost of loading does. Next to the limit of coordinates it is less. */
static int64_t margin_within_limits(Box box) {
    const Int128 side = MAX(box_width(box), box_height(box));
    const int64_t wanted = (int64_t)CLAMP(side, LEAST_MARGIN, MARGIN);
    return MIN(wanted, LIFE_LIMIT - 1 - MAX(MAX(-box.left, box.right), MAX(-box.top, box.bottom)));
}

static EngineOutcome choose_window(BoundedGrid *bounded, const Topology *topology, Box box) {
    const int64_t margin = MAX(margin_within_limits(box), 1);
    const Range whole_x = whole_axis(topology_left(topology), topology->width);
    const Range whole_y = whole_axis(topology_top(topology), topology->height);
    Range x;
    Range y;
    const bool plane = topology->kind == TOPOLOGY_PLANE;
    const bool clear_x =
        narrow(whole_x, plane && topology->width > 0, (Range){box.left, box.right}, margin, &x);
    const bool clear_y =
        narrow(whole_y, plane && topology->height > 0, (Range){box.top, box.bottom}, margin, &y);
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

static int32_t row_words(const Stepper *stepper, int64_t width) {
    return (int32_t)round_up((width + 63) / 64, stepper->kernel->lanes);
}

static int32_t band_count(int64_t height) {
    return (int32_t)((height + BAND_ROWS - 1) / BAND_ROWS);
}

static double generation_work(const Stepper *stepper, int64_t words, int64_t height) {
    return 2 * stepper_square_work(stepper, 1) * band_count(height) * BAND_ROWS * (double)words / SQUARE_SIDE;
}

/* A spare vector follows each row: it holds that row's right ghost and the next row's left one. */
static bool lay_out(BoundedGrid *bounded, const Stepper *stepper, const Host *host, size_t traces) {
    const int32_t lanes = stepper->kernel->lanes;
    const int64_t width = bounded->window.right - bounded->window.left + 1;
    const int64_t height = bounded->window.bottom - bounded->window.top + 1;
    const size_t ringed_height = (size_t)round_up(height, BAND_ROWS) + 2;
    bounded->words = row_words(stepper, width);
    bounded->shares = host_shares(host, generation_work(stepper, bounded->words, height));
    bounded->slide = bounded->shares > 1 ? ringed_height + 1 : SLIDE_ROWS;
    const size_t pitch = (size_t)bounded->words + (size_t)lanes;
    const size_t rows = ringed_height + bounded->slide;
    const size_t trace_words = (size_t)height * (size_t)bounded->words;
    const size_t size = ((size_t)lanes + rows * pitch + traces * trace_words) * sizeof(uint64_t);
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
    bounded->seen = bounded->missed = (BitGrid){0};
    for (size_t i = 0; i < traces; i++) {
        uint64_t *words =
            memset(bounded->block + lanes + rows * pitch + i * trace_words, 0, trace_words * sizeof *words);
        *(i == 0 ? &bounded->seen : &bounded->missed) =
            (BitGrid){(int32_t)width, (int32_t)height, (size_t)bounded->words, words};
    }
    return true;
}

static size_t count_traces(const Advance *advance, Tree tree) {
    static const uint8_t STARTS[MOST_STATES] = {[MARK_START] = 1};
    return !advance->stepper->traces                                          ? 0
           : tree_map_states(advance->store, tree, STARTS).root == NODE_EMPTY ? 1
                                                                              : 2;
}

static EngineOutcome load(void *data, Advance *advance, Tree tree) {
    BoundedGrid *bounded = data;
    const Topology *topology = &advance->state->rule.topology;
    if (bounded->lifetime > 0 && bounded->tree.root == tree.root) {
        return OUTCOME_DONE;
    }
    NodeStore *store = bounded->store = advance->store;
    const Tree live = advance_live_cells(advance, tree);
    Box box = {0};
    Error ignored;
    tree_box(store, live, &box);
    const EngineOutcome outcome = choose_window(bounded, topology, box);
    if (outcome != OUTCOME_DONE) {
        return outcome;
    }
    const size_t traces = count_traces(advance, tree);
    const bool fits = lay_out(bounded, advance->stepper, advance->meter.host, traces) ||
                      lay_out(bounded, advance->stepper, NULL, traces);
    if (!fits || !tree_keep(store, &bounded->tree, tree, &ignored)) {
        return OUTCOME_NO_MEMORY;
    }
    tree_to_grid(store, live, bounded->window.left, bounded->window.top, &bounded->cells);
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

/* (x, y) is the leaf's top-left cell, counted from the grid's. */
static Leaf leaf_at(const BitGrid *grid, int64_t x, int64_t y) {
    const uint32_t columns = (1U << CLAMP(grid->width - x, 0, LEAF_SIDE)) - 1;
    Leaf leaf = {0};
    for (int64_t line = MAX(0, -y); line < LEAF_SIDE && y + line < grid->height; line++) {
        leaf.rows[line] = (uint16_t)(bit_row_window(grid, x, (int32_t)(y + line)) & columns);
    }
    return leaf;
}

static Leaf inverse(Leaf leaf) {
    for (size_t y = 0; y < LEAF_SIDE; y++) {
        leaf.rows[y] ^= UINT16_MAX;
    }
    return leaf;
}

static Tree marked_tree(const BoundedGrid *bounded) {
    const Box window = bounded->window;
    const Box leaves = box_in_blocks(box_shifted(window, 0, -1), LEAF_LEVEL);
    TreeUpdate update;
    tree_update_begin(&update, bounded->store, bounded->tree);
    for (int64_t row = leaves.top; row <= leaves.bottom; row++) {
        for (int64_t column = leaves.left; column <= leaves.right; column++) {
            const int64_t x = column * LEAF_SIDE - window.left;
            const int64_t y = row * LEAF_SIDE + 1 - window.top;
            const Leaf alive = leaf_at(&bounded->cells, x, y);
            const Leaf seen = leaf_at(&bounded->seen, x, y);
            const Leaf lasted = inverse(leaf_at(&bounded->missed, x, y));
            const NodeId before = tree_leaf(bounded->store, bounded->tree, column, row);
            tree_update_put(
                &update,
                (PlacedLeaf){column, row, marks_after_run(bounded->store, before, &alive, &seen, &lasted)});
        }
    }
    return tree_update_end(&update);
}

static bool try_save(BoundedGrid *bounded, const Topology *topology) {
    NodeStore *store = bounded->store;
    Error ignored;
    const Tree tree = bounded->seen.words
                          ? tree_crop(store, marked_tree(bounded), bounds_of(topology))
                          : tree_from_grid(store, &bounded->cells, bounded->window.left, bounded->window.top);
    return tree_keep(store, &bounded->tree, tree, &ignored);
}

static EngineOutcome save(void *data, Advance *advance, Tree *tree) {
    BoundedGrid *bounded = data;
    clear_past_width(&bounded->cells);
    bool done = try_save(bounded, &advance->state->rule.topology);
    if (!done) {
        node_store_collect(bounded->store);
        done = try_save(bounded, &advance->state->rule.topology);
    }
    *tree = bounded->tree;
    return done ? OUTCOME_DONE : OUTCOME_NO_MEMORY;
}

static void trace_band(const BoundedGrid *bounded, const Kernel *kernel, const uint64_t *band, int32_t top) {
    for (int32_t y = top; y < MIN(top + BAND_ROWS, bounded->seen.height);
         y++, band += bounded->cells.stride) {
        kernel->trace_row(band, bit_grid_row(&bounded->seen, y),
                          bounded->missed.words ? bit_grid_row(&bounded->missed, y) : NULL, bounded->words);
    }
}

/* One generation. Each thread takes a stripe of bands. */
typedef struct Generation {
    const BoundedGrid *bounded;
    const Stepper *stepper;
    const Circuit *circuit;
    ptrdiff_t slide; /* in words */
} Generation;

static int32_t first_band(const BoundedGrid *bounded, size_t stripe) {
    return (int32_t)share_start((size_t)band_count(bounded->cells.height), stripe, bounded->shares);
}

static void join_stripe(void *data, size_t stripe) {
    const BoundedGrid *bounded = data;
    edges_join_sides(&bounded->edges, bounded->cells.words, (int64_t)first_band(bounded, stripe) * BAND_ROWS,
                     (int64_t)first_band(bounded, stripe + 1) * BAND_ROWS);
}

static void step_stripe(void *data, size_t stripe) {
    const Generation *generation = data;
    const BoundedGrid *bounded = generation->bounded;
    const Kernel *kernel = generation->stepper->kernel;
    const int32_t first = first_band(bounded, stripe);
    const int32_t end = first_band(bounded, stripe + 1);
    for (int32_t i = 0; i < end - first; i++) {
        const int32_t top = (bounded->raised ? end - 1 - i : first + i) * BAND_ROWS;
        uint64_t *source = bit_grid_row(&bounded->cells, top);
        uint64_t *target = source + generation->slide;
        kernel->step_band(generation->circuit,
                          &(KernelBand){source, target, (ptrdiff_t)bounded->cells.stride, bounded->words});
        if (generation->stepper->traces) {
            trace_band(bounded, kernel, target, top);
        }
    }
}

static EngineOutcome step(void *data, Advance *advance, int64_t goal, int64_t *generation) {
    (void)goal;
    BoundedGrid *bounded = data;
    const Stepper *stepper = advance->stepper;
    if (bounded->lifetime == 0) {
        return OUTCOME_RELOAD;
    }
    BitGrid *cells = &bounded->cells;
    const double work = generation_work(stepper, bounded->words, cells->height) / (double)bounded->shares;
    if (!meter_spend(&advance->meter, GENERATION_WORK + work)) {
        return OUTCOME_STOPPED;
    }
    const ptrdiff_t slide = (bounded->raised ? 1 : -1) * (ptrdiff_t)(bounded->slide * cells->stride);
    edges_join_ends(&bounded->edges, cells->words);
    host_parallel_for(advance->meter.host, bounded->shares, join_stripe, bounded);
    host_parallel_for(advance->meter.host, bounded->shares, step_stripe,
                      &(Generation){bounded, stepper, &stepper->circuits[*generation % 2], slide});
    cells->words += slide;
    bounded->raised = !bounded->raised;
    bounded->lifetime--;
    ++*generation;
    return OUTCOME_DONE;
}

static double window_work(const Advance *advance, Tree tree) {
    BoundedGrid planned = {0};
    Box box = {0};
    tree_box(advance->store, advance_live_cells(advance, tree), &box);
    const EngineOutcome outcome = choose_window(&planned, &advance->state->rule.topology, box);
    if (outcome != OUTCOME_DONE) {
        return outcome == OUTCOME_NO_MEMORY ? INFINITY : 0;
    }
    const int64_t words = row_words(advance->stepper, (int64_t)box_width(planned.window));
    const double work = generation_work(advance->stepper, words, (int64_t)box_height(planned.window));
    return work / (double)host_shares(advance->meter.host, work);
}

const CellEngine BOUNDED_ENGINE = {.size = sizeof(BoundedGrid),
                                   .clear = clear,
                                   .load = load,
                                   .step = step,
                                   .save = save,
                                   .window_work = window_work};
