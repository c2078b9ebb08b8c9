/* Copies of the pattern, for other threads to write out. A large one is made in slices, between which orders
 * are obeyed. Nothing collects in a parcel's store but an advance, and a universe holds its own tree. */
#include "app/life/session.h"

#include "platform/system.h"

/* The past is stored only while it and the present have no more branches than this between them. */
enum { STORED_BRANCHES = 1 << 14 };

/* Storing happens unasked, so it must take little memory beside the budget. */
enum { STORED_SHARE = 32 };

enum { SLICE_BRANCHES = 1 << 11 };

static bool add_state(Session *session, const UniverseState *state, Error *error) {
    Packing *packing = &session->packing;
    if (!node_store_check(session->editor.store, error) ||
        !node_hold(session->editor.store, state->tree.root, error)) {
        return false;
    }
    packing->states[packing->count++] = *state;
    return true;
}

static bool add_past(Session *session, Error *error) {
    const TimelineSegment *segment = history_segment(session->editor.history);
    for (; segment && session->packing.count <= DOCUMENT_MOST_ORIGINS; segment = segment_before(segment)) {
        if (!add_state(session, segment_origin(segment), error)) {
            return false;
        }
    }
    return true;
}

static UniverseState state_to_capture(const Session *session, CaptureKind kind) {
    NodeStore *store = session->editor.store;
    const EditState *now = session_now(session);
    UniverseState state = now->state;
    if (kind == CAPTURE_SELECTION && now->has_selection) {
        state.tree = tree_crop(store, state.tree, now->selection);
    } else if (kind == CAPTURE_NOTES) {
        state.tree = TREE_EMPTY;
    } else if (kind == CAPTURE_START) {
        state = *segment_origin(segment_first(history_segment(session->editor.history)));
        bounds_apply_rule(store, &state, &now->state.rule);
    }
    return state;
}

static PatternDocument *create_parcel(const Session *session, CaptureKind kind, Error *error) {
    const Host host = system_host();
    const size_t budget = node_store_budget(session->editor.store);
    return pattern_document_create(kind == CAPTURE_WITH_PAST ? budget / STORED_SHARE : budget, &host, error);
}

void session_drop_capture(Session *session) {
    Packing *packing = &session->packing;
    for (size_t i = 0; i < packing->count; i++) {
        node_release(session->editor.store, packing->states[i].tree.root);
    }
    node_map_free(&packing->copied);
    pattern_document_free(packing->parcel);
    *packing = (Packing){0};
}

bool session_begin_capture(Session *session, CaptureKind kind, Error *error) {
    const Source *source = session_source(session);
    const UniverseState state = state_to_capture(session, kind);
    const bool has_notes = kind != CAPTURE_SELECTION || !session_now(session)->has_selection;
    PatternDocument *parcel = create_parcel(session, kind, error);
    session->packing = (Packing){.kind = kind, .parcel = parcel};
    if (!parcel || !add_state(session, &state, error) ||
        (kind == CAPTURE_WITH_PAST && !add_past(session, error)) ||
        (has_notes && !pattern_notes_copy(&source->notes, &parcel->pattern.notes, error))) {
        session_drop_capture(session);
        return false;
    }
    parcel->is_own_work = source->is_own_work;
    return true;
}

/* A pattern that has grown too large is stored as it was last edited: running it again loses only time. */
static bool fall_back(Session *session) {
    Packing *packing = &session->packing;
    Error ignored;
    PatternDocument *fresh = packing->kind == CAPTURE_WITH_PAST && packing->first == 0
                                 ? create_parcel(session, packing->kind, &ignored)
                                 : NULL;
    if (!fresh) {
        return false;
    }
    NodeStore *full = packing->parcel->store;
    packing->parcel->store = fresh->store;
    fresh->store = full;
    pattern_document_free(fresh);
    node_map_free(&packing->copied);
    packing->first = packing->next = 1;
    return true;
}

bool session_continue_capture(Session *session) {
    Packing *packing = &session->packing;
    const bool whole =
        tree_copy_part(session->editor.store, packing->states[packing->next].tree, packing->parcel->store,
                       &packing->copied, packing->copied.count + SLICE_BRANCHES);
    if (node_store_failed(packing->parcel->store)) {
        return fall_back(session);
    }
    packing->next += whole;
    return !whole ||
           (packing->next < packing->count && packing->first == 0 && packing->copied.count < STORED_BRANCHES);
}

static UniverseState packed_state(Session *session, size_t index) {
    Packing *packing = &session->packing;
    UniverseState state = packing->states[index];
    state.tree = tree_copy(session->editor.store, state.tree, packing->parcel->store, &packing->copied);
    return state;
}

PatternDocument *session_end_capture(Session *session, Error *error) {
    Packing *packing = &session->packing;
    PatternDocument *parcel = packing->parcel;
    parcel->pattern.state = packed_state(session, packing->first);
    for (size_t index = packing->next; index > packing->first + 1;) {
        parcel->origins[parcel->origin_count++] = packed_state(session, --index);
    }
    const bool done = node_store_check(parcel->store, error);
    if (done) {
        packing->parcel = NULL;
    } else if (packing->kind == CAPTURE_WITH_PAST) {
        FAIL_AS(error, ERROR_MEMORY, "the pattern is too large; save it as a file");
    }
    session_drop_capture(session);
    return done ? parcel : NULL;
}
