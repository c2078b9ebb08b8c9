/* A snapshot to a file, or to the clipboard. */
#include "app/shell.h"

#include "platform/file.h"

#include <stdlib.h>

typedef struct Saving {
    ModeSlot *slot;
    Snapshot snapshot;
    Buffer bytes;
    Buffer path; /* empty for the clipboard */
    Format format;
    bool is_the_work; /* and no export, so Save may go here next time */
    uint64_t file_serial;
} Saving;

static void end_saving(Saving *saving) {
    saving->snapshot.release(saving->snapshot.data);
    buffer_free(&saving->bytes);
    buffer_free(&saving->path);
}

static bool write_out(void *data, const Host *host, Error *error) {
    Saving *saving = data;
    return saving->snapshot.write(saving->snapshot.data, host, &saving->bytes, error) &&
           buffer_check(&saving->bytes, error) && buffer_check(&saving->path, error) &&
           host_continue(host, 1, error) &&
           (saving->path.size == 0 || content_save(saving->path.data, buffer_span(&saving->bytes), error));
}

void app_offer_to_save(App *app, const Mode *mode, const Saver *saver) {
    app_export(app, mode, PHRASE("Too large for the clipboard: save it instead?"), saver);
}

static void finish_copying(App *app, const Saving *saving) {
    Error error;
    if (saving->bytes.size > CLIPBOARD_LIMIT) {
        const Mode *mode = saving->slot->mode;
        app_offer_to_save(app, mode, &mode->saver);
    } else if (app_check(app, window_set_clipboard(buffer_text(&saving->bytes), &error), &error)) {
        app_notice(app, MESSAGE("Copied"));
    }
}

static void finish_saving(App *app, const Saving *saving) {
    ModeSlot *slot = saving->slot;
    app_notice(app, MESSAGE("Saved {0}", path_name(saving->path.data)));
    if (saving->is_the_work) {
        shell_add_recent(app, saving->path.data);
    }
    if (saving->is_the_work && saving->file_serial == slot->file_serial) {
        buffer_free(&slot->file);
        buffer_add(&slot->file, buffer_span(&saving->path));
        slot->file_is_ours = !slot->file.failed;
        slot->file_format = saving->format;
    }
}

static void finish(void *data, const Error *failure) {
    Saving *saving = data;
    App *app = saving->slot->app;
    if (failure) {
        app_report(app, saving->path.data, failure);
    } else if (saving->path.size > 0) {
        finish_saving(app, saving);
    } else {
        finish_copying(app, saving);
    }
    end_saving(saving);
    free(saving);
}

static void start(App *app, Saving wanted, MessageId label) {
    Saving *saving = app_allocate(app, sizeof *saving);
    if (!saving) {
        end_saving(&wanted);
        return;
    }
    *saving = wanted;
    jobs_start(app->jobs, (Job){.lane = JOB_LANE_FILES,
                                .label = label,
                                .outlasts_quitting = wanted.path.size > 0,
                                .data = saving,
                                .run = write_out,
                                .finish = finish});
}

void app_copy_snapshot(App *app, Snapshot snapshot) {
    start(app, (Saving){.slot = app->current, .snapshot = snapshot}, PHRASE("Copying"));
}

void app_copy(App *app, SnapshotTaker *take) {
    Snapshot snapshot;
    Error error;
    if (app_check(app, take(app->current->state, &snapshot, &error), &error)) {
        app_copy_snapshot(app, snapshot);
    }
}

void shell_save_to(App *app, const Saver *saver, const char *path, Format format) {
    ModeSlot *slot = app->current;
    Saving saving = {.slot = slot,
                     .format = format,
                     .is_the_work = saver == &slot->mode->saver,
                     .file_serial = slot->file_serial};
    Error error;
    if (!saver->snapshot(slot->state, format, &saving.snapshot, &error)) {
        app_report(app, path, &error);
        return;
    }
    buffer_add_text(&saving.path, path);
    start(app, saving, PHRASE("Saving"));
}

void shell_save(App *app, bool ask) {
    const ModeSlot *slot = app->current;
    if (ask || !slot->file_is_ours) {
        app_export(app, slot->mode, PHRASE("Save"), &slot->mode->saver);
    } else {
        shell_save_to(app, &slot->mode->saver, slot->file.data, slot->file_format);
    }
}

void app_forget_file(App *app, const Mode *mode) {
    ModeSlot *slot = shell_slot_of(app, mode);
    buffer_free(&slot->file);
    slot->file_is_ours = false;
    slot->file_serial++;
}
