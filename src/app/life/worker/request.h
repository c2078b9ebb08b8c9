/* What the window asks of the worker: requests, which are carried out in order, and a view, of which only the
 * latest counts. */
#pragma once

#include "core/life/document/copier.h"
#include "ui/grid/raster.h"

/* Requests and views are numbered together, from 1. */
typedef uint64_t RequestId;

/* A copy of the pattern that the worker makes and a job waits for. */
typedef struct Capture {
    RefCount ref;
    CopyScope scope;
    bool ready;                /* under the worker's monitor; the rest is set by then */
    PatternDocument *document; /* NULL after a failure */
    Error failure;
} Capture;

typedef enum RequestKind {
    REQUEST_EDIT,
    REQUEST_STEP,  /* by `generation`; later requests wait for it */
    REQUEST_GO_TO, /* `generation`, or the start if that is later; later requests do not wait */
    REQUEST_OPEN,  /* `document` */
    REQUEST_PASTE, /* `document` becomes the ghost */
    REQUEST_OPEN_GHOST,
    REQUEST_NOTES, /* `notes` */
    REQUEST_CAPTURE,
} RequestKind;

typedef struct Request {
    RequestKind kind;
    PatternEdit edit;
    int64_t generation;
    PatternDocument *document; /* handed over */
    PatternNotes notes;        /* handed over */
    Capture *capture;
    RequestId id;
} Request;

typedef struct ViewRequest {
    bool is_hidden;
    Camera camera;
    bool follows;
    bool shows_fates;
    bool shows_trail;
    GridCell ghost_place;
    bool explains; /* the fate of the cell `explained` is wanted */
    GridCell explained;
    uint32_t run;   /* 0 while paused; a new number for each press of Play */
    int64_t speed;  /* steps a second, or SPEED_DOUBLING */
    int32_t stride; /* generations in a step; 0 counts as 1 */
} ViewRequest;

/* Each step is twice the last. */
#define SPEED_DOUBLING ((int64_t)0)
