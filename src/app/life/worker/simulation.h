/* A session in real time: it carries out requests, and decides what to work on between them. It is for one
 * thread, and knows of no other. */
#pragma once

#include "app/life/worker/frame.h"
#include "app/life/worker/identity_search.h"
#include "app/life/worker/playback.h"
#include "app/life/worker/seek.h"

/* What the user should be told. */
typedef struct WorkerMessages {
    Message warning;
    Error failure;       /* if its message is set */
    uint32_t failed_run; /* that it put an end to */
} WorkerMessages;

typedef struct Simulation {
    LifeSession session;
    ViewRequest view;
    Trail trail; /* empty unless it is shown */
    Seek seek;
    Playback playback;
    IdentitySearch search;
    uint32_t last_run;
    uint32_t failed_run;
    uint32_t jumps;
    WorkerMessages messages; /* for the owner to take */
} Simulation;

void simulation_set_view(Simulation *simulation, const ViewRequest *view);
/* Any but REQUEST_CAPTURE. Takes the request's document over. */
void simulation_handle(Simulation *simulation, const Request *request);
/* Ends a seek that was requested up to `id`, where it has got to. False if there is none. */
bool simulation_stop_seek(Simulation *simulation, RequestId id);

/* When there is next work to do; INFINITY if never. */
double simulation_due(const Simulation *simulation);
/* Does a slice of it. True if there is something new to show. */
bool simulation_work(Simulation *simulation, TimeSlice *slice);

/* NULL, with a message, if memory has run out. */
Frame *simulation_frame(Simulation *simulation, RequestId shown);
