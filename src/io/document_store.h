/* One mode's stored documents, a file each: `MODE/tabs/ID.txt` and `MODE/earlier/ID.txt` in the state folder.
 *
 * Three rules keep them safe from kills and from other windows. A document changes place by one rename, and
 * changes content by another. A window claims the ids of its tabs, so no other shows them. And a file that
 * has changed since this window read or wrote it is left alone: what was to replace it gets a new id.
 *
 * Any thread may call these, but only one at a time for each StoredDocument. */
#pragma once

#include "core/base/host.h"
#include "core/formats/document_header.h"

typedef enum DocumentPlace {
    PLACE_NOWHERE,
    PLACE_TABS,
    PLACE_EARLIER,
    PLACE_SINGLE, /* `MODE.txt`, from when a mode had one document. It counts as a tab until it is moved. */
} DocumentPlace;

/* Zeroed, it has no file yet. */
typedef struct StoredDocument {
    DocumentPlace place;
    int64_t id;    /* the `system_time` at which it came to its place */
    int64_t stamp; /* of its file, as last read or written */
} StoredDocument;

typedef struct ListedDocument {
    StoredDocument stored;
    int64_t size;
    bool has_header; /* else `header` is the default */
    DocumentHeader header;
} ListedDocument;

/* The newest first. The caller frees `items`. */
typedef struct DocumentList {
    ListedDocument *items;
    size_t count;
    size_t capacity;
} DocumentList;

typedef struct DocumentStore DocumentStore;

DocumentStore *document_store_open(const char *mode, Error *error);
/* Gives up the claims. */
void document_store_close(DocumentStore *store);

/* Both fill a zeroed list, and read only headers. The first lists the tabs that no other window has. */
bool document_store_claim_tabs(DocumentStore *store, DocumentList *list, Error *error);
bool document_store_list_earlier(DocumentStore *store, DocumentList *list, Error *error);

/* Appends the path of a document's file. */
void document_store_path(const DocumentStore *store, const StoredDocument *stored, Buffer *path);

/* Makes work of a mode's own text; NULL on failure. */
typedef void *WorkReader(Span text, const Host *host, Error *error);
void *document_store_read(const DocumentStore *store, StoredDocument *stored, WorkReader *reader,
                          const Host *host, DocumentHeader *header, Error *error);
/* For one that failed to be read with ERROR_INPUT. It then has no file, and `notice` is set. */
bool document_store_set_aside(const DocumentStore *store, StoredDocument *stored, Message *notice,
                              Error *error);

/* Does nothing if it has no file, or is there already. A file that is no longer ours is let go of instead. */
bool document_store_move(DocumentStore *store, StoredDocument *stored, DocumentPlace place, Error *error);
/* Moves it to `place`, and replaces its text, which starts with a header. */
bool document_store_write(DocumentStore *store, StoredDocument *stored, DocumentPlace place, Span text,
                          Error *error);

/* Sets the absolute path and the present stamp of a user's file. False unless it is a regular one. */
bool document_file_find(const char *path, DocumentFile *file);
