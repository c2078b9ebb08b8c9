#include "core/mines/session/history.h"

enum { MOST_DOCUMENTS = 50 };

typedef struct HistoryEntry {
    MineDocument document;
    size_t first_step; /* the steps taken in it when it came, and when it was replaced */
    size_t last_step;
} HistoryEntry;

static void release_entry(void *entry) {
    mine_document_free(&((HistoryEntry *)entry)->document);
}

bool mine_history_create(UndoStack *history, Error *error) {
    return undo_stack_create(history, sizeof(HistoryEntry), MOST_DOCUMENTS, release_entry, error);
}

void mine_history_push(UndoStack *history, MineDocument *document) {
    if (history->count > 0) {
        HistoryEntry *replaced = undo_stack_present(history);
        replaced->last_step = mine_document_steps_taken(&replaced->document);
        if (mine_document_is_blank(&replaced->document) && mine_document_is_blank(document)) {
            undo_stack_truncate(history, history->present);
        }
    }
    undo_stack_push(history, &(HistoryEntry){*document, .first_step = mine_document_steps_taken(document)});
    *document = (MineDocument){0};
}

MineDocument *mine_history_present(const UndoStack *history) {
    return &((HistoryEntry *)undo_stack_present(history))->document;
}

void mine_history_note_step(UndoStack *history) {
    HistoryEntry *entry = undo_stack_present(history);
    const size_t taken = mine_document_steps_taken(&entry->document);
    entry->first_step = MIN(entry->first_step, taken - (taken > 0));
    undo_stack_truncate(history, history->present + 1);
}

size_t mine_history_memory(const UndoStack *history) {
    size_t bytes = 0;
    const MineBoardSet *counted = NULL; /* documents that share a set stand next to each other */
    for (size_t i = 0; i < history->count; i++) {
        const MineDocument *document = &((const HistoryEntry *)undo_stack_at(history, i))->document;
        bytes += mine_size_cells(document->game.size) * (sizeof(Cell) + 2) +
                 mine_size_cells(document->position.size);
        bytes += document->layout.stride * (size_t)document->layout.height * sizeof(uint64_t);
        bytes += mine_document_step_count(document) * sizeof(MineMove) +
                 document->game.path.count * sizeof(PointerPlace);
        bytes += document->set && document->set != counted ? document->set->text.size : 0;
        counted = document->set;
    }
    return bytes;
}

bool mine_history_leaves_document(const UndoStack *history, Direction direction) {
    const HistoryEntry *entry = undo_stack_present(history);
    const size_t taken = mine_document_steps_taken(&entry->document);
    return undo_stack_can_move(history, direction) &&
           (direction == DIRECTION_UNDO ? taken <= entry->first_step : taken >= entry->last_step);
}

bool mine_history_can_move(const UndoStack *history, Direction direction) {
    const MineDocument *document = mine_history_present(history);
    const size_t end = direction == DIRECTION_UNDO ? 0 : mine_document_step_count(document);
    return mine_document_steps_taken(document) != end || mine_history_leaves_document(history, direction);
}

void mine_history_move(UndoStack *history, Direction direction) {
    MineDocument *document = mine_history_present(history);
    const size_t taken = mine_document_steps_taken(document);
    if (mine_history_leaves_document(history, direction)) {
        undo_stack_move(history, direction);
    } else {
        mine_document_seek(document, direction == DIRECTION_UNDO ? taken - 1 : taken + 1);
    }
}
