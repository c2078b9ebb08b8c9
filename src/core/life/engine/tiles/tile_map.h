/* The tiles of the plane that hold cells or lie next to some: where they are, and which are awake.
 *
 * A tile keeps its last three states, one for each phase of a cycle. Going from one phase to the next
 * overwrites the state of three visits ago. If nothing has changed since then, the neighbours' next states,
 * which followed from it last time round, are still right, and nobody need visit them. With visits of 8
 * generations, that lets everything whose period divides 24 sleep.
 *
 * So the invariant is: unless a tile is awake in a phase, its state in the next phase follows from its own
 * and its neighbours' in this one. */
#pragma once

#include "core/life/engine/kernel/kernel.h"

enum { TILE_PHASES = 3, EVERY_PHASE = (1 << TILE_PHASES) - 1 };
enum { TILE_LEAVES = TILE_SIDE / LEAF_SIDE, EVERY_LEAF = (1 << TILE_LEAVES * TILE_LEAVES) - 1 };

/* An index into the map's tiles. TILE_NONE is a tile that is always empty, and stands for any missing one. */
typedef uint32_t TileId;
enum { TILE_NONE = 0 };

/* Directions are the nine places of a 3x3 square, in reading order. */
enum { TILE_DIRECTIONS = 9, TILE_ITSELF = 4 };

/* Tiles are numbered in groups, so that a group in which all sleep can be passed over. */
enum { TILE_GROUP = 64 };

typedef struct Tile {
    int64_t column; /* in tiles */
    int64_t row;
    TileId around[TILE_DIRECTIONS]; /* all TILE_NONE while the slot is free */
    TileId next_free;
    uint8_t unsaved;  /* a bit for each phase whose state may differ from the tree's */
    uint16_t in_tree; /* a bit for each leaf, in reading order, in which the tree may have cells */
    TileCells cells[TILE_PHASES];
} Tile;

/* Under a History rule, what has become of each leaf since it was loaded. */
typedef struct TileTrace {
    TileCells seen;   /* alive in any generation; columns outside the tile hold anything */
    TileCells starts; /* still in MARK_START */
    bool has_starts;  /* or may have */
} TileTrace;

/* Which tiles are awake in a phase. Flags are whole bytes, so that threads can set them without a lock. */
typedef struct AwakeFlags {
    uint8_t *tiles;
    uint8_t *groups; /* set if any of its tiles may be */
} AwakeFlags;

/* A zeroed TileMap with its store set is empty and ready. */
typedef struct TileMap {
    NodeStore *store; /* whose budget pays for it */
    Tile *tiles;
    bool has_traces;   /* then no tile that was visited is ever dropped */
    TileTrace *traces; /* by tile */
    uint32_t trace_capacity;
    uint32_t capacity; /* a multiple of TILE_GROUP */
    uint32_t end;      /* no tile from here on has been used */
    uint32_t count;
    TileId first_free;
    TileId *index; /* by place: open-addressed, with twice `capacity` entries */
    AwakeFlags awake[TILE_PHASES];
} TileMap;

void tile_map_free(TileMap *map);

/* How many tiles the budget could hold. */
uint32_t tile_map_limit(const NodeStore *store);

/* Makes sure that a tile and all its neighbours can be added. It may move tiles, and drops those
 * that are empty and asleep. */
bool tile_map_make_room(TileMap *map);

static inline bool tile_map_reserve(TileMap *map) {
    return map->count + TILE_DIRECTIONS < map->capacity || tile_map_make_room(map);
}

/* Adds the tile if it is missing. */
TileId tile_map_at(TileMap *map, int64_t column, int64_t row);

/* Several threads may call it at once. */
static inline void awake_flags_set(AwakeFlags flags, TileId id) {
    __atomic_store_n(&flags.tiles[id], 1, __ATOMIC_RELAXED);
    if (!__atomic_load_n(&flags.groups[id / TILE_GROUP], __ATOMIC_RELAXED)) {
        __atomic_store_n(&flags.groups[id / TILE_GROUP], 1, __ATOMIC_RELAXED);
    }
}

static inline void tile_map_wake(TileMap *map, TileId id, int32_t phase) {
    awake_flags_set(map->awake[phase], id);
}

static inline void tile_map_put_to_sleep(TileMap *map, TileId id, int32_t phase) {
    map->awake[phase].tiles[id] = 0;
}

/* Lists the tiles that are awake, a group at a time from `*group` on, which it moves up. It stops when it has
 * `enough`, so `ids` needs room for a group more. Their order keeps neighbours close in time, and so in the
 * cache. */
size_t tile_map_list_awake(TileMap *map, int32_t phase, uint32_t *group, TileId ids[], size_t enough);
bool tile_map_has_awake(TileMap *map, int32_t phase);

/* A bit for each direction. */
typedef uint16_t TileDirections;

/* Three bits: whether the west can see any of `columns`, whether there are any, and whether the east can. */
static inline uint32_t tile_columns_reach(uint64_t columns) {
    return (uint32_t)(columns << TILE_SIDE != 0) | (uint32_t)(columns != 0) << 1 |
           (uint32_t)(columns >> TILE_SIDE != 0) << 2;
}

/* The tiles that can see a change. */
static inline TileDirections tile_change_reach(TileChange change) {
    return (TileDirections)(tile_columns_reach(change.top) | tile_columns_reach(change.anywhere) << 3 |
                            tile_columns_reach(change.bottom) << 6);
}

/* Wakes a tile's neighbours, and returns those that are missing. Several threads may call it at once. */
TileDirections tile_map_wake_present(TileMap *map, TileId id, int32_t phase, TileDirections directions);
/* Adds those that are missing. */
void tile_map_wake_around(TileMap *map, TileId id, int32_t phase, TileDirections directions);
