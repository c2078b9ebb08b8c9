/* A snapshot of a loaded document, to a file or to the clipboard. Every Saver must be static. */
#pragma once

#include "app/documents/document.h"

/* To the file that it was last saved to, unless there is none or the caller wants to `ask` for one. */
void document_save(Document *document, bool ask);
/* Asks for a name and a format, then saves. It first goes back to the document, if the user has moved on
 * while a job ran. */
void document_export(Document *document, MessageId title, const Saver *saver);
/* If that is the document's own file, and something else has changed it, the user is asked first. */
void document_save_to(Document *document, const Saver *saver, const char *path, Format format);

/* Copies what `take` makes of the document's state. Text past `clipboard_limit` offers Save instead. */
void document_copy(Document *document, SnapshotTaker *take);
/* The same with a snapshot already made, which it takes over. */
void document_copy_snapshot(Document *document, Snapshot snapshot);
/* For a mode that learns early that its text is past the limit. */
void document_offer_to_save(Document *document, const Saver *saver);
