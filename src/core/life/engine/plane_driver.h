/* Drives the infinite plane, with tiles, HashLife or each in turn. */
#pragma once

#include "core/life/engine/chooser.h"
#include "core/life/engine/course.h"
#include "core/life/engine/tiles.h"

/* Zeroed, with empty tiles, it is ready. */
typedef struct PlaneDriver {
    Tiles tiles;
    Chooser chooser;
    Engine last_engine;
    bool tiles_overflow; /* the pattern has outgrown their part of the budget */
    double squares;      /* how many squares of 64x64 held cells when the chooser's pace was right */
    int64_t hashed;      /* the generations that each engine has done since it took over */
    int64_t tiled;
} PlaneDriver;

/* Call it for a new rule, or a pattern unlike the last. */
void plane_driver_forget(PlaneDriver *driver);
Outcome plane_driver_run(PlaneDriver *driver, Course *course, Engine preference);
