/* The engine for chaos on the infinite plane: tiles of 48 by 48 cells, visited only while something happens
 * in them. tile_map.h explains how they sleep. */
#pragma once

#include "core/life/engine/stepping/stepper.h"
#include "core/life/engine/tiles/square_memo.h"
#include "core/life/engine/tiles/tile_map.h"
#include "core/life/store/tree.h"

typedef struct Tiles {
    TileMap map;
    SquareMemo memo;
    Tree tree; /* last loaded or saved, and held */
    int32_t phase;
    KernelPass last_pass[TILE_PHASES]; /* by which each phase led to the next */
} Tiles;

Tiles tiles_empty(NodeStore *store);
/* Frees everything, and leaves them empty. */
void tiles_clear(Tiles *tiles);

/* Touches only the leaves in which `tree` differs from the last one loaded or saved; no step may have come
 * since. If stopped, the next load carries on. After any other failure, clear the tiles. Collects. */
EngineOutcome tiles_load(Tiles *tiles, Tree tree, WorkMeter *meter);
/* Makes nodes only for the tiles that have changed. It counts its work, but cannot be stopped. Collects. */
EngineOutcome tiles_save(Tiles *tiles, WorkMeter *meter, Tree *tree);

/* At most TILE_RIM generations. On failure the tiles stay at the generation they were at. */
EngineOutcome tiles_step(Tiles *tiles, const Stepper *stepper, WorkMeter *meter, int64_t generation,
                         int64_t generations);
/* True if every tile sleeps through full steps, so that TILES_CYCLE generations change nothing. */
bool tiles_are_asleep(const Tiles *tiles, const Stepper *stepper, int64_t generation);
enum { TILES_CYCLE = TILE_PHASES * TILE_RIM };

/* Roughly the work that a generation of one tile takes while it is awake. */
double tiles_work_per_generation(const Stepper *stepper);
