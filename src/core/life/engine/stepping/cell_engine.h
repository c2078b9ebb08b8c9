/* An engine that works out each generation from the last, with the cells in a layout of its own. The drivers
 * load it, step it, and save it before they load it again. */
#pragma once

#include "core/life/engine/stepping/advance.h"
#include "core/life/engine/stepping/trials.h"

typedef struct CellEngine {
    size_t size; /* of its data, which starts zeroed */
    /* Frees everything, and leaves the data as it started. */
    void (*clear)(void *data, NodeStore *store);

    /* Takes a held tree at the state's generation, which is cheap if it is the one last saved. After any
     * failure but a stop, clear it. */
    EngineOutcome (*load)(void *data, Advance *advance, Tree tree);
    /* Moves `generation` as far towards `goal` as suits it. On failure the cells stay where they were. */
    EngineOutcome (*step)(void *data, Advance *advance, int64_t goal, int64_t *generation);
    /* It counts its work, but cannot be stopped. Collects. */
    EngineOutcome (*save)(void *data, Advance *advance, Tree *tree);

    /* For choosing between it and HashLife: about the work of a generation of 64x64 cells, and how many such
     * squares the budget could hold. */
    double (*square_work)(const Stepper *stepper);
    double (*square_limit)(const NodeStore *store);
    /* Given the work of a generation of one of the pattern's squares, when threads share it. */
    Trials (*trials)(const Stepper *stepper, double square_work);
    bool is_often_cheaper; /* far cheaper than `square_work` says, so its cost is worth measuring */
    /* For the same choice on a bounded grid: the work of a generation, if it were loaded with `tree`. */
    double (*window_work)(const Advance *advance, Tree tree);
} CellEngine;

/* One of them with its data. */
typedef struct Cells {
    const CellEngine *engine;
    void *data;
} Cells;
