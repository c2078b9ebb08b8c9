/* The window's end of a worker. It sends requests, keeps the latest frame, and tells the document what each
 * request does to the user's work. */
#pragma once

#include "app/documents/document.h"
#include "app/life/worker/worker.h"

typedef struct LifeController {
    Document *document;
    Worker *worker;
    Frame *frame;     /* never NULL */
    ViewRequest view; /* as last sent */
    RequestId last_request;
    RequestId last_sent; /* a request or a view */
    JobId frame_job;
    bool playing;
    bool is_held;       /* time stands still, as under a stroke, though it is `playing` */
    uint32_t run;       /* counts the presses of Play */
    bool is_plain_soup; /* the last edit filled the whole board at random */
} LifeController;

/* Takes the pattern over, whatever happens. It starts hidden. */
bool life_controller_create(LifeController *controller, Document *document, WorkerGroup *workers,
                            PatternDocument *pattern, Error *error);
void life_controller_free(LifeController *controller);

void life_edit(LifeController *controller, PatternEdit edit);
/* Both take the pattern over. The first replaces the present work, and the second makes a ghost. */
void life_open(LifeController *controller, PatternDocument *pattern);
void life_stamp(LifeController *controller, PatternDocument *pattern);
/* Takes the notes over. */
void life_set_notes(LifeController *controller, PatternNotes notes);
void life_open_ghost(LifeController *controller);
void life_undo(LifeController *controller, Direction direction);

/* Both pause. They show their progress if they last, and can be cancelled. */
void life_step(LifeController *controller, int64_t generations);
void life_go_to(LifeController *controller, int64_t generation);
void life_set_playing(LifeController *controller, bool playing);
void life_hold(LifeController *controller, bool is_held);

/* Fills in `run`, and sends it if it differs from the last. */
void life_set_view(LifeController *controller, ViewRequest view);
/* Pauses, and stops a jump that the user has seen begin. It stays hidden until the next view. */
void life_hide(LifeController *controller);

/* Takes the newest frame, and reports the worker's messages. True if there was a new frame. */
bool life_receive(LifeController *controller);
/* Requests are on their way that the frame does not show yet. */
bool life_is_behind(const LifeController *controller);
void life_warn(App *app, const Message *warning);
