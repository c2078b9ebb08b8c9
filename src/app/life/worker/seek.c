#include "app/life/worker/seek.h"

/* Legs that take longer than this double, until there would be fewer than FEWEST_LEGS. */
#define CHEAP_LEG_SECONDS 0.004
enum { PLOTTED_LEGS = 128, FEWEST_LEGS = 8, LEGS_PER_DOUBLING = 4 };

Seek seek_begin(const Request *request, int64_t from, int64_t goal) {
    const bool is_step = request->kind == REQUEST_STEP;
    const int64_t longest_leg = power_of_two_within((goal - from) / (is_step ? 1 : PLOTTED_LEGS));
    return (Seek){request->id,
                  is_step,
                  from,
                  goal,
                  longest_leg,
                  .began = system_seconds(),
                  .ramps_up = !is_step && goal - from > LONGEST_LINEAR_PLOT};
}

/* Powers of two are the legs that the engines repeat most cheaply. A slice lasts a quarter of the time that
 * the seek has taken so far, so that breaking it up never costs much. */
bool seek_continue(Seek *seek, History *history, TimeSlice *slice, Error *error) {
    const double began = system_seconds();
    const double seconds = MAX((began - seek->began) / 4, 2 * SHORTEST_SLICE);
    seek->leg = MIN(power_of_two_within(seek->goal - history_generation(history)), seek->longest_leg);
    if (seek->ramps_up) {
        const int64_t gone = history_generation(history) - seek->from;
        seek->leg = MIN(seek->leg, power_of_two_within(MAX(gone / LEGS_PER_DOUBLING, 1)));
    }
    const bool done = time_slice_advance(slice, seconds, history, seek->leg, error);
    const bool is_cheap = system_seconds() - began <= CHEAP_LEG_SECONDS;
    seek->ramps_up = seek->ramps_up && is_cheap;
    if (!is_cheap && seek->longest_leg <= (seek->goal - seek->from) / FEWEST_LEGS) {
        seek->longest_leg *= 2;
    }
    return done;
}

double seek_progress(const Seek *seek, const History *history, double fraction) {
    const double gone = (double)(history_generation(history) - seek->from) + fraction * (double)seek->leg;
    return seek->request != 0 ? gone / (double)(seek->goal - seek->from) : 0;
}
