#include "core/life/document/history.h"

#include "core/life/engine/universe.h"

enum { MOST_STEPS = 1000, FEW_SNAPSHOTS = 6, SNAPSHOT_SHARE = 32 };

typedef struct Step {
    NodeStore *store;
    EditState edited; /* held */
    TimelineSegment *segment;
    bool is_run; /* it was running or rewinding, and more of that may extend it */
} Step;

struct History {
    NodeStore *store;
    Universe *universe; /* NULL until it is needed */
    UndoStack steps;
};

static Step *present(const History *history) {
    return undo_stack_present(&history->steps);
}

static void release_step(void *state) {
    const Step *step = state;
    node_release(step->store, step->edited.state.tree.root);
    ref_release(step->segment);
    ref_release(step->edited.source);
}

static void drop_oldest(History *history, size_t count) {
    while (count-- > 0) {
        undo_stack_drop_oldest(&history->steps);
    }
}

/* Makes `step` the present, in place of the last one or after it. */
static bool enter(History *history, Step step, bool replaces, Error *error) {
    if (!node_hold(history->store, step.edited.state.tree.root, error)) {
        return false;
    }
    ref_retain(step.segment);
    ref_retain(step.edited.source);
    if (replaces) {
        undo_stack_truncate(&history->steps, history->steps.present);
    }
    undo_stack_push(&history->steps, &step);
    return true;
}

History *history_create(NodeStore *store, Error *error) {
    History *history = malloc_or_fail(sizeof *history, error);
    if (!history) {
        return NULL;
    }
    *history = (History){.store = store};
    if (!undo_stack_create(&history->steps, sizeof(Step), MOST_STEPS, release_step, error)) {
        free(history);
        return NULL;
    }
    const EditState empty = {
        .state = {TREE_EMPTY, rule_conway(), 0},
        .source = pattern_source_create(&(PatternNotes){.format = FORMAT_RLE}, 0, false, error)};
    undo_stack_push(&history->steps,
                    &(Step){store, empty, segment_create(store, NULL, &empty.state, error), false});
    if (!empty.source || !present(history)->segment) {
        history_free(history);
        return NULL;
    }
    return history;
}

void history_free(History *history) {
    if (history) {
        undo_stack_free(&history->steps);
        universe_free(history->universe);
        free(history);
    }
}

const EditState *history_now(const History *history) {
    return &present(history)->edited;
}

TimelineSegment *history_segment(const History *history) {
    return present(history)->segment;
}

const UniverseState *history_start(const History *history) {
    return segment_origin(segment_containing(present(history)->segment, -1));
}

static bool enter_run(History *history, TimelineSegment *segment, const UniverseState *state, Error *error) {
    Step step = {history->store, present(history)->edited, segment, true};
    step.edited.state = *state;
    segment_record(segment, state);
    return enter(history, step, present(history)->is_run && present(history)->segment == segment, error);
}

bool history_change(History *history, HistoryChange kind, const EditState *edited, Error *error) {
    TimelineSegment *last = present(history)->segment;
    if (kind == CHANGE_ADVANCED) {
        return enter_run(history, last, &edited->state, error);
    }
    TimelineSegment *segment =
        segment_create(history->store, kind == CHANGE_FRESH ? NULL : last, &edited->state, error);
    if (!segment) {
        return false;
    }
    segment_thin_snapshots(last, FEW_SNAPSHOTS, history_generation(history));
    const bool replaces = kind == CHANGE_CONTINUED && !present(history)->is_run;
    const bool done = enter(history, (Step){history->store, *edited, segment, false}, replaces, error);
    ref_release(segment);
    return done;
}

bool history_change_source(History *history, PatternSource *source, Error *error) {
    Step step = *present(history);
    step.edited.source = source;
    step.is_run = false;
    return enter(history, step, false, error);
}

void history_select(History *history, const Box *selection) {
    present(history)->edited.has_selection = selection != NULL;
    present(history)->edited.selection = selection ? *selection : (Box){0};
}

bool history_seek_snapshot(History *history, int64_t generation, Error *error) {
    TimelineSegment *segment = segment_containing(present(history)->segment, generation);
    const UniverseState nearest = segment_nearest(segment, generation);
    const int64_t now = history_generation(history);
    const bool stays = now == nearest.generation || (now > nearest.generation && now <= generation);
    return stays || enter_run(history, segment, &nearest, error);
}

static bool try_advance(History *history, int64_t goal, const Host *host, Error *error) {
    const UniverseState *state = &history_now(history)->state;
    history->universe = history->universe ? history->universe : universe_create(history->store, error);
    if (!history->universe || !universe_set(history->universe, state, error)) {
        return false;
    }
    const bool done = universe_advance(history->universe, goal - state->generation, host, error);
    const UniverseState *reached = universe_state(history->universe);
    return (reached->generation == state->generation ||
            enter_run(history, present(history)->segment, reached, error)) &&
           done;
}

bool history_advance(History *history, int64_t generations, const Host *host, Error *error) {
    const int64_t now = history_generation(history);
    if (generations > LIFE_LIMIT - now) {
        return FAIL(error, "the generation would pass the limit of 2^62");
    }
    history_trim(history);
    return try_advance(history, now + generations, host, error) ||
           (error->kind == ERROR_MEMORY && history_drop_snapshots(history) &&
            try_advance(history, now + generations, host, error));
}

void history_end_step(History *history) {
    present(history)->is_run = false;
}

bool history_can_move(const History *history, Direction direction) {
    return undo_stack_can_move(&history->steps, direction);
}

void history_move(History *history, Direction direction) {
    undo_stack_move(&history->steps, direction);
    history_end_step(history);
}

void history_forget_steps(History *history) {
    drop_oldest(history, history->steps.present);
}

/* Leaves the present segment `most` snapshots, and every other segment none. */
static bool thin_snapshots(History *history, size_t most) {
    const Step *now = present(history);
    bool dropped = false;
    for (size_t i = 0; i < history->steps.count; i++) {
        const Step *step = undo_stack_at(&history->steps, i);
        for (TimelineSegment *segment = step->segment; segment; segment = segment_before(segment)) {
            dropped |= segment_thin_snapshots(segment, segment == now->segment ? most : 0,
                                              now->edited.state.generation);
        }
    }
    return dropped;
}

/* Half of what can be undone, or else the older half of the segments. The last step always stays undoable. */
static bool forget_half(History *history) {
    if (history->steps.present > 1) {
        drop_oldest(history, history->steps.present / 2);
        return true;
    }
    TimelineSegment *middle = present(history)->segment;
    for (TimelineSegment *segment = middle;
         segment_before(segment) && segment_before(segment_before(segment));
         segment = segment_before(segment_before(segment))) {
        middle = segment_before(middle);
    }
    const bool forgets = middle != present(history)->segment;
    if (forgets) {
        segment_drop_earlier(middle);
    }
    return forgets;
}

/* The window waits while a collection walks all that is kept, so snapshots get only a small share. */
void history_trim(History *history) {
    NodeStore *store = history->store;
    node_store_collect_if_full(store);
    const size_t live = node_store_live_bytes(store);
    if (live > node_store_budget(store) / 2) {
        if (thin_snapshots(history, 1) || forget_half(history)) {
            node_store_collect(store);
        }
    } else if (live > node_store_budget(store) / SNAPSHOT_SHARE) {
        thin_snapshots(history, FEW_SNAPSHOTS);
    }
}

bool history_drop_snapshots(History *history) {
    const bool dropped = thin_snapshots(history, 0);
    node_store_collect(history->store);
    return dropped;
}

void history_drop_caches(History *history) {
    universe_free(history->universe);
    history->universe = NULL;
    thin_snapshots(history, FEW_SNAPSHOTS);
    node_store_collect(history->store);
}

void history_switch_store(History *history, NodeStore *to, NodeMap *copied) {
    for (size_t i = 0; i < history->steps.count; i++) {
        Step *step = undo_stack_at(&history->steps, i);
        step->edited.state.tree = tree_copy(step->store, step->edited.state.tree, to, copied);
        step->store = to;
        segment_switch_store(step->segment, to, copied);
    }
    history->store = to;
}
