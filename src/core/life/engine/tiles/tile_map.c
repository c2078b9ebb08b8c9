#include "core/life/engine/tiles/tile_map.h"

#include "core/life/store/node_table.h"

#include <string.h>

enum { FIRST_CAPACITY = 192 };

/* What a tile takes of the block that the index and the bits share, rounded up. */
enum { LIST_BYTES = 2 * sizeof(TileId) + 1 };

void tile_map_free(TileMap *map) {
    node_store_free_block(map->store, map->tiles, map->capacity * sizeof(Tile));
    node_store_free_block(map->store, map->index, (size_t)map->capacity * LIST_BYTES);
    node_store_free_block(map->store, map->traces, map->trace_capacity * sizeof(TileTrace));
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

static bool is_droppable(const TileMap *map, TileId id) {
    const Tile *tile = &map->tiles[id];
    for (size_t phase = 0; phase < TILE_PHASES; phase++) {
        if (node_bit(map->awake[phase], id)) {
            return false;
        }
    }
    return is_in_use(tile) && !tile->in_tree &&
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
        uint64_t *awake = (uint64_t *)(lists + 2 * (size_t)capacity) + phase * capacity / 64;
        for (size_t word = 0; word < map->capacity / 64; word++) {
            awake[word] = map->awake[phase][word];
        }
        map->awake[phase] = awake;
    }
    node_store_free_block(map->store, map->index, (size_t)map->capacity * LIST_BYTES);
    map->index = lists;
    map->capacity = capacity;
}

static bool grow_traces(TileMap *map, uint32_t capacity) {
    if (!map->has_traces || capacity <= map->trace_capacity) {
        return true;
    }
    TileTrace *traces = node_store_grow_block(map->store, map->traces, map->trace_capacity * sizeof *traces,
                                              capacity * sizeof *traces);
    map->traces = traces ? traces : map->traces;
    map->trace_capacity = traces ? capacity : map->trace_capacity;
    return traces != NULL;
}

static bool grow_to(TileMap *map, uint32_t capacity) {
    TileId *lists = grow_traces(map, capacity)
                        ? node_store_grow_block(map->store, NULL, 0, (size_t)capacity * LIST_BYTES)
                        : NULL;
    Tile *tiles = lists ? node_store_grow_block(map->store, map->tiles, map->capacity * sizeof(Tile),
                                                capacity * sizeof(Tile))
                        : NULL;
    if (!tiles) {
        node_store_free_block(map->store, lists, (size_t)capacity * LIST_BYTES);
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
    uint32_t more = MIN(MAX(map->capacity, FIRST_CAPACITY), limit - map->capacity) / 64 * 64;
    while (more > map->capacity / 16 && !grow_to(map, map->capacity + more)) {
        more = more / 128 * 64;
    }
}

bool tile_map_make_room(TileMap *map) {
    for (TileId id = map->end; id-- > 1;) {
        if (is_droppable(map, id)) {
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

size_t tile_map_list_awake(const TileMap *map, int32_t phase, TileId *next, TileId ids[], size_t most) {
    size_t count = 0;
    while (count < most && *next < map->end) {
        const uint64_t ahead = map->awake[phase][*next / 64] >> (*next % 64);
        *next += ahead ? (uint32_t)__builtin_ctzll(ahead) : 64 - *next % 64;
        if (ahead) {
            ids[count++] = (*next)++;
        }
    }
    return count;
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
