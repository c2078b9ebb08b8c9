/* What the engines share: a rule made ready for a kernel, and the meter that lets a long step be stopped. */
#pragma once

#include "core/life/kernel/kernel.h"

typedef struct Stepper {
    const Kernel *kernel;
    Circuit circuits[2];
    bool alternates;
} Stepper;

static inline Stride stepper_stride(const Stepper *stepper, int64_t generation, int64_t generations) {
    return (Stride){stepper->circuits, stepper->alternates && generation % 2 != 0, (int32_t)generations};
}

/* Work is counted, not timed, so that the choice of engine repeats. Its unit is about a nanosecond. */
static inline double stepper_square_work(const Stepper *stepper, int64_t generations) {
    return stepper->kernel->work_per_generation(stepper->circuits) * (double)generations;
}

/* How an engine's call ended. */
typedef enum Outcome {
    OUTCOME_DONE,
    OUTCOME_STOPPED,     /* by the host */
    OUTCOME_OVERSPENT,   /* the meter's allowance has run out */
    OUTCOME_NO_MEMORY,   /* within the budget */
    OUTCOME_OUT_OF_RANGE /* a cell would pass LIFE_LIMIT */
} Outcome;

typedef struct Meter {
    const Host *host;
    double fraction; /* the progress to report */
    double work;
    double next_poll;
} Meter;

/* Counts `work`, and now and then asks the host. False means stop. */
static inline bool meter_spend(Meter *meter, double work) {
    const double work_between_polls = 200e3;
    meter->work += work;
    if (meter->work < meter->next_poll) {
        return true;
    }
    host_progress(meter->host, meter->fraction);
    if (host_should_stop(meter->host)) {
        return false;
    }
    meter->next_poll = meter->work + work_between_polls;
    return true;
}
