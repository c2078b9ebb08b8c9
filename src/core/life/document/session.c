#include "core/life/document/session.h"

/* Its origins one by one, and then its present. A document with no store has its trees in the editor's. */
static bool enter_document(LifeSession *session, PatternDocument *document, Error *error) {
    const Editor *editor = &session->editor;
    NodeMap copied = {0};
    EditState next = {.source = pattern_source_create(&document->pattern.notes, ++session->openings,
                                                      document->is_own_work, error)};
    bool done = next.source != NULL;
    for (size_t i = 0; done && i <= document->origin_count; i++) {
        const bool is_origin = i < document->origin_count;
        const HistoryChange change = i == 0 ? CHANGE_FRESH : is_origin ? CHANGE_CONTINUED : CHANGE_ADVANCED;
        next.state = is_origin ? document->origins[i] : document->pattern.state;
        if (document->store) {
            next.state.tree = tree_copy(document->store, next.state.tree, editor->store, &copied);
        } else {
            node_release(editor->store, next.state.tree.root); /* its reader's hold */
        }
        done =
            node_store_check(editor->store, error) && history_change(editor->history, change, &next, error);
    }
    history_end_step(editor->history);
    session->pattern_revision++;
    node_map_free(&copied);
    ref_release(next.source);
    return done;
}

bool life_session_create(LifeSession *session, PatternDocument *document, Error *error) {
    NodeStore *store = document->store;
    *session = (LifeSession){0};
    document->store = NULL;
    const bool done =
        editor_create(&session->editor, store, error) && enter_document(session, document, error);
    if (done) {
        history_forget_steps(session->editor.history);
    }
    pattern_document_free(document);
    return done;
}

void life_session_free(LifeSession *session) {
    pattern_document_free(session->pasted);
    editor_free(&session->editor);
}

bool life_session_edit(LifeSession *session, const PatternEdit *edit, Message *warning, Error *error) {
    const bool is_of_ghost = session->pasted && (edit->kind == EDIT_TURN || edit->kind == EDIT_STEP_PART);
    session->pattern_revision += !edit_only_selects(edit) && !is_of_ghost;
    const bool done = editor_apply(&session->editor, edit, warning, error);
    if (session->editor.ghost.tree.root == NODE_EMPTY) {
        pattern_document_free(session->pasted);
        session->pasted = NULL;
    }
    session->revision++;
    return done;
}

/* It collects first, so that a large pattern is not refused for the sake of caches. */
bool life_session_open(LifeSession *session, PatternDocument *document, Error *error) {
    bool done = life_session_edit(session, &(PatternEdit){.kind = EDIT_DROP_GHOST}, &(Message){0}, error);
    node_store_collect(session->editor.store);
    done = done && enter_document(session, document, error);
    pattern_document_free(document);
    return done;
}

bool life_session_set_notes(LifeSession *session, PatternNotes notes, Error *error) {
    session->revision++;
    return editor_set_notes(&session->editor, &notes, error);
}

bool life_session_paste(LifeSession *session, PatternDocument *document, Error *error) {
    Editor *editor = &session->editor;
    const Tree cells = document->pattern.state.tree;
    NodeMap copied = {0};
    history_trim(editor->history);
    const bool done =
        cells.root == NODE_EMPTY
            ? FAIL(error, "that pattern has no live cells")
            : editor_set_ghost(editor, tree_copy(document->store, cells, editor->store, &copied),
                               &document->pattern.state.rule, error);
    node_map_free(&copied);
    pattern_document_free(done ? session->pasted : document);
    session->pasted = done ? document : session->pasted;
    session->revision++;
    return done;
}

bool life_session_open_ghost(LifeSession *session, Error *error) {
    PatternDocument *document = session->pasted;
    session->pasted = NULL;
    return !document || life_session_open(session, document, error);
}

bool life_session_seek(LifeSession *session, int64_t generation, Error *error) {
    const TimelineSegment *before = history_segment(session->editor.history);
    const bool done = history_seek_snapshot(session->editor.history, generation, error);
    const bool leaves_edit = history_segment(session->editor.history) != before;
    session->revision += leaves_edit;
    session->pattern_revision += leaves_edit;
    return done;
}
