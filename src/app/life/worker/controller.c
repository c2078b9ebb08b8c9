#include "app/life/worker/controller.h"

/* The data of a job that only waits for the worker, so that the shell knows that it is busy. */
typedef struct ProgressJob {
    LifeController *controller;
    RequestId id;
    bool to_goal;
} ProgressJob;

bool life_controller_create(LifeController *controller, Document *document, WorkerGroup *workers,
                            PatternDocument *pattern, Error *error) {
    *controller = (LifeController){document, worker_create(workers, pattern, error), .view.is_hidden = true};
    return controller->worker && life_receive(controller);
}

void life_controller_free(LifeController *controller) {
    worker_free(controller->worker);
    frame_free(controller->frame);
}

static bool run_job(void *data, const Host *host, Error *error) {
    const ProgressJob *job = data;
    return worker_await(job->controller->worker, job->id, job->to_goal, host, error);
}

/* It waits for what was sent last; with a label, until that has reached its goal. */
static void start_job(LifeController *controller, Job job) {
    job.data = &(ProgressJob){controller, controller->last_sent, .to_goal = job.label != NULL};
    job.data_size = sizeof(ProgressJob);
    job.run = run_job;
    document_start_job(controller->document, job);
}

static void start_frame_job(LifeController *controller);

/* A hidden document gets no tick, yet must learn what its last requests did before it is stored. */
static void finish_frame_job(void *data, const Error *failure) {
    const ProgressJob *job = data;
    if (job->controller->view.is_hidden) {
        life_receive(job->controller);
    }
    if (!failure && job->controller->last_sent > job->id) {
        start_frame_job(job->controller);
    }
}

static void start_frame_job(LifeController *controller) {
    if (controller->frame_job == NO_JOB) {
        start_job(controller,
                  (Job){.must_finish = true, .slot = &controller->frame_job, .finish = finish_frame_job});
    }
}

/* Closing and quitting cancel the job too, but then the worker gives the seek a moment to arrive. */
static void finish_seek_job(void *data, const Error *failure) {
    const ProgressJob *job = data;
    if (failure && !job->controller->view.is_hidden) {
        worker_stop_seek(job->controller->worker, job->id);
    }
}

/* With a label, it shows its progress and can be cancelled. */
static void send_request(LifeController *controller, Request request, MessageId label) {
    Error error;
    const RequestId id = worker_send(controller->worker, request, &error);
    if (!app_check(controller->document->app, id != 0, &error)) {
        return;
    }
    controller->last_request = controller->last_sent = id;
    if (label) {
        start_job(controller, (Job){.label = label, .finish = finish_seek_job});
    }
    start_frame_job(controller);
}

/* Running a pattern that Gridplay offered does not make it the user's work. */
static void note_running(Document *document) {
    (document->header.status == DOCUMENT_UNTOUCHED ? document_changed : document_edited)(document);
}

/* While the frame is behind there is no telling whether there is a selection, so the old work is kept as if
 * it were replaced, and what is left as if it were edited. */
void life_edit(LifeController *controller, PatternEdit edit) {
    const bool is_known = !life_is_behind(controller);
    const bool replaces = edit_starts_anew(&edit, is_known && controller->frame->has_selection);
    if (replaces) {
        document_replace(controller->document);
    }
    if (!edit_only_selects(&edit) && !(replaces && is_known && edit.kind == EDIT_CLEAR)) {
        document_edited(controller->document);
        controller->is_plain_soup = replaces && is_known;
    }
    send_request(controller, (Request){.kind = REQUEST_EDIT, .edit = edit}, NULL);
}

/* With no pattern, it opens the ghost. */
void life_open(LifeController *controller, PatternDocument *pattern) {
    life_set_playing(controller, false);
    document_replace(controller->document);
    controller->is_plain_soup = false;
    send_request(controller,
                 (Request){.kind = pattern ? REQUEST_OPEN : REQUEST_OPEN_GHOST, .document = pattern}, NULL);
}

void life_stamp(LifeController *controller, PatternDocument *pattern) {
    send_request(controller, (Request){.kind = REQUEST_PASTE, .document = pattern}, NULL);
}

void life_set_notes(LifeController *controller, PatternNotes notes) {
    document_edited(controller->document);
    controller->is_plain_soup = false;
    send_request(controller, (Request){.kind = REQUEST_NOTES, .notes = notes}, NULL);
}

void life_open_ghost(LifeController *controller) {
    life_open(controller, NULL);
    document_edited(controller->document);
}

void life_undo(LifeController *controller, Direction direction) {
    life_set_playing(controller, false);
    worker_stop_seek(controller->worker, controller->frame->is_moving ? controller->last_request : 0);
    life_edit(controller, (PatternEdit){.kind = direction == DIRECTION_UNDO ? EDIT_UNDO : EDIT_REDO});
}

static void seek(LifeController *controller, RequestKind kind, int64_t generation, MessageId label) {
    life_set_playing(controller, false);
    note_running(controller->document);
    send_request(controller, (Request){.kind = kind, .generation = generation}, label);
}

void life_step(LifeController *controller, int64_t generations) {
    seek(controller, REQUEST_STEP, generations, PHRASE("Stepping"));
}

void life_go_to(LifeController *controller, int64_t generation) {
    seek(controller, REQUEST_GO_TO, generation, PHRASE("Going to that generation"));
}

void life_set_playing(LifeController *controller, bool playing) {
    if (playing != controller->playing) {
        controller->playing = playing;
        controller->run += playing;
        note_running(controller->document);
        life_set_view(controller, controller->view);
    }
}

void life_hold(LifeController *controller, bool is_held) {
    controller->is_held = is_held;
    life_set_view(controller, controller->view);
}

static bool same_view(const ViewRequest *one, const ViewRequest *other) {
    return one->is_hidden == other->is_hidden && camera_equals(&one->camera, &other->camera) &&
           one->follows == other->follows && one->shows_fates == other->shows_fates &&
           grid_cell_equals(one->ghost_place, other->ghost_place) && one->explains == other->explains &&
           grid_cell_equals(one->explained, other->explained) && one->run == other->run &&
           one->speed == other->speed && one->stride == other->stride &&
           one->shows_trail == other->shows_trail;
}

/* One that cannot be sent is tried again at the next frame. */
void life_set_view(LifeController *controller, ViewRequest view) {
    Error error;
    view.run = controller->playing && !controller->is_held ? controller->run : 0;
    if (same_view(&view, &controller->view)) {
        return;
    }
    const RequestId id = worker_set_view(controller->worker, &view, &error);
    if (app_check(controller->document->app, id != 0, &error)) {
        controller->view = view;
        controller->last_sent = id;
        start_frame_job(controller);
    }
}

void life_hide(LifeController *controller) {
    ViewRequest view = controller->view;
    view.is_hidden = true;
    life_set_playing(controller, false);
    worker_stop_seek(controller->worker, controller->frame->request);
    life_set_view(controller, view);
}

static void adopt(LifeController *controller, Frame *frame) {
    Frame *before = controller->frame;
    controller->frame = frame;
    if (before && (frame->source->opening != before->source->opening ||
                   frame->source->clearing != before->source->clearing)) {
        document_forget_file(controller->document);
    }
    if (before && (frame->is_moving || before->is_moving) && frame->generation != before->generation) {
        note_running(controller->document);
    }
    if (controller->view.follows) {
        controller->view.camera.x = frame->camera.x;
        controller->view.camera.y = frame->camera.y;
    }
    frame_free(before);
}

bool life_receive(LifeController *controller) {
    WorkerMessages messages;
    Frame *frame = worker_receive(controller->worker, &messages);
    if (frame) {
        adopt(controller, frame);
    }
    if (messages.failure.message.id) {
        app_report(controller->document->app, NULL, &messages.failure);
    } else {
        life_warn(controller->document->app, &messages.warning);
    }
    if (messages.failed_run == controller->run) {
        life_set_playing(controller, false);
    }
    return frame != NULL;
}

bool life_is_behind(const LifeController *controller) {
    return controller->frame->request < controller->last_request;
}

void life_warn(App *app, const Message *warning) {
    if (warning->id) {
        app_notice(app, MESSAGE("Note: {0}.", ui_say(&app->ui, *warning)));
    }
}
