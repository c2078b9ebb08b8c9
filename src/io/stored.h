/* Files that Gridplay keeps for itself. One that cannot be understood is set aside, never overwritten. */
#pragma once

#include "platform/folder.h"

typedef struct StoredFile {
    UserFolder folder;
    const char *name;
} StoredFile;

/* Given the file's text, which is empty if there is none, it appends the new text, or nothing to leave the
 * file alone. If it fails with ERROR_INPUT, the file is set aside and it is called once more, with no text.
 */
typedef bool StoredEdit(void *data, Span old, Buffer *text, Error *error);

/* Under a lock, so that two windows lose neither's changes. `notice` is set if a file was set aside. */
bool stored_edit(StoredFile file, StoredEdit *edit, void *data, Message *notice, Error *error);

/* Makes its folder too. It refuses a text too large to be read back. */
bool stored_write(const char *path, Span text, Error *error);
/* Renames a file that cannot be understood, and sets `notice`. */
bool stored_set_aside(const char *path, Message *notice, Error *error);
