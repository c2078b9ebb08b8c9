#include "io/document_store.h"

#include "core/formats/entry.h"
#include "io/content.h"
#include "io/stored.h"
#include "platform/file.h"
#include "platform/lock.h"
#include "platform/system.h"

#include <inttypes.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#define EXTENSION ".txt"

struct DocumentStore {
    Buffer folder;
    Lock claims;
    _Atomic int64_t last_id;
};

static const char *const FOLDERS[] = {[PLACE_TABS] = "tabs", [PLACE_EARLIER] = "earlier"};

DocumentStore *document_store_open(const char *mode, Error *error) {
    Buffer path = {0};
    folder_of_user(USER_FOLDER_STATE, &path);
    buffer_printf(&path, "/%s/claims", mode);
    DocumentStore *store = path.failed ? NULL : calloc(1, sizeof *store);
    if (!store) {
        buffer_free(&path);
        error_out_of_memory(error);
        return NULL;
    }
    Error ignored; /* reading needs no folder, and writing will say what is wrong */
    folder_make_for(path.data, &ignored);
    store->claims = lock_open_claims(path.data);
    buffer_truncate(&path, path_folder(path.data).size - 1);
    store->folder = path;
    return store;
}

void document_store_close(DocumentStore *store) {
    if (store) {
        lock_close(store->claims);
        buffer_free(&store->folder);
        free(store);
    }
}

void document_store_path(const DocumentStore *store, const StoredDocument *stored, Buffer *path) {
    buffer_add(path, buffer_span(&store->folder));
    if (stored->place != PLACE_SINGLE) {
        buffer_printf(path, "/%s/%" PRId64, FOLDERS[stored->place], stored->id);
    }
    buffer_add_text(path, EXTENSION);
}

/* Replaces what `path` held. */
static bool find_path(const DocumentStore *store, const StoredDocument *stored, Buffer *path, Error *error) {
    buffer_truncate(path, 0);
    document_store_path(store, stored, path);
    return buffer_check(path, error);
}

/* What is wrong with a header that cannot be read comes out when the whole document is. */
static bool read_header(const char *path, ListedDocument *listed, Error *error) {
    Buffer start = {0};
    Content content = {0};
    bool loaded = file_read_start(path, DOCUMENT_HEADER_LIMIT, &start, error);
    while (start.size > 0 && (uint8_t)start.data[start.size - 1] > 0x7F) {
        buffer_truncate(&start, start.size - 1); /* so as not to end inside a character */
    }
    loaded = loaded && content_from_bytes_whole(buffer_span(&start), NULL, &content, error);
    Span text = buffer_span(&content.data);
    listed->header = DOCUMENT_HEADER_DEFAULT;
    listed->has_header = loaded && document_header_read(&text, &listed->header, error);
    buffer_free(&start);
    content_free(&content);
    return loaded || error->kind != ERROR_MEMORY;
}

/* A tab is claimed before it is looked at, so that its last window has finished with it. */
static bool add_document(DocumentStore *store, StoredDocument stored, DocumentList *list, Error *error) {
    if (stored.place != PLACE_EARLIER && !lock_claim(store->claims, stored.id)) {
        return true;
    }
    Buffer path = {0};
    bool done = find_path(store, &stored, &path, error) &&
                (ARRAY_RESERVE(list->items, list->capacity, list->count + 1) || error_out_of_memory(error));
    const FileStatus status = file_status(buffer_text(&path));
    if (done && status.is_regular) {
        ListedDocument *listed = &list->items[list->count++];
        listed->stored = (StoredDocument){stored.place, stored.id, status.stamp};
        listed->size = status.size;
        done = read_header(path.data, listed, error);
    }
    buffer_free(&path);
    return done;
}

static int compare_newest_first(const void *first, const void *second) {
    const int64_t left = ((const ListedDocument *)first)->stored.id;
    const int64_t right = ((const ListedDocument *)second)->stored.id;
    return (left < right) - (left > right);
}

static bool add_folder(DocumentStore *store, DocumentPlace place, DocumentList *list, Error *error) {
    Buffer path = {0};
    Listing listing = {0};
    buffer_printf(&path, "%s/%s", store->folder.data, FOLDERS[place]);
    bool done =
        buffer_check(&path, error) && (!folder_exists(path.data) || folder_list(path.data, &listing, error));
    for (size_t i = 0; done && i < listing.count; i++) {
        Span name = span_of(listing.entries[i].name);
        int64_t id = 0;
        if (ascii_is_digit(name.data[0]) && name.data[0] != '0' && span_drop_suffix(&name, EXTENSION) &&
            span_to_integer(name, 1, ENTRY_MAX_NUMBER, &id)) {
            done = add_document(store, (StoredDocument){.place = place, .id = id}, list, error);
        }
    }
    if (list->count > 0) {
        qsort(list->items, list->count, sizeof *list->items, compare_newest_first);
    }
    listing_free(&listing);
    buffer_free(&path);
    return done;
}

/* The single document's id is the time at which it was written, on which all windows agree. */
bool document_store_claim_tabs(DocumentStore *store, DocumentList *list, Error *error) {
    StoredDocument single = {.place = PLACE_SINGLE};
    Buffer path = {0};
    const bool found = find_path(store, &single, &path, error);
    const FileStatus status = file_status(buffer_text(&path));
    single.id = status.modified;
    buffer_free(&path);
    return found && (!status.is_regular || add_document(store, single, list, error)) &&
           add_folder(store, PLACE_TABS, list, error);
}

bool document_store_list_earlier(DocumentStore *store, DocumentList *list, Error *error) {
    return add_folder(store, PLACE_EARLIER, list, error);
}

void *document_store_read(const DocumentStore *store, StoredDocument *stored, WorkReader *reader,
                          const Host *host, DocumentHeader *header, Error *error) {
    Buffer path = {0};
    Content content = {0};
    bool done = find_path(store, stored, &path, error);
    const int64_t stamp = file_status(buffer_text(&path)).stamp;
    done = done && content_load_whole(path.data, host, &content, error);
    Span text = buffer_span(&content.data);
    *header = DOCUMENT_HEADER_DEFAULT;
    done = done && (!document_header_is_present(text) || document_header_read(&text, header, error));
    void *work = done ? reader(text, host, error) : NULL;
    stored->stamp = work ? stamp : stored->stamp;
    content_free(&content);
    buffer_free(&path);
    return work;
}

bool document_store_set_aside(const DocumentStore *store, StoredDocument *stored, Message *notice,
                              Error *error) {
    Buffer path = {0};
    const bool done = find_path(store, stored, &path, error) && stored_set_aside(path.data, notice, error);
    stored->place = done ? PLACE_NOWHERE : stored->place;
    buffer_free(&path);
    return done;
}

/* The counter keeps this window's threads apart, and the claim keeps windows apart. */
static bool choose_id(DocumentStore *store, StoredDocument *stored, Buffer *path, Error *error) {
    do {
        int64_t last = store->last_id;
        do {
            stored->id = system_time();
            stored->id = MAX(stored->id, last + 1);
        } while (!atomic_compare_exchange_weak(&store->last_id, &last, stored->id));
        if (!find_path(store, stored, path, error)) {
            return false;
        }
    } while (!lock_claim(store->claims, stored->id) || file_exists(path->data));
    return true;
}

static bool move_file(DocumentStore *store, StoredDocument *stored, const char *from, DocumentPlace place,
                      Error *error) {
    StoredDocument moved = {.place = place};
    Buffer to = {0};
    const bool done = choose_id(store, &moved, &to, error) && folder_make_for(to.data, error) &&
                      file_move(from, to.data, error);
    if (done) {
        *stored = (StoredDocument){place, moved.id, file_status(to.data).stamp};
    }
    buffer_free(&to);
    return done;
}

bool document_store_move(DocumentStore *store, StoredDocument *stored, DocumentPlace place, Error *error) {
    if (stored->place == PLACE_NOWHERE) {
        return true;
    }
    Buffer path = {0};
    bool done = find_path(store, stored, &path, error);
    if (done && file_status(path.data).stamp != stored->stamp) {
        stored->place = PLACE_NOWHERE;
    } else if (done && stored->place != place) {
        done = move_file(store, stored, path.data, place, error);
    }
    buffer_free(&path);
    return done;
}

bool document_store_write(DocumentStore *store, StoredDocument *stored, DocumentPlace place, Span text,
                          Error *error) {
    if (!document_store_move(store, stored, place, error)) {
        return false;
    }
    StoredDocument written = {.place = place, .id = stored->id};
    Buffer path = {0};
    const bool done = (stored->place == place ? find_path(store, &written, &path, error)
                                              : choose_id(store, &written, &path, error)) &&
                      stored_write(path.data, text, error);
    if (done) {
        *stored = (StoredDocument){place, written.id, file_status(path.data).stamp};
    }
    buffer_free(&path);
    return done;
}

bool document_file_find(const char *path, DocumentFile *file) {
    const FileStatus status = file_status(path);
    Buffer absolute = {0};
    Error ignored;
    const bool found =
        status.is_regular && folder_resolve(path, &absolute, &ignored) && absolute.size < sizeof file->path;
    if (found) {
        memcpy(file->path, absolute.data, absolute.size + 1);
        file->stamp = status.stamp;
    }
    buffer_free(&absolute);
    return found;
}
