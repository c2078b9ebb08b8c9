/* Drives a bounded grid, and leaps over whole cycles once the pattern is seen to repeat.
 *
 * Repeats are found by Brent's method. At regular checkpoints the pattern is compared with a landmark, which
 * is moved up after ever longer waits. Along an infinite strip it may repeat in another place. */
#pragma once

#include "core/life/engine/bounded.h"
#include "core/life/engine/course.h"

typedef struct Landmark {
    Tree shape;    /* held; moved to 0 along a strip */
    int64_t place; /* where it was along the strip */
    int64_t generation;
    int64_t wait; /* 0 before the first landmark */
} Landmark;

/* Zeroed, with the grid's store set, it is ready. */
typedef struct GridDriver {
    Bounded grid;
    Landmark landmark;
    int64_t period; /* a multiple of the pattern's; 0 until known */
    int64_t drift;  /* along the strip, per period */
} GridDriver;

/* Call it when the state has changed behind the driver's back. */
void grid_driver_forget(GridDriver *driver);
Outcome grid_driver_run(GridDriver *driver, Course *course);
