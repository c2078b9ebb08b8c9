/* All that the window shows of a pattern at one moment. The worker makes it, and it never changes. */
#pragma once

#include "app/life/worker/request.h"
#include "core/life/analysis/describe.h"
#include "core/life/document/session.h"
#include "core/life/document/trail.h"

typedef struct Frame {
    RequestId request;         /* it shows all up to this */
    PatternSource *source;     /* retained */
    uint64_t revision;         /* counts the changes that are not just the passing of time */
    uint64_t pattern_revision; /* the same, without those of the selection or the ghost alone */
    Rule rule;
    int64_t generation;
    Uint128 population;
    Box cells;   /* around all that are not in state 0; empty if there are none */
    Box outline; /* the matrix or the grid, else the same as `cells` */
    bool has_selection;
    Box selection;
    PatternDescription identity;

    int64_t start;      /* the earliest generation that can be gone back to */
    int64_t last_edit;  /* the generation at which it was last opened or edited */
    int64_t trail_from; /* the first generation in the trail; 0 without one */
    bool can_move[2];   /* by the Direction of undo */
    bool is_moving;
    uint32_t jumps; /* counts the jumps in time */
    double rate;    /* generations a second, as measured; 0 if not yet known */
    PopulationPlot plot;

    /* An exercise's input, or else the present cells. Empty if no lesson can use them. */
    BitGrid lesson_board;

    bool has_ghost;
    Box ghost_box; /* where it is drawn */
    Rule ghost_rule;
    PasteMode paste_mode;

    bool explains;
    GridCell explained;
    FateExplanation explanation;

    Camera camera;     /* as requested, or as moved to follow the pattern */
    bool shows_states; /* the shades are those of `render_states` */
    Viewport viewport;
    uint8_t shades[];
} Frame;

/* Leaves `request`, `identity`, `is_moving`, `jumps` and `rate` for the caller to fill in. */
Frame *frame_create(const LifeSession *session, const Trail *trail, const ViewRequest *view, Error *error);
void frame_free(Frame *frame);

/* 0 beyond what it has drawn. */
uint8_t frame_shown_state(const Frame *frame, GridCell cell);
/* A grid of that kind for the pattern. It keeps the present size, if there is one. */
bool frame_suggest_grid(const Frame *frame, TopologyKind kind, Topology *grid, Error *error);
