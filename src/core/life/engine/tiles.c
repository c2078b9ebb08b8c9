#include "core/life/engine/tiles.h"

enum { VISIT_WORK = 30 };

void tiles_clear(Tiles *tiles) {
    node_release(tiles->map.store, tiles->tree.root);
    tile_map_free(&tiles->map);
    *tiles = (Tiles){.map = tiles->map};
}

static double visit_work(const Stepper *stepper, int64_t generations) {
    return VISIT_WORK + stepper_square_work(stepper, generations);
}

double tiles_work_per_generation(const Stepper *stepper) {
    return visit_work(stepper, TILE_RIM) / TILE_RIM;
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

static bool strides_match(const Stride *left, const Stride *right) {
    return left->generations == right->generations && left->parity == right->parity;
}

/* What the tiles remember of the next phase holds for one stride only. */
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

static void visit(TileMap *map, TileId id, int32_t phase, const Kernel *kernel, const Stride *stride) {
    const int32_t next = (phase + 1) % TILE_PHASES;
    Tile *tile = &map->tiles[id];
    const TileCells *around[TILE_DIRECTIONS];
    for (size_t direction = 0; direction < TILE_DIRECTIONS; direction++) {
        around[direction] = &map->tiles[tile->around[direction]].cells[phase];
    }
    const TileChange change = kernel->step_tile(stride, around, &tile->cells[next]);
    tile->awake &= (uint8_t) ~(1 << phase);
    tile->unsaved |= (uint8_t)((change.anywhere != 0) << next);
    tile_map_wake_around(map, id, next, change);
}

Outcome tiles_step(Tiles *tiles, const Stepper *stepper, Meter *meter, int64_t generation,
                   int64_t generations) {
    TileMap *map = &tiles->map;
    const Stride stride = stepper_stride(stepper, generation, generations);
    Stride *last = &tiles->last_stride[tiles->phase];
    if (!strides_match(last, &stride) && !wake_all(map, tiles->phase)) {
        return OUTCOME_NO_MEMORY;
    }
    *last = stride;
    const double work = visit_work(stepper, generations);
    TileQueue *queue = &map->awake[tiles->phase];
    while (meter_spend(meter, queue->count > 0 ? work : VISIT_WORK)) {
        if (queue->count == 0) {
            tiles->phase = (tiles->phase + 1) % TILE_PHASES;
            return OUTCOME_DONE;
        }
        if (!tile_map_reserve(map)) {
            return OUTCOME_NO_MEMORY;
        }
        visit(map, queue->tiles[--queue->count], tiles->phase, stepper->kernel, &stride);
    }
    return OUTCOME_STOPPED;
}

bool tiles_are_asleep(const Tiles *tiles, const Stepper *stepper, int64_t generation) {
    const Stride full = stepper_stride(stepper, generation, TILE_RIM);
    for (size_t phase = 0; phase < TILE_PHASES; phase++) {
        if (tiles->map.awake[phase].count > 0 || !strides_match(&tiles->last_stride[phase], &full)) {
            return false;
        }
    }
    return true;
}
