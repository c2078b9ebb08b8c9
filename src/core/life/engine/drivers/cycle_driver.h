/* Drives a CellEngine where HashLife cannot take long steps, as on a bounded grid, and skips whole cycles
 * once the pattern is seen to repeat.
 *
 * Repeats are found by Brent's method. At regular checkpoints the pattern is compared with an earlier sample,
 * which is replaced after ever longer waits. Along an infinite axis it may repeat in another place. */
#pragma once

#include "core/life/engine/hashlife/hashlife.h"
#include "core/life/engine/stepping/cell_engine.h"

typedef struct CycleSample {
    Tree shape;     /* held; moved to 0 along an infinite axis */
    GridCell place; /* where it was along those */
    int64_t generation;
    int64_t wait; /* generations until it is replaced; 0 while there is no sample */
} CycleSample;

/* Zeroed, it is ready. */
typedef struct CycleDriver {
    CycleSample reference;
    int64_t period; /* a multiple of the pattern's; 0 until known */
    GridCell drift; /* per period */
    bool is_dense;  /* HashLife has declined the present generation, so it is not asked again after a stop */
} CycleDriver;

/* Call it when anything but the driver has changed the state. */
void cycle_driver_forget(CycleDriver *driver, NodeStore *store);

/* A sparse pattern goes to `hashlife`, if that has blocks. */
EngineOutcome cycle_driver_run(CycleDriver *driver, Cells cells, HashLife *hashlife, Advance *advance);
