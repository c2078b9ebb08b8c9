#include "io/earlier_work.h"

#include "io/content.h"
#include "platform/file.h"

#include <stdlib.h>
#include <string.h>

typedef struct Pruning {
    DocumentStore *store;
    DocumentList list;
    int64_t added_id;
} Pruning;

static bool may_remove(const Pruning *pruning, const ListedDocument *listed) {
    return listed->has_header && listed->stored.id != pruning->added_id;
}

static void remove_at(Pruning *pruning, size_t index) {
    DocumentList *list = &pruning->list;
    Buffer path = {0};
    document_store_path(pruning->store, &list->items[index].stored, &path);
    if (!path.failed) {
        file_remove(path.data);
    }
    buffer_free(&path);
    memmove(&list->items[index], &list->items[index + 1], (--list->count - index) * sizeof *list->items);
}

static bool read_whole(const DocumentStore *store, const StoredDocument *stored, Buffer *bytes) {
    Buffer path = {0};
    Error ignored;
    document_store_path(store, stored, &path);
    const bool done = !path.failed && file_read(path.data, CONTENT_LIMIT, NULL, bytes, &ignored);
    buffer_free(&path);
    return done;
}

static bool are_twins(const DocumentStore *store, const ListedDocument *one, const ListedDocument *other) {
    Buffer first = {0};
    Buffer second = {0};
    const bool same = one->size == other->size && read_whole(store, &one->stored, &first) &&
                      read_whole(store, &other->stored, &second) && first.size == second.size &&
                      memcmp(first.data, second.data, first.size) == 0;
    buffer_free(&first);
    buffer_free(&second);
    return same;
}

/* New, undo and New again leave the same work twice. */
static void remove_needless(Pruning *pruning) {
    for (size_t i = pruning->list.count; i-- > 1;) {
        const ListedDocument *listed = &pruning->list.items[i];
        const bool needless =
            i >= EARLIER_WORK_RECENT && !document_status_is_worth_keeping(listed->header.status);
        if (may_remove(pruning, listed) &&
            (needless || are_twins(pruning->store, &pruning->list.items[0], listed))) {
            remove_at(pruning, i);
        }
    }
}

/* Only what is worth keeping counts towards the number, so only its removal can help with that. */
static bool must_remove(const DocumentList *list, DocumentStatus status) {
    size_t count = 0;
    int64_t bytes = 0;
    for (size_t i = 0; i < list->count; i++) {
        count += document_status_is_worth_keeping(list->items[i].header.status);
        bytes += list->items[i].size;
    }
    return (count > EARLIER_WORK_MOST && document_status_is_worth_keeping(status)) ||
           bytes > (int64_t)EARLIER_WORK_BYTES;
}

static void remove_oldest(Pruning *pruning, DocumentStatus status) {
    for (size_t i = pruning->list.count; i-- > 0 && must_remove(&pruning->list, status);) {
        const ListedDocument *listed = &pruning->list.items[i];
        if (listed->header.status == status && may_remove(pruning, listed)) {
            remove_at(pruning, i);
        }
    }
}

void earlier_work_prune(DocumentStore *store, const StoredDocument *added) {
    Pruning pruning = {.store = store, .added_id = added->id};
    Error ignored; /* the next time will do */
    if (document_store_list_earlier(store, &pruning.list, &ignored)) {
        remove_needless(&pruning);
        for (DocumentStatus status = DOCUMENT_UNTOUCHED; status < DOCUMENT_STATUS_COUNT; status++) {
            remove_oldest(&pruning, status);
        }
    }
    free(pruning.list.items);
}
