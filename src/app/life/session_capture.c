/* Copies of the pattern, for other threads to write out. Nothing collects in a parcel's store but an advance,
 * and a universe holds its own tree. */
#include "app/life/session.h"

#include "platform/system.h"

/* The past is stored only while it and the present have no more branches than this between them. */
enum { STORED_BRANCHES = 1 << 14 };

/* Storing happens unasked, so it must stay quick and take little memory beside the budget. */
enum { STORED_SHARE = 32 };

static UniverseState pack(const Session *session, UniverseState state, Parcel *parcel, NodeMap *copied) {
    state.tree = tree_copy(session->editor.store, state.tree, parcel->store, copied);
    return state;
}

static void pack_past(const Session *session, const Era *era, Parcel *parcel, NodeMap *copied) {
    UniverseState newest_first[PARCEL_MOST_ORIGINS];
    size_t count = 0;
    for (; era && count < PARCEL_MOST_ORIGINS && copied->count < STORED_BRANCHES; era = era_before(era)) {
        newest_first[count++] = pack(session, *era_origin(era), parcel, copied);
    }
    while (count > 0) {
        parcel->origins[parcel->origin_count++] = newest_first[--count];
    }
}

/* `past` and `notes` may be NULL. */
static Parcel *make_parcel(Session *session, UniverseState state, const Era *past, const PatternNotes *notes,
                           size_t budget, Error *error) {
    const Host host = system_host();
    Parcel *parcel =
        node_store_check(session->editor.store, error) ? parcel_create(budget, &host, error) : NULL;
    if (!parcel) {
        return NULL;
    }
    NodeMap copied = {0};
    parcel->is_own_work = session_source(session)->is_own_work;
    parcel->pattern.state = pack(session, state, parcel, &copied);
    pack_past(session, past, parcel, &copied);
    node_map_free(&copied);
    if (!node_store_check(parcel->store, error) ||
        (notes && !pattern_notes_copy(notes, &parcel->pattern.notes, error))) {
        parcel_free(parcel);
        return NULL;
    }
    return parcel;
}

/* A pattern that has grown too large is stored as it was last edited: running it again loses only time. */
static Parcel *capture_for_store(Session *session, const PatternNotes *notes, Error *error) {
    const Era *era = history_era(session->editor.history);
    const UniverseState *now = &session_now(session)->state;
    const size_t budget = node_store_budget(session->editor.store) / STORED_SHARE;
    Parcel *parcel = make_parcel(session, *now, era, notes, budget, error);
    parcel = parcel ? parcel : make_parcel(session, *era_origin(era), NULL, notes, budget, error);
    if (!parcel) {
        FAIL_AS(error, ERROR_MEMORY, "the pattern is too large; save it as a file");
    }
    return parcel;
}

Parcel *session_capture(Session *session, CaptureKind kind, Error *error) {
    NodeStore *store = session->editor.store;
    const Moment *now = session_now(session);
    const PatternNotes *notes = &session_source(session)->notes;
    UniverseState state = now->state;
    if (kind == CAPTURE_WITH_PAST) {
        return capture_for_store(session, notes, error);
    }
    if (kind == CAPTURE_SELECTION && now->has_selection) {
        state.tree = tree_crop(store, state.tree, now->selection);
        notes = NULL;
    } else if (kind == CAPTURE_NOTES) {
        state.tree = TREE_EMPTY;
    } else if (kind == CAPTURE_START) {
        state = *era_origin(era_first(history_era(session->editor.history)));
        bounds_apply_rule(store, &state, &now->state.rule);
    }
    return make_parcel(session, state, NULL, notes, node_store_budget(store), error);
}
