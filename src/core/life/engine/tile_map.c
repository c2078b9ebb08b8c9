#include "core/life/engine/tile_map.h"

#include "core/life/node_table.h"

#include <string.h>

enum { FIRST_CAPACITY = 2 * TILE_RESERVE };

/* The index and the queues share a block. */
enum { LIST_BYTES = (2 + TILE_PHASES) * sizeof(TileId) };

void tile_map_free(TileMap *map) {
    node_store_give_back(map->store, map->tiles, map->capacity * sizeof(Tile));
    node_store_give_back(map->store, map->index, (size_t)map->capacity * LIST_BYTES);
    *map = (TileMap){.store = map->store};
}

/* Half of the budget, since the trees that tiles are loaded from and saved to need the rest. */
uint32_t tile_map_limit(const NodeStore *store) {
    return (uint32_t)MIN(node_store_budget(store) / 2 / (sizeof(Tile) + LIST_BYTES), INT32_MAX / 2);
}

/* The entry that holds the tile at a place, or the free one where it belongs. */
static TileId *find(const TileMap *map, int64_t column, int64_t row) {
    size_t place = (node_mix((uint64_t)column, (uint64_t)row) >> 32) * map->capacity >> 31;
    for (;; place = place + 1 == 2 * (size_t)map->capacity ? 0 : place + 1) {
        const Tile *tile = &map->tiles[map->index[place]];
        if (map->index[place] == TILE_NONE || (tile->column == column && tile->row == row)) {
            return &map->index[place];
        }
    }
}

static bool is_in_use(const Tile *tile) {
    return tile->around[TILE_ITSELF] != TILE_NONE;
}

static void reindex(TileMap *map) {
    memset(map->index, 0, 2 * (size_t)map->capacity * sizeof *map->index);
    for (TileId id = 1; id < map->end; id++) {
        if (is_in_use(&map->tiles[id])) {
            *find(map, map->tiles[id].column, map->tiles[id].row) = id;
        }
    }
}

static bool is_spent(const Tile *tile) {
    return is_in_use(tile) && !tile->awake && !tile->in_tree &&
           memcmp(tile->cells, (const TileCells[TILE_PHASES]){0}, sizeof tile->cells) == 0;
}

static void drop(TileMap *map, TileId id) {
    Tile *tile = &map->tiles[id];
    for (size_t direction = 0; direction < TILE_DIRECTIONS; direction++) {
        map->tiles[tile->around[direction]].around[TILE_DIRECTIONS - 1 - direction] = TILE_NONE;
        tile->around[direction] = TILE_NONE;
    }
    tile->unsaved = 0;
    tile->next_free = map->first_free;
    map->first_free = id;
    map->count--;
}

static void adopt_lists(TileMap *map, TileId *lists, uint32_t capacity) {
    for (size_t phase = 0; phase < TILE_PHASES; phase++) {
        TileQueue *queue = &map->awake[phase];
        TileId *moved = lists + (2 + phase) * capacity;
        for (uint32_t i = 0; i < queue->count; i++) {
            moved[i] = queue->tiles[i];
        }
        queue->tiles = moved;
    }
    node_store_give_back(map->store, map->index, (size_t)map->capacity * LIST_BYTES);
    map->index = lists;
    map->capacity = capacity;
}

static bool grow_to(TileMap *map, uint32_t capacity) {
    TileId *lists = node_store_borrow(map->store, NULL, 0, (size_t)capacity * LIST_BYTES);
    Tile *tiles = lists ? node_store_borrow(map->store, map->tiles, map->capacity * sizeof(Tile),
                                            capacity * sizeof(Tile))
                        : NULL;
    if (!tiles) {
        node_store_give_back(map->store, lists, (size_t)capacity * LIST_BYTES);
        return false;
    }
    map->tiles = tiles;
    map->end = MAX(map->end, 1);
    adopt_lists(map, lists, capacity);
    return true;
}

/* Doubles if it can, and otherwise takes what the budget still allows. */
static void grow(TileMap *map) {
    const uint32_t limit = tile_map_limit(map->store);
    uint32_t more = MIN(MAX(map->capacity, FIRST_CAPACITY), limit - map->capacity);
    while (more > map->capacity / 16 && !grow_to(map, map->capacity + more)) {
        more /= 2;
    }
}

bool tile_map_make_room(TileMap *map) {
    for (TileId id = map->end; id-- > 1;) {
        if (is_spent(&map->tiles[id])) {
            drop(map, id);
        }
    }
    if (map->count + TILE_RESERVE >= map->capacity / 4 * 3) {
        grow(map);
    }
    if (map->capacity > 0) {
        reindex(map);
    }
    return map->count + TILE_RESERVE < map->capacity - map->capacity / 32;
}

static void link_neighbours(TileMap *map, TileId id) {
    Tile *tile = &map->tiles[id];
    for (int32_t direction = 0; direction < TILE_DIRECTIONS; direction++) {
        const TileId other = *find(map, tile->column + direction % 3 - 1, tile->row + direction / 3 - 1);
        tile->around[direction] = other;
        if (other != TILE_NONE) {
            map->tiles[other].around[TILE_DIRECTIONS - 1 - direction] = id;
        }
    }
}

/* A free slot is empty and asleep already. */
TileId tile_map_at(TileMap *map, int64_t column, int64_t row) {
    TileId *entry = find(map, column, row);
    if (*entry == TILE_NONE) {
        *entry = map->first_free != TILE_NONE ? map->first_free : map->end++;
        Tile *tile = &map->tiles[*entry];
        map->first_free = map->first_free != TILE_NONE ? tile->next_free : TILE_NONE;
        map->count++;
        tile->column = column;
        tile->row = row;
        link_neighbours(map, *entry);
    }
    return *entry;
}

/* Three bits: whether the west can see any of `columns`, whether there are any, and whether the east can. */
static uint32_t reach(uint64_t columns) {
    return (uint32_t)(columns << TILE_SIDE != 0) | (uint32_t)(columns != 0) << 1 |
           (uint32_t)(columns >> TILE_SIDE != 0) << 2;
}

void tile_map_wake_around(TileMap *map, TileId id, int32_t phase, TileChange change) {
    const Tile *tile = &map->tiles[id];
    uint32_t directions = reach(change.top) | reach(change.anywhere) << 3 | reach(change.bottom) << 6;
    for (; directions; directions &= directions - 1) {
        const int32_t direction = __builtin_ctz(directions);
        TileId other = tile->around[direction];
        if (other == TILE_NONE) {
            other = tile_map_at(map, tile->column + direction % 3 - 1, tile->row + direction / 3 - 1);
        }
        tile_map_wake(map, other, phase);
    }
}
