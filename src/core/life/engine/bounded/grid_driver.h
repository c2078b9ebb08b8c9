/* Drives a bounded grid, and skips whole cycles once the pattern is seen to repeat.
 *
 * Repeats are found by Brent's method. At regular checkpoints the pattern is compared with an earlier sample,
 * which is replaced after ever longer waits. Along an infinite strip it may repeat in another place. */
#pragma once

#include "core/life/engine/bounded/bounded.h"
#include "core/life/engine/stepping/advance.h"

typedef struct CycleSample {
    Tree shape;    /* held; moved to 0 along a strip */
    int64_t place; /* where it was along the strip */
    int64_t generation;
    int64_t wait; /* generations until it is replaced; 0 while there is no sample */
} CycleSample;

/* Zeroed, with the grid's store set, it is ready. */
typedef struct GridDriver {
    BoundedGrid grid;
    CycleSample reference;
    int64_t period; /* a multiple of the pattern's; 0 until known */
    int64_t drift;  /* along the strip, per period */
} GridDriver;

/* Call it when anything but the driver has changed the state. */
void grid_driver_forget(GridDriver *driver);
EngineOutcome grid_driver_run(GridDriver *driver, Advance *advance);
