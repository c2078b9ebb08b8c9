/* The jobs that read and write one document's stored file. They run one at a time, in the order they came. */
#pragma once

#include "app/documents/mode.h"
#include "io/document_store.h"

/* What all the documents of one mode have in common. */
typedef struct ModeContext {
    App *app;
    const Mode *mode;
    void *shared;
    DocumentStore *store;
    uint64_t earlier_changes; /* counts the times that this window has added to the earlier work */
    void (*show)(void *workspace, Document *document);
    void (*open)(void *workspace, const Mode *mode, void *work);
    void *workspace;
} ModeContext;

typedef struct Storage {
    ModeContext *context;
    const void *owner;     /* of the jobs */
    StoredDocument stored; /* the jobs' own, while there are any */
    bool has_file;         /* or will have, once the jobs are done */
    JobId loading;
    Autosave autosave;
} Storage;

/* `work` is NULL if the file is gone or had to be set aside. It is not called after any other failure, which
 * is reported. */
typedef void StorageLoaded(void *data, void *work, const DocumentHeader *header);
/* It brings the file back from the earlier work, if it is there. */
void storage_load(Storage *storage, StorageLoaded *loaded, void *data);

/* After `autosave_begin`. With no `state` the file only moves. */
void storage_write(Storage *storage, DocumentPlace place, const DocumentHeader *header, void *state);
/* Writes to the earlier work, and leaves the file there: the next write makes another. */
void storage_leave_behind(Storage *storage, const DocumentHeader *header, void *state);
