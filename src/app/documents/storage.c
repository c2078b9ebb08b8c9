#include "app/documents/storage.h"

#include "io/earlier_work.h"

typedef struct Load {
    Storage *storage;
    StorageLoaded *loaded;
    void *data;
    void *work;
    DocumentHeader header;
    Message why_gone; /* if the file is gone, or was set aside */
} Load;

static bool run_load(void *data, const Host *host, Error *error) {
    Load *load = data;
    const ModeContext *context = load->storage->context;
    StoredDocument *stored = &load->storage->stored;
    if (stored->place == PLACE_EARLIER && !document_store_move(context->store, stored, PLACE_TABS, error)) {
        return false;
    }
    if (stored->place == PLACE_NOWHERE) {
        load->why_gone = MESSAGE("this work is no longer stored here; another window may have it");
        return true;
    }
    load->work =
        document_store_read(context->store, stored, context->mode->read_stored, host, &load->header, error);
    return load->work || (error->kind == ERROR_INPUT &&
                          document_store_set_aside(context->store, stored, &load->why_gone, error));
}

static void finish_load(void *data, const Error *failure) {
    Load *load = data;
    const ModeContext *context = load->storage->context;
    if (load->why_gone.id) {
        load->storage->has_file = false;
        app_report(context->app, NULL, &(Error){.message = load->why_gone});
    } else if (failure) {
        app_report(context->app, NULL, failure);
    }
    if (!failure) {
        load->loaded(load->data, load->work, &load->header);
    } else if (load->work) {
        context->mode->discard(load->work);
    }
}

void storage_load(Storage *storage, StorageLoaded *loaded, void *data) {
    Load load = {.storage = storage, .loaded = loaded, .data = data};
    jobs_start(storage->context->app->jobs, (Job){.owner = storage->owner,
                                                  .lane = JOB_LANE_STORE,
                                                  .label = PHRASE("Opening"),
                                                  .slot = &storage->loading,
                                                  .data = &load,
                                                  .data_size = sizeof load,
                                                  .run = run_load,
                                                  .finish = finish_load});
}

typedef struct Write {
    Storage *storage;
    DocumentPlace place;
    bool leaves_file_behind;
    DocumentHeader header;
    Snapshot snapshot; /* zeroed to move the file as it is */
} Write;

static bool write_text(Write *write, const Host *host, Error *error) {
    Buffer text = {0};
    document_header_write(&write->header, &text);
    const bool done = write->snapshot.write(write->snapshot.data, host, &text, error) &&
                      buffer_check(&text, error) &&
                      document_store_write(write->storage->context->store, &write->storage->stored,
                                           write->place, buffer_span(&text), error);
    buffer_free(&text);
    return done;
}

/* The move comes first, so that what was last stored goes along even if the new text cannot be written. */
static bool run_write(void *data, const Host *host, Error *error) {
    Write *write = data;
    DocumentStore *store = write->storage->context->store;
    StoredDocument *stored = &write->storage->stored;
    const bool done = document_store_move(store, stored, write->place, error) &&
                      (!write->snapshot.write || write_text(write, host, error));
    if (done && stored->place == PLACE_EARLIER) {
        earlier_work_prune(store, stored);
    }
    if (write->leaves_file_behind) {
        stored->place = PLACE_NOWHERE;
    }
    return done;
}

static void finish_write(void *data, const Error *failure) {
    const Write *write = data;
    ModeContext *context = write->storage->context;
    if (write->snapshot.release) {
        write->snapshot.release(write->snapshot.data);
    }
    if (!write->leaves_file_behind) {
        failure = autosave_end(&write->storage->autosave, &context->app->ui, failure);
    }
    notice_report_stored(&context->app->notice, context->mode->name, failure, &(Message){0});
    context->earlier_changes += write->place == PLACE_EARLIER;
}

static void start_write(Write *write, void *state) {
    Storage *storage = write->storage;
    const ModeContext *context = storage->context;
    Error error;
    if (state && !context->mode->store(state, &write->snapshot, &error)) {
        write->snapshot = (Snapshot){0};
        finish_write(write, &error);
        return;
    }
    storage->has_file = !write->leaves_file_behind && (storage->has_file || state);
    jobs_start(context->app->jobs, (Job){.owner = storage->owner,
                                         .lane = JOB_LANE_STORE,
                                         .must_finish = true,
                                         .data = write,
                                         .data_size = sizeof *write,
                                         .run = run_write,
                                         .finish = finish_write});
}

void storage_write(Storage *storage, DocumentPlace place, const DocumentHeader *header, void *state) {
    start_write(&(Write){.storage = storage, .place = place, .header = *header}, state);
}

void storage_leave_behind(Storage *storage, const DocumentHeader *header, void *state) {
    start_write(
        &(Write){.storage = storage, .place = PLACE_EARLIER, .leaves_file_behind = true, .header = *header},
        state);
}
