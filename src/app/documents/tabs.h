/* One mode's documents: those that have a tab, and the last few that were closed. Nothing here shows a
 * document: the workspace shows whichever is `current`. */
#pragma once

#include "app/documents/document.h"

typedef struct DocumentArray {
    Document **items;
    size_t count;
    size_t capacity;
} DocumentArray;

/* The latest opening, which undo can take back. It is zeroed when the opened document is closed, or either is
 * freed. */
typedef struct LastOpening {
    Document *opened;
    Document *before;    /* that was current */
    bool took_its_place; /* so `before` has no tab while `opened` has one */
    uint64_t edit_count; /* of whichever of the two the last step left current */
} LastOpening;

/* Zeroed until it is started; from then on it has a current document. */
typedef struct Tabs {
    ModeContext context;
    DocumentArray open;     /* in their order */
    DocumentArray closed;   /* the latest last */
    DocumentArray replaced; /* untouched ones whose tabs were taken over */
    Document *current;
    LastOpening opening;
} Tabs;

/* After `context` has been given its app, mode and workspace: lists the stored tabs, and loads none. */
bool tabs_start(Tabs *tabs, Error *error);
/* Once there are no jobs. */
void tabs_free(Tabs *tabs);

size_t tabs_index_of(const Tabs *tabs, const Document *document);
void tabs_select(Tabs *tabs, Document *document);
void tabs_add_blank(Tabs *tabs);
/* The last tab gives way to a blank one. */
void tabs_close(Tabs *tabs, Document *document);

/* These three make a tab current, in place of the current one if that is untouched. */

/* Takes the work over. A tab that holds the same file unchanged gives way instead. False on failure, which is
 * reported. */
bool tabs_open(Tabs *tabs, DocumentHeader header, Origin origin, void *work);
void tabs_reopen_closed(Tabs *tabs);
void tabs_reopen_earlier(Tabs *tabs, const ListedDocument *listed);

/* The current document's own undo and redo, and at their ends the last opening's. */
bool tabs_can_undo(const Tabs *tabs, Direction direction);
void tabs_undo(Tabs *tabs, Direction direction);

void tabs_autosave(const Tabs *tabs, bool quitting);
/* Frees and unloads the documents that have been longest out of sight, past the bounds for those. */
void tabs_save_memory(Tabs *tabs);
