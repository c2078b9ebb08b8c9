#include "core/life/engine/tiles/tile_map.h"

#include "core/life/store/node_table.h"

#include <string.h>

enum { FIRST_CAPACITY = 2 * TILE_GROUP };

/* It skips the sizes between these. The second fills a huge page, which is quicker to get than the small
 * pages of any of those. */
enum {
    SMALL_CAPACITY = 4 * TILE_GROUP,
    ROOMY_CAPACITY = (2 * MEBIBYTE / sizeof(Tile) / TILE_GROUP + 1) * TILE_GROUP,
};

/* What a tile takes of the block that the index and the flags share, rounded up. */
enum { LIST_BYTES = 2 * sizeof(TileId) + TILE_PHASES + 1 };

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
        if (map->awake[phase].tiles[id]) {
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
    uint8_t *flags = (uint8_t *)(lists + 2 * (size_t)capacity);
    for (size_t phase = 0; phase < TILE_PHASES; phase++) {
        const AwakeFlags awake = {flags + phase * capacity,
                                  flags + TILE_PHASES * (size_t)capacity + phase * capacity / TILE_GROUP};
        if (map->capacity > 0) {
            memcpy(awake.tiles, map->awake[phase].tiles, map->capacity);
            memcpy(awake.groups, map->awake[phase].groups, map->capacity / TILE_GROUP);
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

/* At least doubles if it can, and otherwise takes what the budget still allows. */
static void grow(TileMap *map) {
    const uint32_t least = map->capacity < SMALL_CAPACITY ? FIRST_CAPACITY : ROOMY_CAPACITY;
    const uint32_t wanted = MIN(MAX(2 * map->capacity, least), tile_map_limit(map->store));
    uint32_t more = (wanted - MIN(map->capacity, wanted)) / TILE_GROUP * TILE_GROUP;
    while (more > map->capacity / 16 && !grow_to(map, map->capacity + more)) {
        more = more / 2 / TILE_GROUP * TILE_GROUP;
    }
}

bool tile_map_make_room(TileMap *map) {
    for (TileId id = map->end; id-- > 1;) {
        if (is_droppable(map, id)) {
            drop(map, id);
        }
    }
    if (map->count + TILE_DIRECTIONS >= map->capacity / 4 * 3) {
        grow(map);
    }
    if (map->capacity > 0) {
        reindex(map);
    }
    return map->count + TILE_DIRECTIONS < map->capacity - map->capacity / 32;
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

/* A bit for each flag of a group. The product gathers the lowest bits of eight bytes in its highest. */
static uint64_t pack_flags(const uint8_t flags[TILE_GROUP]) {
    uint64_t bits = 0;
    UNROLLED for (size_t i = 0; i < TILE_GROUP; i += 8) {
        uint64_t eight;
        memcpy(&eight, &flags[i], sizeof eight);
        bits |= eight * 0x0102040810204080 >> 56 << i;
    }
    return bits;
}

size_t tile_map_list_awake(TileMap *map, int32_t phase, uint32_t *group, TileId ids[], size_t enough) {
    const AwakeFlags awake = map->awake[phase];
    const uint32_t groups = (map->end + TILE_GROUP - 1) / TILE_GROUP;
    size_t count = 0;
    while (count < enough && *group < groups) {
        const uint8_t *found = memchr(&awake.groups[*group], 1, groups - *group);
        if (!found) {
            *group = groups;
            break;
        }
        const TileId first = (TileId)(found - awake.groups) * TILE_GROUP;
        uint64_t bits = pack_flags(&awake.tiles[first]);
        awake.groups[first / TILE_GROUP] = bits != 0;
        for (; bits; bits &= bits - 1) {
            ids[count++] = first + (TileId)__builtin_ctzll(bits);
        }
        *group = first / TILE_GROUP + 1;
    }
    return count;
}

bool tile_map_has_awake(TileMap *map, int32_t phase) {
    TileId ids[TILE_GROUP];
    return tile_map_list_awake(map, phase, &(uint32_t){0}, ids, 1) > 0;
}

TileDirections tile_map_wake_present(TileMap *map, TileId id, int32_t phase, TileDirections directions) {
    const AwakeFlags awake = map->awake[phase];
    const TileId *around = map->tiles[id].around;
    uint32_t missing = 0;
    if (directions == 0) {
        return 0;
    }
    /* Which neighbours wake cannot be predicted. In place of the others it wakes the tile itself again. */
    UNROLLED for (int32_t direction = 0; direction < TILE_DIRECTIONS; direction++) {
        const bool is_present = around[direction] != TILE_NONE;
        missing |= (uint32_t)!is_present << direction;
        awake_flags_set(awake,
                        id ^ ((id ^ around[direction]) & -(uint32_t)(directions >> direction & is_present)));
    }
    return (TileDirections)(missing & directions);
}

void tile_map_wake_around(TileMap *map, TileId id, int32_t phase, TileDirections directions) {
    const Tile *tile = &map->tiles[id];
    for (uint32_t left = tile_map_wake_present(map, id, phase, directions); left; left &= left - 1) {
        const int32_t direction = __builtin_ctz(left);
        tile_map_wake(map, tile_map_at(map, tile->column + direction % 3 - 1, tile->row + direction / 3 - 1),
                      phase);
    }
}
