/* Drives the infinite plane, with a CellEngine, HashLife or each in turn. Here and in the chooser, "tiles"
 * stands for whichever CellEngine that is. */
#pragma once

#include "core/life/engine/drivers/chooser.h"
#include "core/life/engine/hashlife/hashlife.h"
#include "core/life/engine/stepping/cell_engine.h"

/* With its engines set and the rest zeroed, it is ready. */
typedef struct PlaneDriver {
    Cells tiles;
    HashLife hashlife;
    Chooser chooser;
    Engine last_engine;
    bool tiles_overflow; /* the pattern has outgrown their part of the budget */
    double squares;      /* how many squares of 64x64 held cells when the chooser's cost was right */
    int64_t hashed;      /* the generations that HashLife, and the tiles, have done since taking over */
    bool starts_long;    /* the pattern is mostly copies: it has few nodes for its squares */
    int64_t tiled;
    double hash_work;      /* in the steps that had no clear lead over the tiles */
    double uncounted_work; /* by HashLife, since `squares` was counted */
    double measured_at;    /* `hash_work` when the tiles' cost was last measured */
} PlaneDriver;

/* Call it for a new rule, or a pattern unlike the last. */
void plane_driver_forget(PlaneDriver *driver, NodeStore *store);
EngineOutcome plane_driver_run(PlaneDriver *driver, Advance *advance, Engine preference);
