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
