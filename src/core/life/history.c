#include "core/life/history.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 1000, FEW_SNAPSHOTS = 6, SNAPSHOT_SHARE = 32 };

typedef struct Step {
    Moment moment; /* held */
    Era *era;
    bool travels; /* it was a move in time, which further ones may extend */
} Step;

struct History {
    NodeStore *store;
    Universe *universe;
    size_t count;
    size_t current;
    Step steps[MOST_STEPS];
};

static Step *present(History *history) {
    return &history->steps[history->current];
}

static void release_step(History *history, const Step *step) {
    node_release(history->store, step->moment.state.tree.root);
    era_release(history->store, step->era);
}

static void drop_redo(History *history) {
    while (history->count > history->current + 1) {
        release_step(history, &history->steps[--history->count]);
    }
}

static void drop_oldest(History *history, size_t count) {
    for (size_t i = 0; i < count; i++) {
        release_step(history, &history->steps[i]);
    }
    history->count -= count;
    history->current -= count;
    memmove(history->steps, history->steps + count, history->count * sizeof(Step));
}

/* Makes `step` the present, in place of the last one or after it. */
static bool enter(History *history, Step step, bool replaces, Error *error) {
    if (!node_hold(history->store, step.moment.state.tree.root, error)) {
        return false;
    }
    era_share(step.era);
    drop_redo(history);
    if (replaces) {
        release_step(history, present(history));
    } else {
        drop_oldest(history, history->count == MOST_STEPS);
        history->current = history->count++;
    }
    *present(history) = step;
    return true;
}

History *history_create(NodeStore *store, Error *error) {
    History *history = calloc(1, sizeof *history);
    if (!history) {
        error_out_of_memory(error);
        return NULL;
    }
    const Moment empty = {.state = {TREE_EMPTY, rule_conway(), 0}};
    history->store = store;
    history->universe = universe_create(store, error);
    history->steps[history->count++] =
        (Step){.moment = empty, .era = era_create(store, NULL, &empty.state, error)};
    if (!history->universe || !present(history)->era) {
        history_free(history);
        return NULL;
    }
    return history;
}

void history_free(History *history) {
    if (history) {
        history_forget_steps(history);
        release_step(history, present(history));
        universe_free(history->universe);
        free(history);
    }
}

const Moment *history_now(const History *history) {
    return &history->steps[history->current].moment;
}

const Era *history_era(const History *history) {
    return history->steps[history->current].era;
}

int64_t history_start(const History *history) {
    return era_origin(era_first(history_era(history)))->generation;
}

static bool travel(History *history, Era *era, const UniverseState *state, Error *error) {
    Step step = {present(history)->moment, era, true};
    step.moment.state = *state;
    era_record(history->store, era, state);
    return enter(history, step, present(history)->travels && present(history)->era == era, error);
}

bool history_change(History *history, ChangeKind kind, const Moment *moment, Error *error) {
    Era *last = present(history)->era;
    if (kind == CHANGE_RECALLED) {
        return travel(history, last, &moment->state, error);
    }
    Era *era = era_create(history->store, kind == CHANGE_FRESH ? NULL : last, &moment->state, error);
    if (!era) {
        return false;
    }
    era_thin(history->store, last, FEW_SNAPSHOTS, history_now(history)->state.generation);
    const bool replaces = kind == CHANGE_CONTINUED && !present(history)->travels;
    const bool done = enter(history, (Step){*moment, era, false}, replaces, error);
    era_release(history->store, era);
    return done;
}

void history_select(History *history, const Box *selection) {
    present(history)->moment.has_selection = selection != NULL;
    present(history)->moment.selection = selection ? *selection : (Box){0};
}

bool history_approach(History *history, int64_t generation, Error *error) {
    Era *era = era_holding(present(history)->era, generation);
    const UniverseState nearest = era_nearest(era, generation);
    const int64_t now = history_now(history)->state.generation;
    const bool stays = now == nearest.generation || (now > nearest.generation && now <= generation);
    return stays || travel(history, era, &nearest, error);
}

static bool try_advance(History *history, int64_t goal, const Host *host, Error *error) {
    const UniverseState *state = &history_now(history)->state;
    if (!universe_set(history->universe, state, error)) {
        return false;
    }
    const bool done = universe_advance(history->universe, goal - state->generation, host, error);
    const UniverseState *reached = universe_state(history->universe);
    return (reached->generation == state->generation ||
            travel(history, present(history)->era, reached, error)) &&
           done;
}

bool history_advance(History *history, int64_t generations, const Host *host, Error *error) {
    const int64_t now = history_now(history)->state.generation;
    if (generations > LIFE_LIMIT - now) {
        return FAIL(error, "the generation would pass the limit of 2^62");
    }
    history_tidy(history);
    return try_advance(history, now + generations, host, error) ||
           (error->kind == ERROR_MEMORY && history_drop_snapshots(history) &&
            try_advance(history, now + generations, host, error));
}

void history_mark(History *history) {
    present(history)->travels = false;
}

bool history_can_undo(const History *history) {
    return history->current > 0;
}

bool history_can_redo(const History *history) {
    return history->current + 1 < history->count;
}

void history_undo(History *history) {
    history->current -= history_can_undo(history);
    history_mark(history);
}

void history_redo(History *history) {
    history->current += history_can_redo(history);
    history_mark(history);
}

void history_forget_steps(History *history) {
    drop_redo(history);
    drop_oldest(history, history->current);
    history_mark(history);
}

bool history_uses_source(const History *history, uint32_t source) {
    for (size_t i = 0; i < history->count; i++) {
        if (history->steps[i].moment.source == source) {
            return true;
        }
    }
    return false;
}

/* Leaves the present era `most` snapshots, and every other era none. */
static bool thin_snapshots(History *history, size_t most) {
    const Step *now = present(history);
    bool dropped = false;
    for (size_t i = 0; i < history->count; i++) {
        for (Era *era = history->steps[i].era; era; era = era_before(era)) {
            dropped |=
                era_thin(history->store, era, era == now->era ? most : 0, now->moment.state.generation);
        }
    }
    return dropped;
}

/* Half of what can be undone, or else the older half of the eras. The last step always stays undoable. */
static bool forget_half(History *history) {
    if (history->current > 1) {
        drop_oldest(history, history->current / 2);
        return true;
    }
    Era *middle = present(history)->era;
    for (Era *era = middle; era_before(era) && era_before(era_before(era));
         era = era_before(era_before(era))) {
        middle = era_before(middle);
    }
    const bool forgets = middle != present(history)->era;
    if (forgets) {
        era_cut(history->store, middle);
    }
    return forgets;
}

/* Every collection must walk what is kept, and the window waits for it, so snapshots get only a small share.
 */
void history_tidy(History *history) {
    NodeStore *store = history->store;
    node_store_tidy(store);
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
