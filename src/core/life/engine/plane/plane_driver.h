/* Drives the infinite plane, with tiles, HashLife or each in turn. */
#pragma once

#include "core/life/engine/plane/chooser.h"
#include "core/life/engine/stepping/advance.h"
#include "core/life/engine/tiles/tiles.h"

/* Zeroed, with empty tiles, it is ready. */
typedef struct PlaneDriver {
    Tiles tiles;
    Chooser chooser;
    Engine last_engine;
    bool tiles_overflow; /* the pattern has outgrown their part of the budget */
    double squares;      /* how many squares of 64x64 held cells when the chooser's cost was right */
    int64_t hashed;      /* the generations that HashLife, and the tiles, have done since taking over */
    int64_t tiled;
} PlaneDriver;

/* Call it for a new rule, or a pattern unlike the last. */
void plane_driver_forget(PlaneDriver *driver);
EngineOutcome plane_driver_run(PlaneDriver *driver, Advance *advance, Engine preference);
