#include "core/life/engine/tiles.h"

enum { VISIT_WORK = 40, RECALL_WORK = 150 };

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

/* Returns the work that it took. */
static double visit(Tiles *tiles, TileId id, const Stepper *stepper, const Stride *stride,
                    double square_work) {
    TileMap *map = &tiles->map;
    const int32_t next = (tiles->phase + 1) % TILE_PHASES;
    Tile *tile = &map->tiles[id];
    const TileCells *around[TILE_DIRECTIONS];
    UNROLLED for (size_t direction = 0; direction < TILE_DIRECTIONS; direction++) {
        around[direction] = &map->tiles[tile->around[direction]].cells[tiles->phase];
    }
    Square square;
    stepper->kernel->read_tile(around, &square);
    const Square *result = &square;
    if (square_work < MEMO_WORTHWHILE) {
        stepper->kernel->step_square(stride, &square);
    } else {
        result = square_memo_step(&tiles->memo, stepper->kernel, stride, &square);
    }
    const TileChange change = stepper->kernel->write_tile(result, &tile->cells[next]);
    tile->awake &= (uint8_t) ~(1 << tiles->phase);
    tile->unsaved |= (uint8_t)((change.anywhere != 0) << next);
    tile_map_wake_around(map, id, next, change);
    return VISIT_WORK + (result == &square ? square_work : RECALL_WORK);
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
    const double square_work = stepper_square_work(stepper, generations);
    TileQueue *queue = &map->awake[tiles->phase];
    for (double work = VISIT_WORK; meter_spend(meter, work);) {
        if (queue->count == 0) {
            tiles->phase = (tiles->phase + 1) % TILE_PHASES;
            return OUTCOME_DONE;
        }
        if (!tile_map_reserve(map)) {
            return OUTCOME_NO_MEMORY;
        }
        work = visit(tiles, queue->tiles[--queue->count], stepper, &stride, square_work);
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
