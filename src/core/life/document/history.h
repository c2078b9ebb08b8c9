/* A pattern being worked on: its present, the steps that can be undone, and every generation since its start.
 *
 * An edit is an undo step, and so is all the running and rewinding between two edits. What is kept is given
 * up, oldest and cheapest first, to stay inside the store's budget. A call that fails changes nothing, except
 * that an advance keeps the generations that it reached. */
#pragma once

#include "core/base/undo_stack.h"
#include "core/life/document/pattern.h"
#include "core/life/document/timeline.h"

typedef struct History History;

/* What an undo step brings back. */
typedef struct EditState {
    UniverseState state;
    bool has_selection;
    Box selection;
    PatternSource *source;
} EditState;

/* It starts empty, under Conway's rule. The store must outlive it. */
History *history_create(NodeStore *store, Error *error);
void history_free(History *history);

const EditState *history_now(const History *history);
static inline int64_t history_generation(const History *history) {
    return history_now(history)->state.generation;
}

/* The present segment: ask it for the plot, and for the edits that came before. */
TimelineSegment *history_segment(const History *history);
/* The earliest generation that can be gone back to. */
const UniverseState *history_start(const History *history);

typedef enum HistoryChange {
    CHANGE_FRESH,     /* a pattern with no past */
    CHANGE_EDIT,      /* of the present pattern */
    CHANGE_CONTINUED, /* more of the last edit, to be undone with it */
    CHANGE_ADVANCED,  /* a later generation that is known to follow, as from stored state */
} HistoryChange;

bool history_change(History *history, HistoryChange kind, const EditState *edited, Error *error);
/* An undo step that leaves the cells and their past as they are. */
bool history_change_source(History *history, PatternSource *source, Error *error);
/* NULL selects nothing. It is no undo step, though undoing brings back the selection of its time. */
void history_select(History *history, const Box *selection);

/* Goes to the kept generation that is nearest before `generation` or at it, unless the present is nearer. The
 * rest of the way is for `history_advance`. Edits made after that generation are left behind. */
bool history_seek_snapshot(History *history, int64_t generation, Error *error);
/* Collects. */
bool history_advance(History *history, int64_t generations, const Host *host, Error *error);
/* Makes the next move in time an undo step of its own. */
void history_end_step(History *history);

/* Undo and redo. */
bool history_can_move(const History *history, Direction direction);
void history_move(History *history, Direction direction);
/* Leaves nothing to undo. */
void history_forget_steps(History *history);

/* Gives up some of the past if it takes more than its share of the budget. Collects. */
void history_trim(History *history);
/* Drops every snapshot, for when memory has run out. False if there was nothing. Collects. */
bool history_drop_snapshots(History *history);
/* Frees the engines, and all but the few snapshots that keep a step back quick. Collects. */
void history_drop_caches(History *history);
/* After that, switches to the store that `tree_copy_held` made. */
void history_switch_store(History *history, NodeStore *to, NodeMap *copied);
