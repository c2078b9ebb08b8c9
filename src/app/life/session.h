/* All that the worker's thread owns, and what it does with it. No other thread comes here. */
#pragma once

#include "app/life/protocol.h"

/* An opened file's notes, for as long as an undo step may need them. */
typedef struct Source {
    uint32_t number;
    uint32_t opening; /* the number of the source that was opened, before any clearing */
    PatternNotes notes;
    bool is_own_work;
} Source;

/* A step or a jump under way. */
typedef struct Journey {
    Ticket ticket; /* 0 if there is none */
    bool insists;  /* later orders wait for it */
    int64_t from;
    int64_t goal;
    int64_t stride; /* the longest advance between two points of the plot */
    int64_t leg;    /* the advance now running */
    double began;
} Journey;

/* Playing. */
typedef struct Pace {
    uint32_t failed_run;
    double due;
    double slice;  /* how long one advance may take before a frame is made */
    int64_t reach; /* the longest step worth asking for: it doubles while steps finish within their slice */
    double rate;
    double measured_since;
    int64_t measured_from;
} Pace;

/* What the board, or the selection, was last found to be. */
typedef struct Naming {
    EditState subject;
    uint64_t edition;
    PatternDescription description;
    bool searched; /* at leisure, so there is no point in looking again */
    double due;
} Naming;

/* A capture being made. */
typedef struct Packing {
    CaptureKind kind;
    PatternDocument *parcel;
    NodeMap copied;
    size_t count;
    UniverseState states[1 + DOCUMENT_MOST_ORIGINS]; /* held: the pattern, then its past from the newest */
    size_t first;                                    /* the one that becomes the parcel's pattern */
    size_t next;                                     /* the one being copied */
} Packing;

typedef struct Session {
    Editor editor;
    Source *sources;
    size_t source_count;
    size_t source_capacity;
    uint32_t last_source;
    PatternDocument *ghost_parcel;
    uint64_t edition; /* counts the changes that are not just the passing of time */
    uint32_t arrivals;

    Wishes wishes;
    uint32_t last_run;
    Journey journey;
    Pace pace;
    Naming naming;
    Packing packing;
    double deadline; /* of the work now running */
    News news;
} Session;

static inline const EditState *session_now(const Session *session) {
    return history_now(session->editor.history);
}

/* session.c */

/* `session` starts zeroed, and is to be freed whatever the outcome. */
bool session_create(Session *session, size_t budget, Error *error);
void session_free(Session *session);
/* Takes the order's parcel over. Trouble goes into the news. */
void session_obey(Session *session, const Order *order);
Source *session_source(const Session *session);

/* session_capture.c: one capture at a time, of the pattern as it was when that began. */

bool session_begin_capture(Session *session, CaptureKind kind, Error *error);
/* Does a slice. False when it is time to end. */
bool session_continue_capture(Session *session);
PatternDocument *session_end_capture(Session *session, Error *error);
void session_drop_capture(Session *session);

/* session_time.c */

void session_wish(Session *session, const Wishes *wishes);
bool session_set_out(Session *session, const Order *order, Error *error);
/* True if that ended a journey. */
bool session_halt(Session *session, Ticket ticket);
bool session_is_moving(const Session *session);
/* When there is next work to do; INFINITY if never. */
double session_due(const Session *session);
/* Does a slice of it. True if there is something new to show. */
bool session_work(Session *session, const Host *host);
/* Of the journey, given that of its present leg. */
double session_progress(const Session *session, double fraction);

/* session_naming.c */

/* Call it whenever the cells or the selection may have changed. */
void session_review_name(Session *session);
bool session_find_name(Session *session, const Host *host);

/* session_frame.c */

/* NULL if memory has run out. */
Frame *session_frame(Session *session, Ticket ticket);
