/* Playing at a speed, or as near to it as the engines can go. */
#pragma once

#include "app/life/worker/request.h"
#include "app/life/worker/time_slice.h"

typedef struct Playback {
    double due;           /* when the next step is */
    double slice_seconds; /* how long one step may take before a frame is made */
    int64_t longest_step; /* it doubles while steps finish within their slice */
    int64_t into_stride;  /* generations done of a stride that a slice cut short */
    double rate;          /* generations a second, as measured; 0 until known */
    double measured_since;
    int64_t measured_from;
} Playback;

/* Its first step is due now. */
Playback playback_begin(void);
bool playback_step(Playback *playback, const ViewRequest *view, History *history, TimeSlice *slice,
                   Error *error);
