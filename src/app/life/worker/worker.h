/* Runs a pattern's simulation on a thread of its own. Once the pattern is hidden and the requests are done,
 * the caches are freed and the thread ends; the next request starts another.
 *
 * Calls are for the window's thread, except where they say otherwise. */
#pragma once

#include "app/life/worker/simulation.h"
#include "platform/thread.h"

typedef struct Worker Worker;

/* What all workers share. The one in sight may use whatever part of the budget the hidden ones leave. */
typedef struct WorkerGroup {
    size_t budget;
    atomic_size_t hidden_bytes;
    void (*wake)(void *context); /* called on a worker's thread when there is a frame or a message */
    void *context;
} WorkerGroup;

/* Takes the document over, whatever happens. A first frame, with no cells drawn, is ready at once. */
Worker *worker_create(WorkerGroup *group, PatternDocument *document, Error *error);
/* Captures that are still waiting are never delivered. */
void worker_free(Worker *worker);

/* Both return 0 on failure. The first takes the request's document over, whatever happens. */
RequestId worker_send(Worker *worker, Request request, Error *error);
RequestId worker_set_view(Worker *worker, const ViewRequest *view, Error *error);
/* A copy of the pattern as it is once the requests so far are done, for the caller to release. */
Capture *worker_capture(Worker *worker, CopyScope scope, Error *error);
/* Gives up the steps and jumps requested up to `id`, where they have got to. */
void worker_stop_seek(Worker *worker, RequestId id);

/* The newest frame, for the caller to free, or NULL if there is none since last time; and the messages. */
Frame *worker_receive(Worker *worker, WorkerMessages *messages);
/* What it counts for in `hidden_bytes`. */
size_t worker_hidden_bytes(const Worker *worker);

/* On a job's thread: waits until a frame shows `id`, and with `to_goal` until its jump has ended too. */
bool worker_await(Worker *worker, RequestId id, bool to_goal, const Host *host, Error *error);
/* On a job's thread. The document lasts as long as the capture. */
PatternDocument *worker_await_capture(Worker *worker, const Capture *capture, const Host *host, Error *error);
