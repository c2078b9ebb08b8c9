/* Obeying orders. */
#include "app/life/session.h"

#include "platform/system.h"

#include <math.h>
#include <stdlib.h>

/* Takes the notes over, and forgets those that no step needs any longer. */
static bool add_source(Session *session, PatternNotes *notes, bool is_own_work, Error *error) {
    size_t kept = 0;
    for (size_t i = 0; i < session->source_count; i++) {
        if (history_uses_source(session->editor.history, session->sources[i].number)) {
            session->sources[kept++] = session->sources[i];
        } else {
            pattern_notes_free(&session->sources[i].notes);
        }
    }
    session->source_count = kept;
    if (!ARRAY_RESERVE(session->sources, session->source_capacity, kept + 1)) {
        return error_out_of_memory(error);
    }
    session->sources[session->source_count++] =
        (Source){session->last_source, session->last_source, *notes, is_own_work};
    session->last_source++;
    *notes = (PatternNotes){0};
    return true;
}

bool session_create(Session *session, size_t budget, Error *error) {
    const Host host = system_host();
    session->naming.due = INFINITY;
    return editor_create(&session->editor, budget, &host, error) &&
           add_source(session, &(PatternNotes){.format = FORMAT_RLE}, false, error);
}

void session_free(Session *session) {
    for (size_t i = 0; i < session->source_count; i++) {
        pattern_notes_free(&session->sources[i].notes);
    }
    free(session->sources);
    session_drop_capture(session);
    pattern_document_free(session->ghost_parcel);
    editor_free(&session->editor);
}

Source *session_source(const Session *session) {
    Source *source = session->sources;
    while (source->number != session_now(session)->source) {
        source++;
    }
    return source;
}

static bool bring_in(Session *session, const PatternDocument *parcel, const UniverseState *state,
                     HistoryChange kind, NodeMap *copied, Error *error) {
    EditState edit_state = {.state = *state, .source = session->last_source - 1};
    edit_state.state.tree = tree_copy(parcel->store, state->tree, session->editor.store, copied);
    return node_store_check(session->editor.store, error) &&
           history_change(session->editor.history, kind, &edit_state, error);
}

static bool drop_ghost(Session *session, Error *error) {
    return editor_apply(&session->editor, &(PatternEdit){.kind = EDIT_DROP_GHOST}, &session->news.warning,
                        error);
}

/* Makes room first: a large pattern should not be refused for the sake of caches. */
static void make_room(Session *session) {
    history_trim(session->editor.history);
    node_store_collect(session->editor.store);
}

static bool open_parcel(Session *session, PatternDocument *parcel, Error *error) {
    NodeMap copied = {0};
    make_room(session);
    bool done =
        drop_ghost(session, error) && add_source(session, &parcel->pattern.notes, parcel->is_own_work, error);
    for (size_t i = 0; done && i < parcel->origin_count; i++) {
        done = bring_in(session, parcel, &parcel->origins[i], i == 0 ? CHANGE_FRESH : CHANGE_CONTINUED,
                        &copied, error);
    }
    done = done && bring_in(session, parcel, &parcel->pattern.state,
                            parcel->origin_count > 0 ? CHANGE_ADVANCED : CHANGE_FRESH, &copied, error);
    node_map_free(&copied);
    history_end_step(session->editor.history);
    return done;
}

static bool restore(Session *session, PatternDocument *parcel, Error *error) {
    const bool keeps_steps = session_source(session)->is_own_work;
    if (!open_parcel(session, parcel, error)) {
        return false;
    }
    if (!keeps_steps) {
        history_forget_steps(session->editor.history);
    }
    return true;
}

static bool stamp(Session *session, const PatternDocument *parcel, Error *error) {
    if (parcel->pattern.state.tree.root == NODE_EMPTY) {
        return FAIL(error, "that pattern has no live cells");
    }
    NodeMap copied = {0};
    history_trim(session->editor.history);
    const Tree tree = tree_copy(parcel->store, parcel->pattern.state.tree, session->editor.store, &copied);
    node_map_free(&copied);
    return editor_set_ghost(&session->editor, tree, error);
}

/* A cleared or random board is no longer the pattern that the notes speak of, though a matrix stays a matrix.
 */
static bool add_blank_source(Session *session, PatternEdit *edit, Error *error) {
    const Source old = *session_source(session);
    PatternNotes notes = old.notes.format == FORMAT_MATRIX ? old.notes : (PatternNotes){.format = FORMAT_RLE};
    notes.name = notes.author = notes.comments = (Buffer){0};
    if (!add_source(session, &notes, true, error)) {
        return false;
    }
    Source *blank = &session->sources[session->source_count - 1];
    blank->opening = old.opening;
    edit->source = blank->number;
    return true;
}

static bool edit(Session *session, const Order *order, Error *error) {
    PatternEdit edit = order->edit;
    const bool starts_anew =
        (edit.kind == EDIT_CLEAR || edit.kind == EDIT_RANDOM) && !session_now(session)->has_selection;
    const bool undoes = edit.kind == EDIT_UNDO || edit.kind == EDIT_REDO;
    const bool only_looks = edit.kind == EDIT_SELECT || edit.kind == EDIT_SELECT_ALL ||
                            edit.kind == EDIT_DESELECT || edit.kind == EDIT_DROP_GHOST;
    session_source(session)->is_own_work |= !starts_anew && !undoes && !only_looks;
    if (starts_anew || undoes) {
        session_halt(session, order->ticket);
    }
    const int64_t generation = session_now(session)->state.generation;
    const bool done = (!starts_anew || add_blank_source(session, &edit, error)) &&
                      editor_apply(&session->editor, &edit, &session->news.warning, error);
    session->arrivals += undoes && session_now(session)->state.generation != generation;
    return done;
}

/* The ghost's parcel is kept, so that it can be opened instead. */
static bool receive(Session *session, OrderKind kind, PatternDocument *parcel, Error *error) {
    const bool stamps = kind == ORDER_STAMP || (kind == ORDER_PASTE && session_source(session)->is_own_work);
    session->news.warning = parcel->warning;
    bool done = false;
    if (stamps) {
        done = stamp(session, parcel, error);
    } else {
        done = kind == ORDER_RESTORE ? restore(session, parcel, error) : open_parcel(session, parcel, error);
    }
    if (done && stamps) {
        PatternDocument *replaced = session->ghost_parcel;
        session->ghost_parcel = parcel;
        parcel = replaced;
    }
    pattern_document_free(parcel);
    return done;
}

static bool carry_out(Session *session, const Order *order, Error *error) {
    if (order->kind == ORDER_STEP || order->kind == ORDER_GO_TO || order->kind == ORDER_RESET) {
        return session_set_out(session, order, error);
    }
    session->edition++;
    if (order->kind == ORDER_EDIT) {
        return edit(session, order, error);
    }
    session_halt(session, order->ticket);
    if (order->kind == ORDER_OPEN_GHOST) {
        return !session->ghost_parcel || open_parcel(session, session->ghost_parcel, error);
    }
    return receive(session, order->kind, order->parcel, error);
}

void session_obey(Session *session, const Order *order) {
    Error error;
    if (!carry_out(session, order, &error)) {
        session->news.failure = error;
    }
    if (session->editor.ghost.tree.root == NODE_EMPTY) {
        pattern_document_free(session->ghost_parcel);
        session->ghost_parcel = NULL;
    }
    session_review_name(session);
}
