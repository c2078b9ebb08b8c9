#include "core/life/document/copier.h"

/* The past is stored only while it and the present have no more branches than this between them. */
enum { STORED_BRANCHES = 1 << 14 };

/* Storing happens unasked, so it may take only this fraction of the budget on top of it. */
enum { STORED_SHARE = 32 };

enum { SLICE_BRANCHES = 1 << 11 };

static bool add_state(PatternCopier *copier, const UniverseState *state, Error *error) {
    if (!node_store_check(copier->from, error) || !node_hold(copier->from, state->tree.root, error)) {
        return false;
    }
    copier->states[copier->count++] = *state;
    return true;
}

static bool add_states(PatternCopier *copier, const Editor *editor, Error *error) {
    const History *history = editor->history;
    const EditState *now = history_now(history);
    const TimelineSegment *segment = history_segment(history);
    UniverseState state = now->state;
    if (copier->scope == COPY_SELECTION && now->has_selection) {
        state.tree = tree_crop(copier->from, state.tree, now->selection);
    } else if (copier->scope == COPY_START) {
        state = *history_start(history);
        bounds_apply_rule(copier->from, &state, &now->state.rule);
    } else if (copier->scope == COPY_LAST_EDIT) {
        state = *segment_origin(segment);
    } else if (copier->scope == COPY_WITH_GHOST &&
               !editor_try_ghost(editor, editor->ghost_place, &state, &(Message){0}, error)) {
        return false;
    }
    const size_t most = copier->scope == COPY_WITH_PAST ? COUNT_OF(copier->states) : 1;
    bool done = add_state(copier, &state, error);
    for (; done && segment && copier->count < most; segment = segment_before(segment)) {
        done = add_state(copier, segment_origin(segment), error);
    }
    return done;
}

void copier_cancel(PatternCopier *copier) {
    for (size_t i = 0; i < copier->count; i++) {
        node_release(copier->from, copier->states[i].tree.root);
    }
    node_map_free(&copier->copied);
    pattern_document_free(copier->document);
    *copier = (PatternCopier){0};
}

bool copier_begin(PatternCopier *copier, const Editor *editor, CopyScope scope, size_t budget,
                  const Host *host, Error *error) {
    const EditState *now = history_now(editor->history);
    const bool has_notes = scope != COPY_SELECTION || !now->has_selection;
    PatternDocument *document =
        pattern_document_create(budget / (scope == COPY_WITH_PAST ? STORED_SHARE : 1), host, error);
    *copier = (PatternCopier){scope, *host, editor->store, .document = document};
    if (!document || !add_states(copier, editor, error) ||
        (has_notes && !pattern_notes_copy(&now->source->notes, &document->pattern.notes, error))) {
        copier_cancel(copier);
        return false;
    }
    document->is_own_work = now->source->is_own_work;
    return true;
}

/* A pattern that has grown too large is stored as it was last edited: running it again loses only time. */
static bool fall_back_to_last_edit(PatternCopier *copier) {
    NodeStore *full = copier->document->store;
    Error ignored;
    NodeStore *fresh = copier->scope == COPY_WITH_PAST && copier->first == 0
                           ? node_store_create(node_store_budget(full), &copier->host, &ignored)
                           : NULL;
    if (fresh) {
        node_store_free(full);
        node_map_free(&copier->copied);
        copier->document->store = fresh;
        copier->first = copier->next = 1;
    }
    return fresh != NULL;
}

bool copier_continue(PatternCopier *copier) {
    const bool whole =
        tree_copy_part(copier->from, copier->states[copier->next].tree, copier->document->store,
                       &copier->copied, copier->copied.count + SLICE_BRANCHES);
    if (node_store_failed(copier->document->store)) {
        return fall_back_to_last_edit(copier);
    }
    copier->next += whole;
    return !whole ||
           (copier->next < copier->count && copier->first == 0 && copier->copied.count < STORED_BRANCHES);
}

static UniverseState copied_state(PatternCopier *copier, size_t index) {
    UniverseState state = copier->states[index];
    state.tree = tree_copy(copier->from, state.tree, copier->document->store, &copier->copied);
    return state;
}

PatternDocument *copier_end(PatternCopier *copier, Error *error) {
    PatternDocument *document = copier->document;
    document->pattern.state = copied_state(copier, copier->first);
    for (size_t index = copier->next; index > copier->first + 1;) {
        document->origins[document->origin_count++] = copied_state(copier, --index);
    }
    const bool done = node_store_check(document->store, error);
    if (done) {
        copier->document = NULL;
    } else if (copier->scope == COPY_WITH_PAST) {
        FAIL_AS(error, ERROR_MEMORY, "the pattern is too large; save it as a file");
    }
    copier_cancel(copier);
    return done ? document : NULL;
}
