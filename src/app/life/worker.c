#include "app/life/worker.h"

#include "app/life/session.h"
#include "platform/system.h"
#include "platform/thread.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>

#define FRAME_SECONDS (1.0 / 60)
#define VIEW_PATIENCE 0.02 /* how long work goes on while the camera waits for a frame */
#define STEP_PATIENCE 0.25 /* how long a step back may hide the generations that it replays */
#define POLL_SECONDS 0.02

struct Capture {
    Worker *worker;
    CaptureKind kind;
    /* Under the monitor. Whichever of the two users is last frees it. */
    int32_t users;
    bool ready;
    PatternDocument *parcel;
    Error failure;
};

struct Worker {
    Thread *thread;
    void (*wake)(void *context);
    void *context;

    /* Under the monitor. */
    Monitor *monitor;
    Order *orders;
    size_t order_count;
    size_t order_capacity;
    size_t next_order;
    Wishes wishes;
    Ticket last_ticket;
    Ticket halted;
    Ticket shown;
    Ticket journey; /* still under way; or 0 */
    bool quitting;
    Frame *frame;
    News news;

    /* Read while an engine runs. */
    atomic_bool must_stop;
    atomic_bool has_orders;
    atomic_bool view_changed;
    _Atomic double progress;

    /* The worker's own. */
    Session session;
    Capture *capture; /* being made; or NULL */
    Ticket seen;
    bool stale; /* the last frame is out of date */
    double work_began;
    double frame_made;
};

/* What one turn of the worker starts from. */
typedef struct Mail {
    bool has_order;
    Order order;
    bool more_orders;
    Wishes wishes;
    Ticket ticket; /* all up to this is in this mail or an earlier one */
    Ticket halted;
} Mail;

void capture_release(Capture *capture) {
    Monitor *monitor = capture->worker->monitor;
    monitor_enter(monitor);
    const bool last = --capture->users == 0;
    monitor_leave(monitor);
    if (last) {
        pattern_document_free(capture->parcel);
        free(capture);
    }
}

/* `parcel` is NULL after a failure. */
static void deliver(Capture *capture, PatternDocument *parcel, const Error *error) {
    Monitor *monitor = capture->worker->monitor;
    monitor_enter(monitor);
    capture->parcel = parcel;
    capture->failure = *error;
    capture->ready = true;
    monitor_wake_all(monitor);
    monitor_leave(monitor);
    capture_release(capture);
}

static void continue_capture(Worker *worker) {
    if (!session_continue_capture(&worker->session)) {
        Error error = {0};
        deliver(worker->capture, session_end_capture(&worker->session, &error), &error);
        worker->capture = NULL;
    }
}

static void begin_capture(Worker *worker, Capture *capture) {
    Error error;
    while (worker->capture) {
        continue_capture(worker);
    }
    if (session_begin_capture(&worker->session, capture->kind, &error)) {
        worker->capture = capture;
    } else {
        deliver(capture, NULL, &error);
    }
}

static bool should_stop(void *context) {
    const Worker *worker = context;
    const double now = system_seconds();
    return worker->must_stop || (worker->has_orders && !worker->session.journey.insists) ||
           (worker->view_changed && now > worker->work_began + VIEW_PATIENCE) ||
           now > worker->session.deadline;
}

static void report_progress(void *context, double fraction) {
    Worker *worker = context;
    worker->progress = session_progress(&worker->session, fraction);
}

/* Sleeps while there is nothing to do. False when it is time to end. */
static bool collect_mail(Worker *worker, Mail *mail) {
    monitor_enter(worker->monitor);
    while (!worker->quitting && !worker->stale && !worker->capture && worker->seen == worker->last_ticket) {
        const double rest = session_due(&worker->session) - system_seconds();
        if (rest <= 0) {
            break;
        }
        if (isinf(rest)) {
            monitor_wait(worker->monitor);
        } else {
            monitor_wait_for(worker->monitor, rest);
        }
    }
    *mail = (Mail){.wishes = worker->wishes, .halted = worker->halted};
    mail->has_order = worker->next_order < worker->order_count && !worker->session.journey.insists;
    if (mail->has_order) {
        mail->order = worker->orders[worker->next_order++];
    }
    mail->more_orders = worker->next_order < worker->order_count;
    mail->ticket = mail->more_orders ? worker->orders[worker->next_order].ticket - 1 : worker->last_ticket;
    if (!mail->more_orders) {
        worker->next_order = worker->order_count = 0;
    }
    worker->stale = worker->stale || worker->view_changed || mail->ticket != worker->seen;
    worker->has_orders = mail->more_orders;
    worker->must_stop = worker->view_changed = false;
    const bool goes_on = !worker->quitting;
    monitor_leave(worker->monitor);
    return goes_on;
}

/* Without memory for a frame the old one stays up, and those who wait are let go all the same. */
static void publish(Worker *worker) {
    Session *session = &worker->session;
    const Journey *journey = &session->journey;
    const Ticket shown = journey->insists ? journey->ticket - 1 : worker->seen;
    Frame *frame = session_frame(session, shown);
    worker->stale = false;
    worker->frame_made = system_seconds();
    monitor_enter(worker->monitor);
    Frame *unused = frame ? worker->frame : NULL;
    worker->frame = frame ? frame : worker->frame;
    worker->shown = shown;
    worker->journey = journey->ticket;
    worker->news.warning = session->news.warning.id ? session->news.warning : worker->news.warning;
    if (session->news.failure.message.id) {
        worker->news = (News){worker->news.warning, session->news.failure, session->news.failed_run};
    }
    monitor_wake_all(worker->monitor);
    monitor_leave(worker->monitor);
    session->news = (News){0};
    free(unused);
    worker->wake(worker->context);
}

/* A frame is put off only while more work follows at once. */
static bool frame_can_wait(const Worker *worker, const Mail *mail) {
    const Journey *journey = &worker->session.journey;
    const double now = system_seconds();
    return (journey->insists && now < journey->began + STEP_PATIENCE) ||
           ((mail->more_orders || journey->ticket != 0) &&
            now < MAX(worker->frame_made, journey->began) + FRAME_SECONDS);
}

static void take_turn(Worker *worker, const Mail *mail) {
    Session *session = &worker->session;
    session_wish(session, &mail->wishes);
    if (mail->has_order && mail->order.kind == ORDER_CAPTURE) {
        begin_capture(worker, mail->order.capture);
    } else if (mail->has_order) {
        session_obey(session, &mail->order);
    }
    worker->stale |= session_halt(session, mail->halted);
    worker->seen = mail->ticket;
    if (worker->stale && !frame_can_wait(worker, mail)) {
        publish(worker);
    }
    worker->work_began = system_seconds();
    if (worker->capture && !session->journey.insists) {
        continue_capture(worker);
    } else if ((!mail->more_orders || session->journey.insists) &&
               worker->work_began >= session_due(session)) {
        Host host = system_host();
        host.context = worker;
        host.should_stop = should_stop;
        host.progress = report_progress;
        worker->stale |= session_work(session, &host);
    }
}

static void run(void *data) {
    for (Mail mail; collect_mail(data, &mail);) {
        take_turn(data, &mail);
    }
}

Worker *worker_create(size_t budget, void (*wake)(void *context), void *context, Error *error) {
    Worker *worker = calloc(1, sizeof *worker);
    if (!worker) {
        error_out_of_memory(error);
        return NULL;
    }
    worker->wake = wake;
    worker->context = context;
    worker->monitor = monitor_create(error);
    if (worker->monitor && session_create(&worker->session, budget, error)) {
        worker->thread = thread_start(run, worker, error);
    }
    if (!worker->thread) {
        worker_free(worker);
        return NULL;
    }
    return worker;
}

static void discard(const Order *order) {
    pattern_document_free(order->parcel);
    if (order->capture) {
        capture_release(order->capture);
    }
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
    for (size_t i = worker->next_order; i < worker->order_count; i++) {
        discard(&worker->orders[i]);
    }
    discard(&(Order){.capture = worker->capture});
    session_free(&worker->session);
    monitor_free(worker->monitor);
    free(worker->orders);
    free(worker->frame);
    free(worker);
}

Ticket worker_order(Worker *worker, Order order) {
    monitor_enter(worker->monitor);
    const bool queued = ARRAY_RESERVE(worker->orders, worker->order_capacity, worker->order_count + 1);
    order.ticket = queued ? ++worker->last_ticket : 0;
    if (queued) {
        worker->orders[worker->order_count++] = order;
        worker->has_orders = true;
        monitor_wake_all(worker->monitor);
    }
    monitor_leave(worker->monitor);
    if (!queued) {
        discard(&order);
    }
    return order.ticket;
}

Ticket worker_wish(Worker *worker, const Wishes *wishes) {
    monitor_enter(worker->monitor);
    if (wishes->run != worker->wishes.run) {
        worker->must_stop = true;
    }
    worker->wishes = *wishes;
    worker->view_changed = true;
    const Ticket ticket = ++worker->last_ticket;
    monitor_wake_all(worker->monitor);
    monitor_leave(worker->monitor);
    return ticket;
}

void worker_halt(Worker *worker, Ticket ticket) {
    monitor_enter(worker->monitor);
    worker->halted = MAX(worker->halted, ticket);
    worker->must_stop = true;
    monitor_leave(worker->monitor);
}

Frame *worker_take_frame(Worker *worker) {
    monitor_enter(worker->monitor);
    Frame *frame = worker->frame;
    worker->frame = NULL;
    monitor_leave(worker->monitor);
    return frame;
}

News worker_take_news(Worker *worker) {
    monitor_enter(worker->monitor);
    const News news = worker->news;
    worker->news = (News){0};
    monitor_leave(worker->monitor);
    return news;
}

/* Called inside the monitor, which it leaves while it talks to the host. */
static bool wait_a_little(Worker *worker, double progress, const Host *host, Error *error) {
    monitor_wait_for(worker->monitor, POLL_SECONDS);
    monitor_leave(worker->monitor);
    const bool goes_on = host_continue(host, progress, error);
    monitor_enter(worker->monitor);
    return goes_on;
}

bool worker_await(Worker *worker, Ticket ticket, bool arrival, const Host *host, Error *error) {
    bool goes_on = true;
    monitor_enter(worker->monitor);
    while (goes_on && (worker->shown < ticket || (arrival && worker->journey == ticket))) {
        goes_on = wait_a_little(worker, worker->progress, host, error);
    }
    monitor_leave(worker->monitor);
    return goes_on;
}

Capture *capture_order(Worker *worker, CaptureKind kind, Error *error) {
    Capture *capture = malloc(sizeof *capture);
    if (capture) {
        *capture = (Capture){.worker = worker, .kind = kind, .users = 2};
        if (worker_order(worker, (Order){.kind = ORDER_CAPTURE, .capture = capture}) != 0) {
            return capture;
        }
        capture_release(capture);
    }
    error_out_of_memory(error);
    return NULL;
}

PatternDocument *capture_await(Capture *capture, const Host *host, Error *error) {
    Worker *worker = capture->worker;
    bool goes_on = true;
    monitor_enter(worker->monitor);
    while (goes_on && !capture->ready) {
        goes_on = wait_a_little(worker, 0, host, error);
    }
    monitor_leave(worker->monitor);
    if (goes_on && !capture->parcel) {
        *error = capture->failure;
    }
    return goes_on ? capture->parcel : NULL;
}
