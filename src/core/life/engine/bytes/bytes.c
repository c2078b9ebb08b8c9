#include "core/life/engine/bytes/bytes.h"

#include "core/life/engine/bytes/part.h"
#include "core/life/store/tree_edit.h"

#include <string.h>

enum { GENERATION_WORK = 80, BLOCK_WORK = 45, LEAF_WORK = 300 };

typedef struct ByteGrid {
    ByteWindow window;
    Tree tree;        /* last loaded or saved, and held */
    int64_t parity;   /* of the present generation */
    bool is_fresh;    /* it has just been loaded, so the generation before is not known */
    bool is_outgrown; /* the pattern has come too near to the window's edge */
} ByteGrid;

static void clear(void *data, NodeStore *store) {
    ByteGrid *grid = data;
    node_release(store, grid->tree.root);
    byte_window_free(&grid->window, store);
    *grid = (ByteGrid){0};
}

typedef struct Loading {
    ByteWindow *window;
    Advance *advance;
} Loading;

static void load_leaf(void *context, NodeId leaf, int64_t x, int64_t y) {
    const Loading *loading = context;
    ByteWindow *window = loading->window;
    const Box box =
        box_shifted(box_of_size(LEAF_SIDE, LEAF_SIDE), x - window->origin.x, y - window->origin.y);
    for (size_t i = 0; i < 2; i++) {
        leaf_read_states(loading->advance->store, leaf, window->cells[i] + box.top * window->pitch + box.left,
                         window->pitch);
    }
    byte_window_wake(window, box);
    loading->advance->meter.work += LEAF_WORK;
}

static Box area_of(const ByteWindow *window) {
    return box_shifted(window->area, window->origin.x, window->origin.y);
}

static EngineOutcome load(void *data, Advance *advance, Tree tree) {
    ByteGrid *grid = data;
    ByteWindow *window = &grid->window;
    NodeStore *store = advance->store;
    const UniverseState *state = advance->state;
    if (!meter_make_room(&advance->meter, store)) {
        return OUTCOME_STOPPED;
    }
    if (window->memory && !grid->is_outgrown && grid->tree.root == tree.root &&
        grid->parity == state->generation % 2) {
        return OUTCOME_DONE;
    }
    clear(grid, store);
    const EngineOutcome outcome = byte_window_create(window, advance, tree);
    Error ignored;
    if (!tree_keep(store, &grid->tree, tree_crop(store, tree, area_of(window)), &ignored)) {
        return OUTCOME_NO_MEMORY;
    }
    if (outcome != OUTCOME_DONE) {
        return outcome;
    }
    tree_visit_leaves(store, grid->tree, area_of(window), load_leaf, &(Loading){window, advance});
    byte_window_join_edges(window);
    if (rule_fills_space(&state->rule)) {
        byte_window_wake(window, window->area);
    }
    advance->meter.work += (double)window->size / 16;
    grid->parity = state->generation % 2;
    grid->is_fresh = true;
    return OUTCOME_DONE;
}

static void spread_change(ByteGrid *grid, uint32_t block, Box changed) {
    ByteWindow *window = &grid->window;
    window->blocks[block].is_unsaved = true;
    grid->is_outgrown |= !box_contains(window->safe, changed);
    byte_window_wake(window, changed);
    if (!box_contains(window->area, box_grown(changed, window->range))) {
        byte_window_join_block(window, block);
    }
}

static double parts_work(const Stepper *stepper, const AwakePart parts[], size_t count) {
    double work = 0;
    for (const AwakePart *part = parts; part < parts + count; part++) {
        work += part_work(stepper, part->right - part->left + 1, part->bottom - part->top + 1);
    }
    return work;
}

/* The parts of one generation. */
typedef struct Generation {
    const ByteGrid *grid;
    const Stepper *stepper;
    AwakePart *parts;
    size_t count;
    size_t shares;
} Generation;

static void step_share(void *data, size_t share) {
    const Generation *generation = data;
    const ByteGrid *grid = generation->grid;
    const size_t end = share_start(generation->count, share + 1, generation->shares);
    for (size_t i = share_start(generation->count, share, generation->shares); i < end; i++) {
        part_step(&grid->window, generation->stepper, grid->parity, grid->window.scratch[share],
                  &generation->parts[i]);
    }
}

/* Returns the work that it took. What is awake after loading stays so for a second generation, when it has a
 * past to compare with. */
static double step_blocks(ByteGrid *grid, const Stepper *stepper, const Host *host) {
    ByteWindow *window = &grid->window;
    AwakePart *parts = window->awake;
    const size_t count = window->awake_count;
    if (grid->is_fresh) {
        memcpy(window->working, parts, count * sizeof *parts);
    } else {
        for (size_t i = 0; i < count; i++) {
            window->blocks[parts[i].block].awake = 0;
        }
        window->awake_count = 0;
    }
    window->awake = window->working;
    window->working = parts;
    const double work = parts_work(stepper, parts, count);
    const size_t shares = MIN(host_shares(host, work), window->scratch_count);
    host_parallel_for(host, shares, step_share, &(Generation){grid, stepper, parts, count, shares});
    uint8_t *before = window->cells[0];
    window->cells[0] = window->cells[1];
    window->cells[1] = before;
    for (const AwakePart *part = parts; part < parts + count; part++) {
        const Box changed = {part->left, part->top, part->right, part->bottom};
        if (!box_is_empty(changed)) {
            spread_change(grid, part->block, changed);
        }
    }
    grid->parity ^= 1;
    grid->is_fresh = false;
    return work / (double)shares;
}

static EngineOutcome step(void *data, Advance *advance, int64_t goal, int64_t *generation) {
    ByteGrid *grid = data;
    ByteWindow *window = &grid->window;
    if (grid->is_outgrown) {
        return OUTCOME_RELOAD;
    }
    if (!meter_spend(&advance->meter, GENERATION_WORK + (double)window->awake_count * BLOCK_WORK)) {
        return OUTCOME_STOPPED;
    }
    if (window->awake_count == 0 && goal - *generation >= 2) {
        *generation += (goal - *generation) / 2 * 2;
        return OUTCOME_DONE;
    }
    advance->meter.work += step_blocks(grid, advance->stepper, advance->meter.host);
    ++*generation;
    return OUTCOME_DONE;
}

static void save_block(const ByteWindow *window, Box block, TreeUpdate *update) {
    for (int64_t y = block.top; y <= MIN(block.bottom, window->area.bottom); y += LEAF_SIDE) {
        for (int64_t x = block.left; x <= MIN(block.right, window->area.right); x += LEAF_SIDE) {
            const NodeId leaf =
                leaf_from_states(update->store, window->cells[0] + y * window->pitch + x, window->pitch);
            tree_update_put(update, (PlacedLeaf){(window->origin.x + x) / LEAF_SIDE,
                                                 (window->origin.y - 1 + y) / LEAF_SIDE, leaf});
        }
    }
}

static uint32_t block_count(const ByteWindow *window) {
    return (uint32_t)window->columns * (uint32_t)window->rows;
}

static bool try_save(ByteGrid *grid, Advance *advance) {
    const ByteWindow *window = &grid->window;
    TreeUpdate update;
    Error ignored;
    tree_update_begin(&update, advance->store, grid->tree);
    for (uint32_t number = 0; number < block_count(window); number++) {
        if (window->blocks[number].is_unsaved) {
            save_block(window, byte_window_block(window, number), &update);
            advance->meter.work +=
                (double)LEAF_WORK * window->block_width * window->block_height / LEAF_CELLS;
        }
    }
    return tree_keep(advance->store, &grid->tree,
                     tree_crop(advance->store, tree_update_end(&update), area_of(window)), &ignored);
}

/* A block that sleeps in two phases must be saved again each time. */
static bool has_two_phases(const ByteWindow *window, Box block) {
    for (int64_t y = block.top; y <= block.bottom; y++) {
        const ptrdiff_t row = y * window->pitch + block.left;
        if (memcmp(window->cells[0] + row, window->cells[1] + row, (size_t)window->block_width) != 0) {
            return true;
        }
    }
    return false;
}

static EngineOutcome save(void *data, Advance *advance, Tree *tree) {
    ByteGrid *grid = data;
    const ByteWindow *window = &grid->window;
    if (!try_save(grid, advance)) {
        node_store_collect(advance->store);
        if (!try_save(grid, advance)) {
            return OUTCOME_NO_MEMORY;
        }
    }
    for (uint32_t number = 0; number < block_count(window); number++) {
        ByteBlock *block = &window->blocks[number];
        block->is_unsaved = block->is_unsaved && has_two_phases(window, byte_window_block(window, number));
    }
    *tree = grid->tree;
    return OUTCOME_DONE;
}

static double square_work(const Stepper *stepper) {
    return part_cell_work(stepper) * SQUARE_SIDE * SQUARE_SIDE;
}

static double square_limit(const NodeStore *store) {
    return (double)node_store_budget(store) / (2 * SQUARE_SIDE * SQUARE_SIDE);
}

/* Bytes often cost far less than is foreseen, so these do not follow that. What people run under a rule file
 * is mostly machines, which HashLife soon learns; under the other rules it is mostly chaos. */
static Trials trials(const Stepper *stepper, double work) {
    (void)work;
    return stepper->cells.tree ? (Trials){.probe = 64, .easy = 120, .soup = 3500}
                               : (Trials){.probe = 16, .easy = 1400, .soup = 3500};
}

const CellEngine BYTES_ENGINE = {.size = sizeof(ByteGrid),
                                 .clear = clear,
                                 .load = load,
                                 .step = step,
                                 .save = save,
                                 .square_work = square_work,
                                 .square_limit = square_limit,
                                 .trials = trials,
                                 .is_often_cheaper = true,
                                 .window_work = byte_window_overhead};
