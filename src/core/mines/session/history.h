/* Undo and redo: through the steps of the present document, and from there to the one that it replaced. */
#pragma once

#include "core/base/undo_stack.h"
#include "core/mines/session/document.h"

bool mine_history_create(UndoStack *history, Error *error);

/* Takes the document over. One blank game simply replaces another. */
void mine_history_push(UndoStack *history, MineDocument *document);
MineDocument *mine_history_present(const UndoStack *history);
/* Call it after a new move or edit: the documents that came later can no longer be reached. */
void mine_history_note_step(UndoStack *history);
/* Roughly, in bytes. */
size_t mine_history_memory(const UndoStack *history);

/* Whether undo or redo would bring another document, and not take a step in the present one. */
bool mine_history_leaves_document(const UndoStack *history, Direction direction);
bool mine_history_can_move(const UndoStack *history, Direction direction);
void mine_history_move(UndoStack *history, Direction direction);
