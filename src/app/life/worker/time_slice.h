/* The worker does long work in slices, between which it takes requests and makes frames. */
#pragma once

#include "core/life/document/history.h"
#include "platform/system.h"

#define SHORTEST_SLICE 0.025 /* in seconds */

typedef struct TimeSlice {
    Host host; /* it asks to stop once the deadline has passed, or the window needs the worker */
    double deadline;
} TimeSlice;

/* Being stopped is no failure. */
static inline bool time_slice_advance(TimeSlice *slice, double seconds, History *history, int64_t generations,
                                      Error *error) {
    slice->deadline = system_seconds() + seconds;
    return history_advance(history, generations, &slice->host, error) || error->kind == ERROR_CANCELLED;
}
