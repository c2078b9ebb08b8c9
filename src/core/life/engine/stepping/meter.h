/* Counts an engine's work, and lets it be stopped. The unit is about a nanosecond, but work is counted and
 * never timed, so that the choice of engine repeats. Of work that threads share, only one thread's part
 * counts. */
#pragma once

#include "core/life/store/node_store.h"

/* How an engine's call ended. */
typedef enum EngineOutcome {
    OUTCOME_DONE,
    OUTCOME_STOPPED,        /* by the host */
    OUTCOME_OVER_ALLOWANCE, /* the meter's allowance has run out */
    OUTCOME_RELOAD,         /* the cells in memory are to be saved and loaded again */
    OUTCOME_NO_MEMORY,      /* within the budget */
    OUTCOME_OUT_OF_RANGE    /* a cell would pass LIFE_LIMIT */
} EngineOutcome;

typedef struct WorkMeter {
    const Host *host;
    double fraction; /* the progress to report */
    double work;
    double next_poll;
} WorkMeter;

/* Asks the host. False means stop. */
bool meter_poll(WorkMeter *meter);

/* Counts `work`, and polls now and then. */
static inline bool meter_spend(WorkMeter *meter, double work) {
    meter->work += work;
    return meter->work < meter->next_poll || meter_poll(meter);
}

/* Runs the store's pending GcPhase to the end, unless it is stopped. */
bool meter_finish_gc(WorkMeter *meter, NodeStore *store);
/* Frees the trees of earlier generations, if that is due and it is not stopped. Collects. */
bool meter_make_room(WorkMeter *meter, NodeStore *store);
