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

enum { TILE_PHASES = 3, EVERY_PHASE = (1 << TILE_PHASES) - 1, TILE_LEAVES = TILE_SIDE / LEAF_SIDE };

/* An index into the map's tiles. TILE_NONE is a tile that is always empty, and stands for any missing one. */
typedef uint32_t TileId;
enum { TILE_NONE = 0 };

/* Directions are the nine places of a 3x3 square, in reading order. */
enum { TILE_DIRECTIONS = 9, TILE_ITSELF = 4 };

enum { TILE_BATCH = 8, TILE_RESERVE = TILE_BATCH * TILE_DIRECTIONS };

typedef struct Tile {
    int64_t column; /* in tiles; its first leaf is TILE_LEAVES times as far */
    int64_t row;
    TileId around[TILE_DIRECTIONS]; /* all TILE_NONE while the slot is free */
    TileId next_free;
    uint8_t unsaved; /* a bit for each phase whose state may differ from the tree's */
    bool in_tree;    /* the tree has cells here */
    TileCells cells[TILE_PHASES];
} Tile;

/* Under a History rule, what has become of each leaf since it was loaded. */
typedef struct TileTrace {
    TileCells seen;   /* alive in any generation; columns outside the tile hold anything */
    TileCells starts; /* still in MARK_START */
    bool has_starts;  /* or may have */
} TileTrace;

/* A zeroed TileMap with its store set is empty and ready. */
typedef struct TileMap {
    NodeStore *store; /* whose budget pays for it */
    Tile *tiles;
    bool has_traces;   /* then no tile that was visited is ever dropped */
    TileTrace *traces; /* by tile */
    uint32_t trace_capacity;
    uint32_t capacity; /* a multiple of 64 */
    uint32_t end;      /* no tile from here on has been used */
    uint32_t count;
    TileId first_free;
    TileId *index; /* by place: open-addressed, with twice `capacity` entries */
    /* A bit per tile. Visiting them in that order keeps neighbours close in time, and so in the cache. */
    uint64_t *awake[TILE_PHASES];
} TileMap;

void tile_map_free(TileMap *map);

/* How many tiles the budget could hold. */
uint32_t tile_map_limit(const NodeStore *store);

/* Makes sure that a batch of tiles and all their neighbours can be added. It may move tiles, and drops those
 * that are empty and asleep. */
bool tile_map_make_room(TileMap *map);

static inline bool tile_map_reserve(TileMap *map) {
    return map->count + TILE_RESERVE < map->capacity || tile_map_make_room(map);
}

/* Adds the tile if it is missing. */
TileId tile_map_at(TileMap *map, int64_t column, int64_t row);

static inline void tile_map_wake(TileMap *map, TileId id, int32_t phase) {
    map->awake[phase][id / 64] |= (uint64_t)1 << (id % 64);
}

static inline void tile_map_put_to_sleep(TileMap *map, TileId id, int32_t phase) {
    map->awake[phase][id / 64] &= ~((uint64_t)1 << (id % 64));
}

/* Lists up to `most` tiles that are awake, from the one at `*next` on, which it moves up. */
size_t tile_map_list_awake(const TileMap *map, int32_t phase, TileId *next, TileId ids[], size_t most);

/* Wakes the tiles that can see a change to this one, and adds those that are missing. */
void tile_map_wake_around(TileMap *map, TileId id, int32_t phase, TileChange change);
