/* What passes between the window and the thread that owns the Life universe.
 *
 * The window sends orders, which are obeyed in turn, and its wishes, of which only the latest counts. It gets
 * back frames, which never change. */
#pragma once

#include "core/formats/life/stored.h"
#include "core/life/analysis/describe.h"
#include "core/life/document/editor.h"
#include "core/life/render/render.h"
#include "ui/grid/raster.h"

/* Orders and wishes are numbered together, from 1. */
typedef uint64_t Ticket;

typedef enum CaptureKind {
    CAPTURE_PATTERN,
    CAPTURE_SELECTION, /* or the pattern, if there is none */
    CAPTURE_START,     /* the cells before they first ran, under the present rule */
    CAPTURE_WITH_PAST,
    CAPTURE_NOTES, /* and no cells */
} CaptureKind;

typedef struct Capture Capture;

typedef enum OrderKind {
    ORDER_EDIT,
    ORDER_STEP,  /* by `generation`; later orders wait for it */
    ORDER_GO_TO, /* `generation`; later orders do not wait */
    ORDER_RESET,
    ORDER_OPEN,    /* `parcel` */
    ORDER_RESTORE, /* the same, with nothing before it to undo to unless the user made it */
    ORDER_STAMP,   /* `parcel` becomes the ghost */
    ORDER_PASTE,   /* a stamp onto the user's own work, and else an opening */
    ORDER_OPEN_GHOST,
    ORDER_CAPTURE,
} OrderKind;

typedef struct Order {
    OrderKind kind;
    PatternEdit edit;
    int64_t generation;
    PatternDocument *parcel; /* handed over */
    Capture *capture;
    Ticket ticket;
} Order;

/* In generations a second, or this: each step twice the last. */
#define SPEED_DOUBLING ((int64_t)0)

typedef struct Wishes {
    Camera camera;
    bool follows;
    bool shows_fates;
    GridCell ghost_place;
    bool has_probe;
    GridCell probe; /* the cell to explain */
    uint32_t run;   /* 0 while paused; a new number for each time that it is set going */
    int64_t speed;
} Wishes;

enum { FRAME_NAME_SIZE = 160 };

typedef struct Frame {
    Ticket ticket;        /* it shows all up to this */
    EditState edit_state; /* its tree means nothing to the window */
    Uint128 population;
    Box cells;        /* around the live ones; empty if there are none */
    Box outline;      /* the matrix or the grid, else the same as `cells` */
    uint32_t opening; /* differs for each pattern that was opened */
    bool is_own_work;
    Format format;
    char name[FRAME_NAME_SIZE];
    bool has_notes;
    PatternDescription identity;

    int64_t start;
    bool can_undo;
    bool can_redo;
    bool is_moving;
    uint32_t arrivals; /* counts the jumps in time */
    double rate;       /* generations a second, as measured; 0 if not yet known */
    PopulationPlot plot;

    bool has_ghost;
    Box ghost_box; /* where it is drawn */
    Rule ghost_rule;

    bool has_probe;
    GridCell probe;
    FateExplanation explanation;

    Camera camera; /* as wished, or as moved to follow the pattern */
    Viewport viewport;
    uint8_t shades[];
} Frame;

/* What the user should be told. */
typedef struct News {
    Message warning;
    Error failure;       /* if its message is set */
    uint32_t failed_run; /* that it put an end to */
} News;
