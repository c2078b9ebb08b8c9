/* Playing, stepping and jumping, in slices short enough for the window to stay lively. */
#include "app/life/session.h"

#include "platform/system.h"

#include <math.h>

#define STEPS_PER_SECOND 60
#define DOUBLING_SECONDS 0.2
#define SHORTEST_SLICE 0.025
#define LONGEST_SLICE 0.25 /* unless nothing at all gets done in it */
#define RATE_SECONDS 0.5
#define CHEAP_LEG_SECONDS 0.004

enum { PLOTTED_LEGS = 128, FEWEST_LEGS = 8, CHEAP_STEP = 8 };

static int64_t generation_of(const Session *session) {
    return session_now(session)->state.generation;
}

/* Powers of two are what the engines repeat most cheaply. At least 1. */
static int64_t power_within(int64_t count) {
    return (int64_t)1 << (63 - __builtin_clzll((uint64_t)count | 1));
}

static bool is_playing(const Session *session) {
    return session->wishes.run != 0 && session->wishes.run != session->pace.failed_run;
}

bool session_is_moving(const Session *session) {
    return is_playing(session) || session->journey.ticket != 0;
}

static void restart_pace(Session *session) {
    session->pace = (Pace){.failed_run = session->pace.failed_run,
                           .due = system_seconds(),
                           .slice = SHORTEST_SLICE,
                           .reach = 1,
                           .measured_since = NAN};
}

void session_wish(Session *session, const Wishes *wishes) {
    const bool changes_pace = wishes->run != session->wishes.run || wishes->speed != session->wishes.speed;
    session->wishes = *wishes;
    if (changes_pace) {
        restart_pace(session);
        /* Only Play itself steps at once: not the end of a stroke, nor a change of speed. */
        if (wishes->run == session->last_run && wishes->speed != SPEED_DOUBLING) {
            session->pace.due += 1 / (double)wishes->speed;
        }
        session->last_run = MAX(session->last_run, wishes->run);
        session_review_name(session);
    }
}

static void arrive(Session *session) {
    session->arrivals += !session->journey.insists;
    if (!session->journey.insists) {
        history_end_step(session->editor.history);
    }
    session->journey = (Journey){0};
    restart_pace(session);
    session_review_name(session);
}

bool session_halt(Session *session, Ticket ticket) {
    const bool halts = session->journey.ticket != 0 && session->journey.ticket <= ticket;
    if (halts) {
        arrive(session);
    }
    return halts;
}

bool session_set_out(Session *session, const Order *order, Error *error) {
    History *history = session->editor.history;
    const int64_t wanted =
        order->kind == ORDER_STEP ? generation_of(session) + order->generation : order->generation;
    const int64_t goal = MAX(wanted, history_start(history));
    const TimelineSegment *segment = history_segment(history);
    session_halt(session, order->ticket);
    if (order->kind != ORDER_STEP) {
        history_end_step(history);
    }
    if (!history_seek_snapshot(history, goal, error)) {
        return false;
    }
    session->edition += history_segment(history) != segment;
    const int64_t from = generation_of(session);
    const bool insists = order->kind == ORDER_STEP;
    session->journey = (Journey){order->ticket,
                                 insists,
                                 from,
                                 goal,
                                 power_within((goal - from) / (insists ? 1 : PLOTTED_LEGS)),
                                 .began = system_seconds()};
    if (from == goal) {
        arrive(session);
    }
    return true;
}

double session_due(const Session *session) {
    if (session->journey.ticket != 0) {
        return 0;
    }
    return is_playing(session) ? MIN(session->pace.due, session->naming.due) : session->naming.due;
}

double session_progress(const Session *session, double fraction) {
    const Journey *journey = &session->journey;
    const double gone = (double)(generation_of(session) - journey->from) + fraction * (double)journey->leg;
    return journey->ticket != 0 ? gone / (double)(journey->goal - journey->from) : 0;
}

/* False if it can go no further. Being stopped is no failure. */
static bool advance(Session *session, int64_t generations, double seconds, const Host *host) {
    Error error;
    session->deadline = system_seconds() + seconds;
    if (history_advance(session->editor.history, generations, host, &error) ||
        error.kind == ERROR_CANCELLED) {
        return true;
    }
    session->news.failure = error;
    session->news.failed_run = session->pace.failed_run = session->wishes.run;
    return false;
}

/* Slices lengthen with the journey, so that breaking it up never costs much. */
static void travel(Session *session, const Host *host) {
    Journey *journey = &session->journey;
    const double began = system_seconds();
    journey->leg = MIN(power_within(journey->goal - generation_of(session)), journey->stride);
    const bool goes_on =
        advance(session, journey->leg, MAX((began - journey->began) / 4, 2 * SHORTEST_SLICE), host);
    if (system_seconds() - began > CHEAP_LEG_SECONDS &&
        journey->stride <= (journey->goal - journey->from) / FEWEST_LEGS) {
        journey->stride *= 2;
    }
    if (!goes_on || generation_of(session) == journey->goal) {
        arrive(session);
    }
}

static void measure_rate(Session *session) {
    Pace *pace = &session->pace;
    const double now = system_seconds();
    const bool starts = isnan(pace->measured_since) || generation_of(session) < pace->measured_from;
    if (!starts && now < pace->measured_since + RATE_SECONDS) {
        return;
    }
    pace->rate =
        starts ? 0 : (double)(generation_of(session) - pace->measured_from) / (now - pace->measured_since);
    pace->measured_since = now;
    pace->measured_from = generation_of(session);
}

/* Asking for far more than can be done would send the engines after HashLife's long shots, even on noise. */
static void adapt(Pace *pace, int64_t step, int64_t gone, double overrun) {
    const bool timed_out = overrun > 0;
    if (gone == step) {
        pace->reach = MAX(pace->reach, MIN(step, LIFE_LIMIT / 2) * 2);
    } else if (timed_out) {
        pace->reach = MAX(step / 2, MIN(step, CHEAP_STEP));
    }
    if (gone > 0) {
        /* The overrun is what making a tree of the result costs, and that should not be most of the work. */
        pace->slice = MAX(pace->slice * 0.9, CLAMP(2 * overrun, SHORTEST_SLICE, LONGEST_SLICE));
    } else if (timed_out) {
        pace->slice *= 2;
    }
}

static void play(Session *session, const Host *host) {
    Pace *pace = &session->pace;
    const int64_t speed = session->wishes.speed;
    const int64_t before = generation_of(session);
    const int64_t wanted =
        speed == SPEED_DOUBLING ? LIFE_LIMIT : power_within(2 * (speed - 1) / STEPS_PER_SECOND);
    const int64_t step = CLAMP(LIFE_LIMIT - before, 1, MIN(wanted, pace->reach));
    advance(session, step, pace->slice, host);
    const int64_t gone = generation_of(session) - before;
    const double now = system_seconds();
    const double earned =
        (double)gone / (speed == SPEED_DOUBLING ? (double)step / DOUBLING_SECONDS : (double)speed);
    pace->due = MAX(pace->due + earned, now - 1.0 / STEPS_PER_SECOND);
    adapt(pace, step, gone, now - session->deadline);
    if (gone > 0) {
        measure_rate(session);
        session_review_name(session);
    }
}

bool session_work(Session *session, const Host *host) {
    const int64_t before = generation_of(session);
    if (session->journey.ticket != 0) {
        travel(session, host);
    } else if (system_seconds() >= session->naming.due) {
        return session_find_name(session, host);
    } else {
        play(session, host);
    }
    return generation_of(session) != before || !session_is_moving(session);
}
