/* A document: a mode's state, with its jobs, its file, and its stored copy. Only document.c changes one. */
#pragma once

#include "app/documents/storage.h"

struct Document {
    App *app;
    const Mode *mode;
    void *shared; /* what the mode's documents share */
    void *state;  /* NULL until it is loaded */
    DocumentHeader header;
    Origin origin; /* from which it is made while it has no stored file */
    Storage storage;
    bool is_open; /* it has a tab; otherwise it is stored with the earlier work */
    bool is_shown;
    double switched_at; /* when it was last shown, hidden or closed */
    uint64_t edit_count;
    uint64_t work_count; /* of the times that it has become other work */
};

/* For modes. */

/* The job belongs to the document, whose state lasts until it has finished. Closing cancels it. */
void document_start_job(Document *document, Job job);

/* Call one of these after every change; the mode's `store` then follows within two seconds, unless that is
 * slow. The first is for the user's own work, and the second for what is no loss: a clock, a selection. */
void document_edited(Document *document);
void document_changed(Document *document);
/* Call it just before other work takes the place of what is there, which then joins the earlier work if it is
 * worth keeping. The document is untouched again, and has no file. */
void document_replace(Document *document);
/* The same before an edit that wipes work out, though it stays the same document, with its file. */
void document_keep_copy(Document *document);
/* For an undo or a redo that has reached other work: the next Save asks for a name. */
void document_forget_file(Document *document);
/* Opens the work in a tab of its own, as a dropped text would be, and takes it over. */
void document_open_another(Document *document, void *work);

/* For the shell. */

/* Open, out of sight and not loaded. Its stored file may be nowhere. NULL if there is no memory. */
Document *document_create(ModeContext *context, const DocumentHeader *header, Origin origin,
                          StoredDocument stored);
/* Once it has no jobs. */
void document_free(Document *document);
const char *document_title(const Mode *mode, const DocumentHeader *header, Ui *ui);

/* Gives it its state. It takes the work over, and reports its own failure. */
bool document_fill(Document *document, Origin origin, void *work);
/* Starts to load it, unless it is loaded or loading. */
void document_load(Document *document);
/* It is out of sight, has no jobs, and is stored as it is now: nothing but its undo would be lost with its
 * state. */
bool document_can_unload(const Document *document);
void document_unload(Document *document);

/* Showing loads it. */
void document_set_shown(Document *document, bool shown);
void document_set_open(Document *document, bool open);
/* After a save. It counts as unchanged from then on if the file `holds_all` of it. */
void document_set_file(Document *document, const DocumentFile *file, bool holds_all);

/* After each frame: starts to store it if it has changed, and that is due. */
void document_autosave(Document *document, bool quitting);
