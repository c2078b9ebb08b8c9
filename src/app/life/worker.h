/* The thread that owns the Life universe. Calls are for the window's thread, except where they say otherwise.
 */
#pragma once

#include "app/life/protocol.h"

typedef struct Worker Worker;

/* `wake` is called from the worker's thread when there is a frame or news. */
Worker *worker_create(size_t budget, void (*wake)(void *context), void *context, Error *error);
/* After every capture has been released. */
void worker_free(Worker *worker);

/* Takes the order's parcel over, whatever happens. Returns 0 if memory has run out. */
Ticket worker_order(Worker *worker, Order order);
Ticket worker_wish(Worker *worker, const Wishes *wishes);
/* Gives up the steps and jumps ordered up to `ticket`, where they have got to. */
void worker_halt(Worker *worker, Ticket ticket);

/* The newest frame, for the caller to free; NULL if there is none since last time. */
Frame *worker_take_frame(Worker *worker);
News worker_take_news(Worker *worker);

/* On a job's thread: waits until a frame shows `ticket`, and with `arrival` until its jump has ended too. */
bool worker_await(Worker *worker, Ticket ticket, bool arrival, const Host *host, Error *error);

/* A copy of the pattern as it is once the orders so far have been obeyed. */
Capture *capture_order(Worker *worker, CaptureKind kind, Error *error);
/* On a job's thread. The parcel lasts as long as the capture. */
PatternDocument *capture_await(Capture *capture, const Host *host, Error *error);
void capture_release(Capture *capture);
