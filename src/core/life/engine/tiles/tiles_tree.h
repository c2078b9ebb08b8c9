/* The tiles, and moving cells between them and trees. */
#pragma once

#include "core/life/engine/stepping/stepper.h"
#include "core/life/engine/tiles/square_memo.h"
#include "core/life/engine/tiles/tile_map.h"
#include "core/life/store/tree.h"

typedef struct Tiles {
    TileMap map;
    SquareMemo memos[HOST_MOST_SHARES]; /* one for each thread */
    Tree tree;                          /* last loaded or saved, and held */
    int32_t phase;
    KernelPass last_pass[TILE_PHASES]; /* by which each phase led to the next */
    bool is_spoilt;                    /* a step failed after it had added to the traces */
} Tiles;

/* Touches only the leaves in which `tree` differs from the last one loaded or saved; no step may have come
 * since. If stopped, the next load carries on. Collects. */
EngineOutcome tiles_load(Tiles *tiles, Tree tree, WorkMeter *meter);

/* Makes nodes only for the tiles that have changed. Collects. */
EngineOutcome tiles_save(Tiles *tiles, WorkMeter *meter, Tree *tree);
