/* Between tiles and trees. A tile is exactly three leaves by three. */
#include "core/life/engine/tiles/tiles_tree.h"
#include "core/life/rule/marks.h"
#include "core/life/store/node_table.h"

#include <string.h>

enum { LEAF_WORK = 60, SAVE_WORK = 1000, LEAVES_PER_TILE = TILE_LEAVES * TILE_LEAVES };

/* Small patterns start at the origin, so it lies inside a tile, not where four meet. */
enum { LEAVES_BEFORE_ORIGIN = 1 };

/* Along either axis, for leaf `index` of the tile at `place`. */
static int64_t leaf_place(int64_t place, int32_t index) {
    return place * TILE_LEAVES + index - LEAVES_BEFORE_ORIGIN;
}

static EngineOutcome adopt_tree(Tiles *tiles, Tree tree) {
    Error ignored;
    return tree_keep(tiles->map.store, &tiles->tree, tree, &ignored) ? OUTCOME_DONE : OUTCOME_NO_MEMORY;
}

/* Returns the columns of the tile that have changed. */
static uint64_t write_leaf(TileCells *cells, int64_t column, int64_t row, Leaf leaf) {
    const int64_t shift = TILE_RIM + column * LEAF_SIDE;
    uint64_t *rows = &cells->rows[row * LEAF_SIDE];
    uint64_t changed = 0;
    for (size_t y = 0; y < LEAF_SIDE; y++) {
        const uint64_t flips = (uint64_t)((uint16_t)(rows[y] >> shift) ^ leaf.rows[y]) << shift;
        rows[y] ^= flips;
        changed |= flips;
    }
    return changed;
}

/* A tile may sleep again only after a whole cycle has gone into its trace. */
static void restart_trace(TileMap *map, TileId id, int64_t column, int64_t row, NodeId leaf) {
    const Leaf starts = marks_starts(map->store, leaf);
    write_leaf(&map->traces[id].seen, column, row, (Leaf){0});
    map->traces[id].has_starts |= write_leaf(&map->traces[id].starts, column, row, starts) != 0;
    for (int32_t phase = 0; phase < TILE_PHASES; phase++) {
        tile_map_wake(map, id, phase);
    }
}

static void load_leaf(Tiles *tiles, PlacedLeaf placed) {
    TileMap *map = &tiles->map;
    placed.column += LEAVES_BEFORE_ORIGIN;
    placed.row += LEAVES_BEFORE_ORIGIN;
    const TileId id =
        tile_map_at(map, floor_divide(placed.column, TILE_LEAVES), floor_divide(placed.row, TILE_LEAVES));
    Tile *tile = &map->tiles[id];
    const int64_t row = floor_modulo(placed.row, TILE_LEAVES);
    const int64_t column = floor_modulo(placed.column, TILE_LEAVES);
    const uint64_t changed = write_leaf(&tile->cells[tiles->phase], column, row,
                                        node_leaf(map->store, leaf_plane(map->store, placed.leaf, 0)));
    if (map->has_traces) {
        restart_trace(map, id, column, row, placed.leaf);
    }
    tile->in_tree |= (uint16_t)(1 << (row * TILE_LEAVES + column));
    tile->unsaved = (uint8_t)(EVERY_PHASE & ~(1 << tiles->phase));
    /* This state no longer follows from the one before it. */
    tile_map_wake(map, id, (tiles->phase + TILE_PHASES - 1) % TILE_PHASES);
    const TileChange change = {row == 0 ? changed : 0, changed, row == TILE_LEAVES - 1 ? changed : 0};
    tile_map_wake_around(map, id, tiles->phase, tile_change_reach(change));
}

typedef struct Loading {
    Tiles *tiles;
    WorkMeter *meter;
    EngineOutcome outcome;
} Loading;

/* Returns what the tiles then hold: `after`, or a mixture if the work was cut short. Both nodes are `side`
 * leaves wide, and their first leaf is at (column, row). */
static NodeId load_difference(Loading *loading, NodeId before, NodeId after, int64_t column, int64_t row,
                              int64_t side) {
    TileMap *map = &loading->tiles->map;
    if (before == after || loading->outcome != OUTCOME_DONE) {
        return before;
    }
    if (side == 1 && !tile_map_reserve(map)) {
        loading->outcome = OUTCOME_NO_MEMORY;
        return before;
    }
    if (side == 1) {
        load_leaf(loading->tiles, (PlacedLeaf){column, row, after});
        loading->outcome = meter_spend(loading->meter, LEAF_WORK) ? OUTCOME_DONE : OUTCOME_STOPPED;
        return after;
    }
    Children held = node_children(map->store, before);
    const Children wanted = node_children(map->store, after);
    const int64_t half = side / 2;
    for (Quadrant quadrant = 0; quadrant < QUADRANT_COUNT; quadrant++) {
        held.at[quadrant] = load_difference(loading, held.at[quadrant], wanted.at[quadrant],
                                            column + quadrant % 2 * half, row + quadrant / 2 * half, half);
    }
    return loading->outcome == OUTCOME_DONE ? after : node_join(map->store, held);
}

EngineOutcome tiles_load(Tiles *tiles, Tree tree, WorkMeter *meter) {
    NodeStore *store = tiles->map.store;
    if (!meter_make_room(meter, store)) {
        return OUTCOME_STOPPED;
    }
    Tree held = tree_cover(store, tiles->tree, tree_extent(tree));
    const Tree wanted = tree_cover(store, tree, tree_extent(held));
    const int64_t side = (int64_t)1 << (held.level - LEAF_LEVEL);
    Loading loading = {tiles, meter, OUTCOME_DONE};
    held.root = load_difference(&loading, held.root, wanted.root, -side / 2, -side / 2, side);
    return adopt_tree(tiles, tree_trim(store, held)) == OUTCOME_DONE ? loading.outcome : OUTCOME_NO_MEMORY;
}

static bool is_unsaved(const Tiles *tiles, const Tile *tile) {
    return tile->unsaved >> tiles->phase & 1;
}

static bool is_within_limits(int64_t place) {
    return place >= -LIFE_LIMIT / LEAF_SIDE && place < LIFE_LIMIT / LEAF_SIDE;
}

static void read_leaves(const TileCells *cells, Leaf leaves[LEAVES_PER_TILE]) {
    for (size_t i = 0; i < LEAVES_PER_TILE; i++) {
        const uint64_t *rows = &cells->rows[i / TILE_LEAVES * LEAF_SIDE];
        for (size_t y = 0; y < LEAF_SIDE; y++) {
            leaves[i].rows[y] = (uint16_t)(rows[y] >> (TILE_RIM + i % TILE_LEAVES * LEAF_SIDE));
        }
    }
}

static void mark_leaves(const Tiles *tiles, TileId id, const Leaf alive[], NodeId nodes[]) {
    const TileMap *map = &tiles->map;
    const Tile *tile = &map->tiles[id];
    Leaf seen[LEAVES_PER_TILE];
    Leaf starts[LEAVES_PER_TILE];
    read_leaves(&map->traces[id].seen, seen);
    read_leaves(&map->traces[id].starts, starts);
    for (int32_t i = 0; i < LEAVES_PER_TILE; i++) {
        const NodeId before = tree_leaf(map->store, tiles->tree, leaf_place(tile->column, i % TILE_LEAVES),
                                        leaf_place(tile->row, i / TILE_LEAVES));
        nodes[i] = marks_after_run(map->store, before, &alive[i], &seen[i], &starts[i]);
    }
}

/* False if a live cell lies beyond the limits. */
static bool save_tile(const Tiles *tiles, TileId id, TreeUpdate *update) {
    const Tile *tile = &tiles->map.tiles[id];
    Leaf leaves[LEAVES_PER_TILE];
    NodeId nodes[LEAVES_PER_TILE];
    read_leaves(&tile->cells[tiles->phase], leaves);
    if (tiles->map.has_traces) {
        mark_leaves(tiles, id, leaves, nodes);
    } else {
        node_from_leaves(update->store, leaves, LEAVES_PER_TILE, nodes);
    }
    for (int32_t i = 0; i < LEAVES_PER_TILE; i++) {
        const PlacedLeaf placed = {leaf_place(tile->column, i % TILE_LEAVES),
                                   leaf_place(tile->row, i / TILE_LEAVES), nodes[i]};
        const bool within = is_within_limits(placed.column) && is_within_limits(placed.row);
        if (!within && placed.leaf != NODE_EMPTY) {
            return false;
        }
        if (within && (placed.leaf != NODE_EMPTY || tile->in_tree >> i & 1)) {
            tree_update_put(update, placed);
        }
    }
    return true;
}

static EngineOutcome save_changes(Tiles *tiles) {
    const TileMap *map = &tiles->map;
    TreeUpdate update;
    tree_update_begin(&update, map->store, tiles->tree);
    for (TileId id = 1; id < map->end && !node_store_failed(map->store); id++) {
        if (is_unsaved(tiles, &map->tiles[id]) && !save_tile(tiles, id, &update)) {
            return OUTCOME_OUT_OF_RANGE;
        }
    }
    return adopt_tree(tiles, tree_update_end(&update));
}

/* A bit for each leaf that has cells. */
static uint16_t filled_leaves(const TileCells *cells) {
    uint32_t filled = 0;
    for (size_t row = 0; row < TILE_LEAVES; row++) {
        uint64_t columns = 0;
        for (size_t y = 0; y < LEAF_SIDE; y++) {
            columns |= cells->rows[row * LEAF_SIDE + y];
        }
        for (size_t column = 0; column < TILE_LEAVES; column++) {
            const uint16_t leaf = (uint16_t)(columns >> (TILE_RIM + column * LEAF_SIDE));
            filled |= (uint32_t)(leaf != 0) << (row * TILE_LEAVES + column);
        }
    }
    return (uint16_t)filled;
}

static void mark_saved(Tile *tile, int32_t phase, bool has_trace) {
    const TileCells *saved = &tile->cells[phase];
    tile->in_tree = has_trace ? EVERY_LEAF : filled_leaves(saved);
    tile->unsaved = 0;
    for (int32_t other = 0; other < TILE_PHASES; other++) {
        tile->unsaved |= (uint8_t)((memcmp(saved, &tile->cells[other], sizeof *saved) != 0) << other);
    }
}

EngineOutcome tiles_save(Tiles *tiles, WorkMeter *meter, Tree *tree) {
    EngineOutcome outcome = save_changes(tiles);
    if (outcome == OUTCOME_NO_MEMORY) {
        node_store_collect(tiles->map.store);
        outcome = save_changes(tiles);
    }
    if (outcome != OUTCOME_DONE) {
        return outcome;
    }
    for (TileId id = 1; id < tiles->map.end; id++) {
        if (is_unsaved(tiles, &tiles->map.tiles[id])) {
            mark_saved(&tiles->map.tiles[id], tiles->phase, tiles->map.has_traces);
            meter->work += SAVE_WORK << 2 * tiles->map.has_traces;
        }
    }
    *tree = tiles->tree;
    return OUTCOME_DONE;
}
