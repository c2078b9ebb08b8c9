#include "app/life/worker/worker.h"

#include <math.h>
#include <stdlib.h>

#define FRAME_SECONDS (1.0 / 60)
#define VIEW_WAIT_SECONDS 0.02  /* how long work goes on while the camera waits for a frame */
#define STEP_WAIT_SECONDS 0.25  /* how long a step back may hide the generations that it replays */
#define HIDDEN_SEEK_SECONDS 1.0 /* how long steps and jumps may go on once the pattern is hidden */
#define POLL_SECONDS 0.02

/* However much the hidden workers take, the others get this fraction of the budget. */
enum { LEAST_SHARE = 16 };

struct Worker {
    WorkerGroup *group;
    Thread *thread; /* the window's to start and join; it may have ended */

    /* Under the monitor. */
    Monitor *monitor;
    bool running;
    bool quitting;
    Request *queue;
    size_t queue_end;
    size_t queue_capacity;
    size_t queue_start;
    ViewRequest view;
    RequestId last_id;
    RequestId shown;
    RequestId seeking; /* still under way; or 0 */
    Frame *frame;
    WorkerMessages messages;

    /* Read without the monitor. */
    _Atomic RequestId stopped; /* seeks up to this are to be given up */
    atomic_bool must_stop;
    atomic_bool has_requests;
    atomic_bool view_changed;
    _Atomic double progress;
    atomic_size_t hidden_bytes;

    /* The thread's own. */
    Simulation simulation;
    TimeSlice slice;
    PatternCopier copier;
    Capture *capture; /* that the copier is working for; or NULL */
    RequestId seen;
    bool stale; /* the last frame is out of date */
    double work_began;
    double frame_made;
    double hidden_since;
};

/* What one turn of the thread starts from. */
typedef struct Turn {
    Request request; /* its id is 0 if there is none */
    bool more_requests;
    ViewRequest view;
    RequestId seen; /* all up to this is in this turn or an earlier one */
} Turn;

static void end_capture(Worker *worker) {
    monitor_enter(worker->monitor);
    worker->capture->ready = true;
    monitor_wake_all(worker->monitor);
    monitor_leave(worker->monitor);
    ref_release(worker->capture);
    worker->capture = NULL;
}

static void continue_capture(Worker *worker) {
    if (!copier_continue(&worker->copier)) {
        worker->capture->document = copier_end(&worker->copier, &worker->capture->failure);
        end_capture(worker);
    }
}

static void begin_capture(Worker *worker, Capture *capture) {
    while (worker->capture) {
        continue_capture(worker);
    }
    worker->capture = capture;
    if (!copier_begin(&worker->copier, &worker->simulation.session.editor, capture->scope,
                      worker->group->budget, &worker->slice.host, &capture->failure)) {
        end_capture(worker);
    }
}

/* A step always does. While hidden so does a jump, so that what is stored next has its result. */
static bool seek_blocks_queue(const Worker *worker, const ViewRequest *view) {
    const Seek *seek = &worker->simulation.seek;
    return seek->blocks_queue || (seek->request != 0 && view->is_hidden);
}

static bool should_stop(void *context) {
    const Worker *worker = context;
    const double now = system_seconds();
    return worker->must_stop ||
           (worker->has_requests && !seek_blocks_queue(worker, &worker->simulation.view)) ||
           (worker->view_changed && now > worker->work_began + VIEW_WAIT_SECONDS) ||
           now > worker->slice.deadline;
}

static void report_progress(void *context, double fraction) {
    Worker *worker = context;
    worker->progress =
        seek_progress(&worker->simulation.seek, worker->simulation.session.editor.history, fraction);
}

/* Until the thread has work of its own to do; INFINITY if it has none. */
static double seconds_to_work(const Worker *worker) {
    return worker->stale || worker->capture ? 0 : simulation_due(&worker->simulation) - system_seconds();
}

/* Inside the monitor. False when it is time for the thread to end. */
static bool wait_for_work(Worker *worker) {
    for (double rest;
         !worker->quitting && worker->seen == worker->last_id && (rest = seconds_to_work(worker)) > 0;) {
        if (!isinf(rest)) {
            monitor_wait_for(worker->monitor, rest);
        } else if (worker->view.is_hidden) {
            return false;
        } else {
            monitor_wait(worker->monitor);
        }
    }
    return !worker->quitting;
}

/* Inside the monitor. */
static Turn next_turn(Worker *worker) {
    Turn turn = {.view = worker->view};
    if (worker->queue_start < worker->queue_end && !seek_blocks_queue(worker, &turn.view)) {
        turn.request = worker->queue[worker->queue_start++];
    }
    turn.more_requests = worker->queue_start < worker->queue_end;
    turn.seen = turn.more_requests ? worker->queue[worker->queue_start].id - 1 : worker->last_id;
    if (!turn.more_requests) {
        worker->queue_start = worker->queue_end = 0;
    }
    worker->stale = worker->stale || worker->view_changed || turn.seen != worker->seen;
    worker->has_requests = turn.more_requests;
    worker->must_stop = worker->view_changed = false;
    return turn;
}

/* Without memory for a frame the old one stays up, and those who wait are let go all the same. */
static void publish(Worker *worker) {
    const Seek *seek = &worker->simulation.seek;
    WorkerMessages *fresh = &worker->simulation.messages;
    const RequestId shown = seek->blocks_queue ? seek->request - 1 : worker->seen;
    Frame *frame = simulation_frame(&worker->simulation, shown);
    worker->stale = false;
    worker->frame_made = system_seconds();
    monitor_enter(worker->monitor);
    Frame *unused = frame ? worker->frame : NULL;
    worker->frame = frame ? frame : worker->frame;
    worker->shown = shown;
    worker->seeking = seek->request;
    const Message warning = fresh->warning.id ? fresh->warning : worker->messages.warning;
    worker->messages = fresh->failure.message.id ? *fresh : worker->messages;
    worker->messages.warning = warning;
    monitor_wake_all(worker->monitor);
    monitor_leave(worker->monitor);
    *fresh = (WorkerMessages){0};
    frame_free(unused);
    worker->group->wake(worker->group->context);
}

/* A frame is put off only while more work follows at once. */
static bool frame_can_wait(const Worker *worker, const Turn *turn) {
    const Seek *seek = &worker->simulation.seek;
    const double now = system_seconds();
    return (seek->blocks_queue && now < seek->began + STEP_WAIT_SECONDS) ||
           ((turn->more_requests || seek->request != 0) &&
            now < MAX(worker->frame_made, seek->began) + FRAME_SECONDS);
}

/* Tells the group what this worker takes while hidden, and takes as its budget what the others leave. */
static void share_budget(Worker *worker, bool is_hidden) {
    WorkerGroup *group = worker->group;
    NodeStore *store = worker->simulation.session.editor.store;
    const size_t own = is_hidden ? node_store_bytes(store) : 0;
    const size_t others = (group->hidden_bytes += own - worker->hidden_bytes) - own;
    worker->hidden_bytes = own;
    node_store_set_budget(store,
                          MAX(group->budget - MIN(others, group->budget), group->budget / LEAST_SHARE));
}

static void take_turn(Worker *worker, const Turn *turn) {
    Simulation *simulation = &worker->simulation;
    share_budget(worker, turn->view.is_hidden);
    worker->hidden_since = simulation->view.is_hidden ? worker->hidden_since : system_seconds();
    simulation_set_view(simulation, &turn->view);
    if (turn->request.capture) {
        begin_capture(worker, turn->request.capture);
    } else if (turn->request.id != 0) {
        simulation_handle(simulation, &turn->request);
    }
    const bool is_overdue =
        turn->view.is_hidden && system_seconds() > worker->hidden_since + HIDDEN_SEEK_SECONDS;
    worker->stale |= simulation_stop_seek(simulation, is_overdue ? turn->seen : worker->stopped);
    worker->seen = turn->seen;
    if (worker->stale && !frame_can_wait(worker, turn)) {
        publish(worker);
    }
    worker->work_began = system_seconds();
    const bool is_blocked = seek_blocks_queue(worker, &turn->view);
    if (worker->capture && !is_blocked) {
        continue_capture(worker);
    } else if ((!turn->more_requests || is_blocked) && worker->work_began >= simulation_due(simulation)) {
        worker->stale |= simulation_work(simulation, &worker->slice);
    }
    if (turn->view.is_hidden && !turn->more_requests && isinf(seconds_to_work(worker))) {
        editor_compact(&simulation->session.editor);
        share_budget(worker, true);
    }
}

static void run(void *data) {
    Worker *worker = data;
    monitor_enter(worker->monitor);
    while (wait_for_work(worker)) {
        const Turn turn = next_turn(worker);
        monitor_leave(worker->monitor);
        take_turn(worker, &turn);
        monitor_enter(worker->monitor);
    }
    worker->running = false;
    monitor_leave(worker->monitor);
}

/* Inside the monitor: makes sure that a thread will see what is being sent, and numbers that. */
static RequestId notify_thread(Worker *worker, Error *error) {
    if (!worker->running) {
        if (worker->thread) {
            thread_join(worker->thread);
        }
        worker->thread = thread_start(run, worker, error);
        worker->running = worker->thread != NULL;
    }
    monitor_wake_all(worker->monitor);
    return worker->running ? ++worker->last_id : 0;
}

Worker *worker_create(WorkerGroup *group, PatternDocument *document, Error *error) {
    Worker *worker = malloc_or_fail(sizeof *worker, error);
    if (!worker) {
        pattern_document_free(document);
        return NULL;
    }
    *worker = (Worker){group, .view.is_hidden = true, .messages.warning = document->warning,
                       .slice.host = system_host()};
    worker->slice.host.context = worker;
    worker->slice.host.should_stop = should_stop;
    worker->slice.host.progress = report_progress;
    if (!life_session_create(&worker->simulation.session, document, error) ||
        !(worker->monitor = monitor_create(error)) ||
        !(worker->frame =
              frame_create(&worker->simulation.session, &worker->simulation.trail, &worker->view, error))) {
        worker_free(worker);
        return NULL;
    }
    identity_search_update(&worker->simulation.search, &worker->simulation.session, false);
    share_budget(worker, true);
    return worker;
}

static void discard(Request *request) {
    pattern_notes_free(&request->notes);
    pattern_document_free(request->document);
    ref_release(request->capture);
}

void worker_free(Worker *worker) {
    if (worker->thread) {
        monitor_enter(worker->monitor);
        worker->quitting = true;
        worker->must_stop = true;
        monitor_wake_all(worker->monitor);
        monitor_leave(worker->monitor);
        thread_join(worker->thread);
    }
    for (size_t i = worker->queue_start; i < worker->queue_end; i++) {
        discard(&worker->queue[i]);
    }
    worker->group->hidden_bytes -= worker->hidden_bytes;
    ref_release(worker->capture);
    copier_cancel(&worker->copier);
    life_session_free(&worker->simulation.session);
    monitor_free(worker->monitor);
    frame_free(worker->frame);
    free(worker->queue);
    free(worker);
}

RequestId worker_send(Worker *worker, Request request, Error *error) {
    monitor_enter(worker->monitor);
    const bool has_room = ARRAY_RESERVE(worker->queue, worker->queue_capacity, worker->queue_end + 1) ||
                          error_out_of_memory(error);
    request.id = has_room ? notify_thread(worker, error) : 0;
    if (request.id != 0) {
        worker->queue[worker->queue_end++] = request;
        worker->has_requests = true;
    } else {
        discard(&request);
    }
    monitor_leave(worker->monitor);
    return request.id;
}

RequestId worker_set_view(Worker *worker, const ViewRequest *view, Error *error) {
    monitor_enter(worker->monitor);
    worker->must_stop = worker->must_stop || view->run != worker->view.run;
    worker->view = *view;
    worker->view_changed = true;
    const RequestId id = notify_thread(worker, error);
    monitor_leave(worker->monitor);
    return id;
}

static void destroy_capture(void *capture) {
    pattern_document_free(((Capture *)capture)->document);
    free(capture);
}

Capture *worker_capture(Worker *worker, CopyScope scope, Error *error) {
    Capture *capture = malloc_or_fail(sizeof *capture, error);
    if (!capture) {
        return NULL;
    }
    *capture = (Capture){REF_COUNT(destroy_capture), .scope = scope};
    if (worker_send(worker, (Request){.kind = REQUEST_CAPTURE, .capture = ref_retain(capture)}, error) == 0) {
        ref_release(capture);
        return NULL;
    }
    return capture;
}

void worker_stop_seek(Worker *worker, RequestId id) {
    worker->stopped = MAX(worker->stopped, id);
    worker->must_stop = true;
}

Frame *worker_receive(Worker *worker, WorkerMessages *messages) {
    monitor_enter(worker->monitor);
    Frame *frame = worker->frame;
    *messages = worker->messages;
    worker->frame = NULL;
    worker->messages = (WorkerMessages){0};
    monitor_leave(worker->monitor);
    return frame;
}

size_t worker_hidden_bytes(const Worker *worker) {
    return worker->hidden_bytes;
}

bool worker_await(Worker *worker, RequestId id, bool to_goal, const Host *host, Error *error) {
    bool goes_on = true;
    monitor_enter(worker->monitor);
    while (goes_on && (worker->shown < id || (to_goal && worker->seeking == id))) {
        monitor_wait_for(worker->monitor, POLL_SECONDS);
        goes_on = host_continue(host, worker->progress, error);
    }
    monitor_leave(worker->monitor);
    return goes_on;
}

PatternDocument *worker_await_capture(Worker *worker, const Capture *capture, const Host *host,
                                      Error *error) {
    monitor_enter(worker->monitor);
    while (!capture->ready && host_continue(host, 0, error)) {
        monitor_wait_for(worker->monitor, POLL_SECONDS);
    }
    PatternDocument *document = capture->ready ? capture->document : NULL;
    if (capture->ready && !document) {
        *error = capture->failure;
    }
    monitor_leave(worker->monitor);
    return document;
}
