#include "core/life/engine/tiles/tiles.h"

#include "core/life/engine/tiles/tiles_tree.h"

enum { VISIT_WORK = 100, RECALL_WORK = 200, TILES_CYCLE = TILE_PHASES * TILE_RIM };

_Static_assert((int)TILE_BATCH <= (int)MEMO_BATCH, "the memo takes a whole batch");

/* Below this work, a square is not worth looking up. */
enum { MEMO_WORTHWHILE = 3 * RECALL_WORK };

static void clear(void *data, NodeStore *store) {
    Tiles *tiles = data;
    node_release(store, tiles->tree.root);
    tile_map_free(&tiles->map);
    square_memo_free(&tiles->memo);
    *tiles = (Tiles){0};
}

static EngineOutcome load(void *data, Advance *advance) {
    Tiles *tiles = data;
    if (!tiles->map.store) {
        *tiles = (Tiles){.map = {.store = advance->store, .has_traces = advance->stepper->traces},
                         .memo = {.store = advance->store, .traces = advance->stepper->traces},
                         .tree = TREE_EMPTY};
    }
    return tiles_load(tiles, advance->state->tree, &advance->meter);
}

static EngineOutcome save(void *data, Advance *advance, Tree *tree) {
    Tiles *tiles = data;
    return tiles->is_spoilt ? OUTCOME_NO_MEMORY : tiles_save(tiles, &advance->meter, tree);
}

static double square_limit(const NodeStore *store) {
    return tile_map_limit(store);
}

static double square_work(const Stepper *stepper) {
    return (VISIT_WORK + stepper_square_work(stepper, TILE_RIM)) / TILE_RIM;
}

/* The live cells, as a change from an empty tile. */
static TileChange outline(const TileCells *cells) {
    TileChange change = {0};
    for (size_t y = 0; y < TILE_RIM; y++) {
        change.top |= cells->rows[y];
        change.bottom |= cells->rows[TILE_SIDE - TILE_RIM + y];
    }
    for (size_t y = 0; y < TILE_SIDE; y++) {
        change.anywhere |= cells->rows[y];
    }
    return change;
}

/* What the tiles remember of the next phase holds for one pass only. */
static bool wake_all(TileMap *map, int32_t phase) {
    for (TileId id = 1; id < map->end; id++) {
        if (!tile_map_reserve(map)) {
            return false;
        }
        if (map->tiles[id].around[TILE_ITSELF] != TILE_NONE) {
            tile_map_wake(map, id, phase);
            tile_map_wake_around(map, id, phase, outline(&map->tiles[id].cells[phase]));
        }
    }
    return true;
}

static int32_t next_phase(const Tiles *tiles) {
    return (tiles->phase + 1) % TILE_PHASES;
}

static void read_square(const Tiles *tiles, const Kernel *kernel, TileId id, KernelSquare *square) {
    const Tile *all = tiles->map.tiles;
    const TileCells *around[TILE_DIRECTIONS];
    UNROLLED for (size_t direction = 0; direction < TILE_DIRECTIONS; direction++) {
        around[direction] = &all[all[id].around[direction]].cells[tiles->phase];
    }
    kernel->read_tile(around, square);
}

static void spread_change(Tiles *tiles, TileId id, TileChange change) {
    const int32_t next = next_phase(tiles);
    Tile *tile = &tiles->map.tiles[id];
    tile_map_put_to_sleep(&tiles->map, id, tiles->phase);
    tile->unsaved |= (uint8_t)((change.anywhere != 0) << next);
    tile_map_wake_around(&tiles->map, id, next, change);
}

/* Returns the work that it took. `seen` is NULL unless it traces. */
static double step_squares(Tiles *tiles, const Stepper *stepper, const KernelPass *pass,
                           KernelSquare squares[], KernelSquare seen[], size_t count) {
    const double work = stepper_square_work(stepper, pass->generations);
    if (work >= MEMO_WORTHWHILE) {
        const size_t computed = square_memo_step(&tiles->memo, stepper->kernel, pass, squares, seen, count);
        return (double)count * RECALL_WORK + (double)computed * work;
    }
    for (size_t i = 0; i < count; i++) {
        kernel_step(stepper->kernel, pass, &squares[i], seen ? &seen[i] : NULL);
    }
    return (double)count * work;
}

static void end_starts(TileTrace *trace, const Kernel *kernel, const KernelPass *pass,
                       const KernelSquare *square) {
    KernelSquare lasted;
    uint64_t left = 0;
    kernel_find_lasting(kernel, pass, square, &lasted);
    for (size_t y = 0; y < TILE_SIDE; y++) {
        left |= trace->starts.rows[y] &= lasted.rows[TILE_RIM + y];
    }
    trace->has_starts = left != 0;
}

static double trace_squares(Tiles *tiles, const Stepper *stepper, const KernelPass *pass, const TileId ids[],
                            KernelSquare squares[], size_t count) {
    TileTrace *traces = tiles->map.traces;
    for (size_t i = 0; i < count; i++) {
        if (traces[ids[i]].has_starts) {
            end_starts(&traces[ids[i]], stepper->kernel, pass, &squares[i]);
        }
    }
    KernelSquare seen[TILE_BATCH];
    const double work = step_squares(tiles, stepper, pass, squares, seen, count);
    for (size_t i = 0; i < count; i++) {
        for (size_t y = 0; y < TILE_SIDE; y++) {
            traces[ids[i]].seen.rows[y] |= seen[i].rows[TILE_RIM + y];
        }
        tiles->map.tiles[ids[i]].unsaved = EVERY_PHASE;
        tiles->map.tiles[ids[i]].in_tree = true;
    }
    return work;
}

/* Stage by stage, so that the tiles' cache misses overlap. */
static EngineOutcome visit(Tiles *tiles, const Stepper *stepper, const KernelPass *pass, WorkMeter *meter,
                           const TileId ids[], size_t count) {
    TileMap *map = &tiles->map;
    if (!tile_map_reserve(map)) {
        tiles->is_spoilt = map->has_traces;
        return OUTCOME_NO_MEMORY;
    }
    KernelSquare squares[TILE_BATCH];
    for (size_t i = 0; i < count; i++) {
        read_square(tiles, stepper->kernel, ids[i], &squares[i]);
    }
    const double work = map->has_traces ? trace_squares(tiles, stepper, pass, ids, squares, count)
                                        : step_squares(tiles, stepper, pass, squares, NULL, count);
    TileChange changes[TILE_BATCH];
    for (size_t i = 0; i < count; i++) {
        changes[i] = stepper->kernel->write_tile(&squares[i], &map->tiles[ids[i]].cells[next_phase(tiles)]);
    }
    for (size_t i = 0; i < count; i++) {
        spread_change(tiles, ids[i], changes[i]);
    }
    /* A trace cannot be taken back, so its step goes on to the end. */
    return meter_spend(meter, work + (double)count * VISIT_WORK) || map->has_traces ? OUTCOME_DONE
                                                                                    : OUTCOME_STOPPED;
}

/* At most TILE_RIM generations. */
static EngineOutcome visit_awake(Tiles *tiles, const Stepper *stepper, WorkMeter *meter, int64_t generation,
                                 int64_t generations) {
    const KernelPass pass = stepper_pass(stepper, generation, generations);
    KernelPass *last = &tiles->last_pass[tiles->phase];
    if (!kernel_passes_match(last, &pass) && !wake_all(&tiles->map, tiles->phase)) {
        return OUTCOME_NO_MEMORY;
    }
    *last = pass;
    EngineOutcome outcome =
        meter_spend(meter, VISIT_WORK + tiles->map.end / 64.0) ? OUTCOME_DONE : OUTCOME_STOPPED;
    for (TileId next = 0; outcome == OUTCOME_DONE;) {
        TileId ids[TILE_BATCH];
        const size_t count = tile_map_list_awake(&tiles->map, tiles->phase, &next, ids, TILE_BATCH);
        if (count == 0) {
            tiles->phase = next_phase(tiles);
            break;
        }
        outcome = visit(tiles, stepper, &pass, meter, ids, count);
    }
    return outcome;
}

/* Every tile sleeps through full steps, so that TILES_CYCLE generations change nothing. */
static bool are_asleep(const Tiles *tiles, const Stepper *stepper, int64_t generation) {
    const KernelPass full = stepper_pass(stepper, generation, TILE_RIM);
    for (int32_t phase = 0; phase < TILE_PHASES; phase++) {
        TileId next = 0;
        TileId awake = TILE_NONE;
        if (!kernel_passes_match(&tiles->last_pass[phase], &full) ||
            tile_map_list_awake(&tiles->map, phase, &next, &awake, 1) > 0) {
            return false;
        }
    }
    return true;
}

static EngineOutcome step(void *data, Advance *advance, int64_t goal, int64_t *generation) {
    const int64_t remaining = goal - *generation;
    if (remaining >= TILES_CYCLE && are_asleep(data, advance->stepper, *generation)) {
        *generation += remaining - remaining % TILES_CYCLE;
        return OUTCOME_DONE;
    }
    const int64_t generations = MIN(remaining, TILE_RIM);
    const EngineOutcome outcome =
        visit_awake(data, advance->stepper, &advance->meter, *generation, generations);
    *generation += outcome == OUTCOME_DONE ? generations : 0;
    return outcome;
}

const CellEngine TILES_ENGINE = {sizeof(Tiles), clear, load, step, save, square_work, square_limit, false};
