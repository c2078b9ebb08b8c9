#include "core/life/engine/tiles/tiles.h"

#include "core/life/engine/tiles/square_stack.h"
#include "core/life/engine/tiles/tiles_tree.h"

#include <math.h>

enum { VISIT_WORK = 100, RECALL_WORK = 200, TILES_CYCLE = TILE_PHASES * TILE_RIM };

/* In the usual pattern, the awake tiles for each square of 64x64 that has cells. */
#define TILES_TO_A_SQUARE 1.6

/* The work that it takes HashLife to learn a square of an easy pattern, and of a soup. */
enum { EASY_WORK = 12000, SOUP_WORK = 540000 };

enum { TILE_BATCH = MEMO_BATCH };

/* The awake tiles are visited in rounds, between which the engine can be stopped. A round gives each thread
 * about this much work. */
enum { ROUND_WORK = 400000, LONGEST_ROUND = 8192 };

/* Below this work, or under Conway's rule, a square is not worth looking up. */
enum { MEMO_WORTHWHILE = 2 * RECALL_WORK };

static void clear(void *data, NodeStore *store) {
    Tiles *tiles = data;
    node_release(store, tiles->tree.root);
    tile_map_free(&tiles->map);
    for (size_t i = 0; i < COUNT_OF(tiles->memos); i++) {
        square_memo_free(&tiles->memos[i], store);
    }
    *tiles = (Tiles){0};
}

static EngineOutcome load(void *data, Advance *advance, Tree tree) {
    Tiles *tiles = data;
    if (!tiles->map.store) {
        *tiles = (Tiles){.map = {.store = advance->store, .has_traces = advance->stepper->traces},
                         .tree = TREE_EMPTY};
    }
    return tiles_load(tiles, tree, &advance->meter);
}

static EngineOutcome save(void *data, Advance *advance, Tree *tree) {
    Tiles *tiles = data;
    return tiles->is_spoilt ? OUTCOME_NO_MEMORY : tiles_save(tiles, &advance->meter, tree);
}

static double square_limit(const NodeStore *store) {
    return tile_map_limit(store);
}

static double square_work(const Stepper *stepper) {
    return TILES_TO_A_SQUARE * (VISIT_WORK + stepper_usual_work(stepper, TILE_RIM)) / TILE_RIM;
}

static Trials trials(const Stepper *stepper, double work) {
    (void)stepper;
    return (Trials){.probe = 16, .easy = EASY_WORK / work, .soup = SOUP_WORK / work};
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
            tile_map_wake_around(map, id, phase, tile_change_reach(outline(&map->tiles[id].cells[phase])));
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

/* Some of the awake tiles. Each share of them writes only to its own, and to the flags of the next phase. */
typedef struct Round {
    Tiles *tiles;
    const Stepper *stepper;
    KernelPass pass;
    double square_work;
    size_t count;
    size_t shares;
    double work[HOST_MOST_SHARES];
    TileId ids[LONGEST_ROUND + TILE_GROUP];
    TileDirections
        missing[LONGEST_ROUND + TILE_GROUP]; /* the neighbours that are still to be added and woken */
} Round;

static bool uses_memo(const Round *round) {
    return round->square_work >= MEMO_WORTHWHILE && round->pass.circuits->form != CIRCUIT_CONWAY;
}

/* Returns the neighbours that are missing. Other threads read the tile, so it is not written without need. */
static TileDirections spread_change(Tiles *tiles, TileId id, TileChange change) {
    const int32_t next = next_phase(tiles);
    Tile *tile = &tiles->map.tiles[id];
    tile_map_put_to_sleep(&tiles->map, id, tiles->phase);
    if ((change.anywhere != 0) << next & ~tile->unsaved) {
        tile->unsaved |= (uint8_t)(1 << next);
    }
    return tile_map_wake_present(&tiles->map, id, next, tile_change_reach(change));
}

/* Returns the work that it took. `seen` is NULL unless it traces. */
static double step_squares(const Round *round, SquareMemo *memo, KernelSquare squares[], KernelSquare seen[],
                           size_t count) {
    const Kernel *kernel = round->stepper->kernel;
    if (uses_memo(round)) {
        const double computed = square_memo_step(memo, kernel, &round->pass, squares, seen, count);
        return (double)count * RECALL_WORK + computed * round->square_work;
    }
    if (!seen && !stepper_skips_rows(round->stepper)) {
        return (double)square_stack_step(kernel, &round->pass, squares, count) * round->square_work;
    }
    double computed = 0;
    for (size_t i = 0; i < count; i++) {
        computed += kernel->step_square(&round->pass, &squares[i], seen ? &seen[i] : NULL);
    }
    return computed * round->square_work;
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

static double trace_squares(const Round *round, SquareMemo *memo, const TileId ids[], KernelSquare squares[],
                            size_t count) {
    Tiles *tiles = round->tiles;
    TileTrace *traces = tiles->map.traces;
    for (size_t i = 0; i < count; i++) {
        if (traces[ids[i]].has_starts) {
            end_starts(&traces[ids[i]], round->stepper->kernel, &round->pass, &squares[i]);
        }
    }
    KernelSquare seen[TILE_BATCH];
    const double work = step_squares(round, memo, squares, seen, count);
    for (size_t i = 0; i < count; i++) {
        for (size_t y = 0; y < TILE_SIDE; y++) {
            traces[ids[i]].seen.rows[y] |= seen[i].rows[TILE_RIM + y];
        }
        tiles->map.tiles[ids[i]].unsaved = EVERY_PHASE;
        tiles->map.tiles[ids[i]].in_tree = EVERY_LEAF;
    }
    return work;
}

/* Stage by stage, so that the tiles' cache misses overlap. Returns the work that it took. */
static double visit_batch(Round *round, SquareMemo *memo, size_t first, size_t count) {
    Tiles *tiles = round->tiles;
    const Kernel *kernel = round->stepper->kernel;
    const TileId *ids = &round->ids[first];
    KernelSquare squares[TILE_BATCH];
    for (size_t i = 0; i < count; i++) {
        read_square(tiles, kernel, ids[i], &squares[i]);
    }
    const double work = tiles->map.has_traces ? trace_squares(round, memo, ids, squares, count)
                                              : step_squares(round, memo, squares, NULL, count);
    TileChange changes[TILE_BATCH];
    for (size_t i = 0; i < count; i++) {
        changes[i] = kernel->write_tile(&squares[i], &tiles->map.tiles[ids[i]].cells[next_phase(tiles)]);
    }
    for (size_t i = 0; i < count; i++) {
        round->missing[first + i] = spread_change(tiles, ids[i], changes[i]);
    }
    return work + (double)count * VISIT_WORK;
}

/* It works on a copy of its memo's header, which shares a cache line with other threads'. */
static void visit_share(void *data, size_t share) {
    Round *round = data;
    SquareMemo memo = round->tiles->memos[share];
    const size_t end = share_start(round->count, share + 1, round->shares);
    double work = 0;
    for (size_t first = share_start(round->count, share, round->shares); first < end; first += TILE_BATCH) {
        work += visit_batch(round, &memo, first, MIN(end - first, TILE_BATCH));
    }
    round->tiles->memos[share] = memo;
    round->work[share] = work;
}

static bool add_missing(const Round *round) {
    TileMap *map = &round->tiles->map;
    for (size_t i = 0; i < round->count; i++) {
        if (round->missing[i] == 0) {
            continue;
        }
        if (!tile_map_reserve(map)) {
            return false;
        }
        tile_map_wake_around(map, round->ids[i], next_phase(round->tiles), round->missing[i]);
    }
    return true;
}

static EngineOutcome visit_round(Round *round, WorkMeter *meter) {
    Tiles *tiles = round->tiles;
    TileMap *map = &tiles->map;
    round->shares = host_shares(meter->host, (double)round->count * (VISIT_WORK + round->square_work));
    for (size_t i = 0; uses_memo(round) && i < round->shares; i++) {
        square_memo_reserve(&tiles->memos[i], map->store, map->has_traces, round->count / round->shares + 1,
                            host_shares(meter->host, INFINITY));
    }
    host_parallel_for(meter->host, round->shares, visit_share, round);
    if (!add_missing(round)) {
        tiles->is_spoilt = map->has_traces;
        return OUTCOME_NO_MEMORY;
    }
    double longest = 0;
    for (size_t i = 0; i < round->shares; i++) {
        longest = MAX(longest, round->work[i]);
    }
    /* A trace cannot be taken back, so its step goes on to the end. */
    return meter_spend(meter, longest) || map->has_traces ? OUTCOME_DONE : OUTCOME_STOPPED;
}

static EngineOutcome visit_rounds(Tiles *tiles, const Stepper *stepper, KernelPass pass, WorkMeter *meter) {
    Round round; /* too large to clear */
    round.tiles = tiles;
    round.stepper = stepper;
    round.pass = pass;
    round.square_work = stepper_square_work(stepper, pass.generations);
    const size_t length =
        host_shares(meter->host, INFINITY) * (size_t)(1 + ROUND_WORK / (VISIT_WORK + round.square_work));
    EngineOutcome outcome = OUTCOME_DONE;
    for (uint32_t group = 0; outcome == OUTCOME_DONE && group * TILE_GROUP < tiles->map.end;) {
        round.count =
            tile_map_list_awake(&tiles->map, tiles->phase, &group, round.ids, MIN(length, LONGEST_ROUND));
        outcome = visit_round(&round, meter);
    }
    return outcome;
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
    const EngineOutcome outcome = meter_spend(meter, VISIT_WORK + tiles->map.end / 64.0)
                                      ? visit_rounds(tiles, stepper, pass, meter)
                                      : OUTCOME_STOPPED;
    tiles->phase = outcome == OUTCOME_DONE ? next_phase(tiles) : tiles->phase;
    return outcome;
}

/* Every tile sleeps through full steps, so that TILES_CYCLE generations change nothing. */
static bool are_asleep(Tiles *tiles, const Stepper *stepper, int64_t generation) {
    const KernelPass full = stepper_pass(stepper, generation, TILE_RIM);
    for (int32_t phase = 0; phase < TILE_PHASES; phase++) {
        if (!kernel_passes_match(&tiles->last_pass[phase], &full) || tile_map_has_awake(&tiles->map, phase)) {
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

const CellEngine TILES_ENGINE = {.size = sizeof(Tiles),
                                 .clear = clear,
                                 .load = load,
                                 .step = step,
                                 .save = save,
                                 .square_work = square_work,
                                 .square_limit = square_limit,
                                 .trials = trials};
