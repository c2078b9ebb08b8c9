/* A rule made ready for a kernel. */
#pragma once

#include "core/life/engine/kernel/kernel.h"
#include "core/life/engine/stepping/meter.h"

typedef struct Stepper {
    const Kernel *kernel;
    Circuit circuits[2];
    bool alternates;
    bool traces; /* the circuits run the live cells of a History rule, whose marks follow from their trace */

    /* For the engines that keep a byte for each cell. */
    CellRule cells;
    bool only_counts; /* so `counts` is set */
    CountPlan counts;
    bool has_small_tree; /* so `tree` is set */
    TreePlan tree;
} Stepper;

static inline KernelPass stepper_pass(const Stepper *stepper, int64_t generation, int64_t generations) {
    return (KernelPass){.circuits = stepper->circuits,
                        .parity = stepper->alternates && generation % 2 != 0,
                        .generations = (int32_t)generations,
                        .alternates = stepper->alternates};
}

static inline double stepper_square_work(const Stepper *stepper, int64_t generations) {
    return stepper->kernel->work_per_generation(stepper->circuits) * (double)generations;
}

static inline bool stepper_skips_rows(const Stepper *stepper) {
    return stepper->kernel->skips_rows && stepper->circuits->form == CIRCUIT_GENERAL;
}

/* The share of a square's rows that such a kernel works out, in the usual pattern. */
#define USUAL_ROW_SHARE 0.4

static inline double stepper_usual_work(const Stepper *stepper, int64_t generations) {
    return stepper_square_work(stepper, generations) * (stepper_skips_rows(stepper) ? USUAL_ROW_SHARE : 1);
}

/* Of starting the kernel on a decision tree; and of one cell's step down it, without the kernel. */
#define WALK_WORK 20.0
#define LEVEL_WORK 0.45

/* Of the kernel's `walk_tree` for `count` states. */
static inline double stepper_walk_work(const Stepper *stepper, int32_t count) {
    const int32_t runs = (count - 1) / TREE_RUN + 1;
    return WALK_WORK + runs * stepper->tree.table_count * stepper->kernel->table_work;
}

/* Whether that is quicker than to take the `wanted` ones among them one at a time. */
static inline bool stepper_walks_in_vectors(const Stepper *stepper, int32_t count, int32_t wanted) {
    return stepper->has_small_tree &&
           stepper_walk_work(stepper, count) < wanted * stepper->tree.depth * LEVEL_WORK;
}
