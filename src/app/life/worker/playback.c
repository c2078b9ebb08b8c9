#include "app/life/worker/playback.h"

#include <math.h>

#define DOUBLING_SECONDS 0.2
#define LONGEST_SLICE 0.25 /* unless nothing at all gets done in it */
#define RATE_SECONDS 0.5

enum { STEPS_PER_SECOND = 60, CHEAP_STEP = 8 };

Playback playback_begin(void) {
    return (Playback){system_seconds(), SHORTEST_SLICE, .longest_step = 1, .measured_since = NAN};
}

static void measure_rate(Playback *playback, int64_t generation, double now) {
    const bool starts = isnan(playback->measured_since) || generation < playback->measured_from;
    if (starts || now >= playback->measured_since + RATE_SECONDS) {
        playback->rate =
            starts ? 0 : (double)(generation - playback->measured_from) / (now - playback->measured_since);
        playback->measured_since = now;
        playback->measured_from = generation;
    }
}

/* Asking for far more than can be done would make the engines try HashLife, even on noise. */
static void adapt(Playback *playback, int64_t step, int64_t gone, double overrun) {
    const bool timed_out = overrun > 0;
    if (gone == step) {
        playback->longest_step = MAX(playback->longest_step, MIN(step, LIFE_LIMIT / 2) * 2);
    } else if (timed_out) {
        playback->longest_step = MAX(step / 2, MIN(step, CHEAP_STEP));
    }
    if (gone > 0) {
        /* The overrun is what making a tree of the result costs, and that should not be most of the work. */
        playback->slice_seconds =
            MAX(playback->slice_seconds * 0.9, CLAMP(2 * overrun, SHORTEST_SLICE, LONGEST_SLICE));
    } else if (timed_out) {
        playback->slice_seconds *= 2;
    }
}

bool playback_step(Playback *playback, const ViewRequest *view, History *history, TimeSlice *slice,
                   Error *error) {
    const int64_t speed = view->speed;
    const int64_t stride = MAX(view->stride, 1);
    const int64_t before = history_generation(history);
    const int64_t wanted =
        speed == SPEED_DOUBLING ? LIFE_LIMIT : power_of_two_within(2 * (speed - 1) / STEPS_PER_SECOND);
    const int64_t strides = CLAMP(playback->longest_step / stride, 1, MAX(wanted, 1));
    const int64_t step = CLAMP(LIFE_LIMIT - before, 1, strides * stride - playback->into_stride);
    const bool done = time_slice_advance(slice, playback->slice_seconds, history, step, error);
    const int64_t gone = history_generation(history) - before;
    const double now = system_seconds();
    const double per_second =
        speed == SPEED_DOUBLING ? (double)step / DOUBLING_SECONDS : (double)speed * (double)stride;
    playback->into_stride = (playback->into_stride + gone) % stride;
    playback->due = MAX(playback->due + (double)gone / per_second, now - 1.0 / STEPS_PER_SECOND);
    adapt(playback, step, gone, now - slice->deadline);
    if (gone > 0) {
        measure_rate(playback, before + gone, now);
    }
    return done;
}
