#include "core/life/engine/tiles/tiles.h"

enum { VISIT_WORK = 100, RECALL_WORK = 200 };

_Static_assert((int)TILE_BATCH <= (int)MEMO_BATCH, "the memo takes a whole batch");

/* Below this work, a square is not worth looking up. */
enum { MEMO_WORTHWHILE = 3 * RECALL_WORK };

Tiles tiles_empty(NodeStore *store) {
    return (Tiles){.map.store = store, .memo.store = store, .tree = TREE_EMPTY};
}

void tiles_clear(Tiles *tiles) {
    node_release(tiles->map.store, tiles->tree.root);
    tile_map_free(&tiles->map);
    square_memo_free(&tiles->memo);
    *tiles = tiles_empty(tiles->map.store);
}

double tiles_work_per_generation(const Stepper *stepper) {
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

/* Returns the work that it took. */
static double step_squares(Tiles *tiles, const Stepper *stepper, const KernelPass *pass,
                           KernelSquare squares[], size_t count) {
    const double work = stepper_square_work(stepper, pass->generations);
    if (work >= MEMO_WORTHWHILE) {
        const size_t computed = square_memo_step(&tiles->memo, stepper->kernel, pass, squares, count);
        return (double)count * RECALL_WORK + (double)computed * work;
    }
    for (size_t i = 0; i < count; i++) {
        stepper->kernel->step_square(pass, &squares[i]);
    }
    return (double)count * work;
}

/* Stage by stage, so that the tiles' cache misses overlap. */
static EngineOutcome visit(Tiles *tiles, const Stepper *stepper, const KernelPass *pass, WorkMeter *meter,
                           const TileId ids[], size_t count) {
    TileMap *map = &tiles->map;
    if (!tile_map_reserve(map)) {
        return OUTCOME_NO_MEMORY;
    }
    KernelSquare squares[TILE_BATCH];
    for (size_t i = 0; i < count; i++) {
        read_square(tiles, stepper->kernel, ids[i], &squares[i]);
    }
    const double work = step_squares(tiles, stepper, pass, squares, count);
    TileChange changes[TILE_BATCH];
    for (size_t i = 0; i < count; i++) {
        changes[i] = stepper->kernel->write_tile(&squares[i], &map->tiles[ids[i]].cells[next_phase(tiles)]);
    }
    for (size_t i = 0; i < count; i++) {
        spread_change(tiles, ids[i], changes[i]);
    }
    return meter_spend(meter, work + (double)count * VISIT_WORK) ? OUTCOME_DONE : OUTCOME_STOPPED;
}

EngineOutcome tiles_step(Tiles *tiles, const Stepper *stepper, WorkMeter *meter, int64_t generation,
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

bool tiles_are_asleep(const Tiles *tiles, const Stepper *stepper, int64_t generation) {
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
