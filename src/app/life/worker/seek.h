/* A step or a jump under way. A jump goes in legs, each of which adds a point to the plot. */
#pragma once

#include "app/life/worker/request.h"
#include "app/life/worker/time_slice.h"

typedef struct Seek {
    RequestId request; /* 0 if there is none */
    bool blocks_queue; /* it is a step, and later requests wait for it */
    int64_t from;
    int64_t goal;
    int64_t longest_leg;
    int64_t leg; /* the one now running */
    double began;
    bool ramps_up; /* the legs start short, for a plot with a logarithmic axis, for as long as they are cheap
                    */
} Seek;

Seek seek_begin(const Request *request, int64_t from, int64_t goal);
bool seek_continue(Seek *seek, History *history, TimeSlice *slice, Error *error);
/* From 0 to 1, given the progress of the present leg. */
double seek_progress(const Seek *seek, const History *history, double fraction);
