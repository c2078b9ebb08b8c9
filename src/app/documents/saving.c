#include "app/documents/saving.h"

#include "app/documents/file_dialog.h"
#include "platform/file.h"
#include "ui/clipboard.h"
#include "ui/widgets/label.h"

#include <stdio.h>
#include <string.h>

typedef struct Saving {
    Document *document;
    Snapshot snapshot;
    Buffer bytes;
    const Saver *saver; /* NULL for the clipboard */
    DocumentFile file;
    bool holds_all;      /* the format is the one that the mode offers first */
    uint64_t edit_count; /* the document's two, when the snapshot was taken */
    uint64_t work_count;
} Saving;

static bool write_bytes(void *data, const Host *host, Error *error) {
    Saving *saving = data;
    return saving->snapshot.write(saving->snapshot.data, host, &saving->bytes, error) &&
           buffer_check(&saving->bytes, error) && host_continue(host, 1, error);
}

static bool write_file(void *data, const Host *host, Error *error) {
    Saving *saving = data;
    if (!write_bytes(saving, host, error) ||
        !content_save(saving->file.path, buffer_span(&saving->bytes), error)) {
        return false;
    }
    saving->file.is_ours = document_file_find(saving->file.path, &saving->file);
    return true;
}

static void end_saving(Saving *saving) {
    saving->snapshot.release(saving->snapshot.data);
    buffer_free(&saving->bytes);
}

/* An export does not become the document's file, and nor does work that has since been replaced. */
static void finish_file(void *data, const Error *failure) {
    Saving *saving = data;
    Document *document = saving->document;
    if (failure) {
        app_report(document->app, saving->file.path, failure);
    } else {
        app_notice(document->app, MESSAGE("Saved {0}", path_name(saving->file.path)));
    }
    if (!failure && saving->saver == &document->mode->saver) {
        settings_store_add_recent(&document->app->settings, saving->file.path);
        if (saving->work_count == document->work_count) {
            document_set_file(document, &saving->file,
                              saving->holds_all && saving->edit_count == document->edit_count);
        }
    }
    end_saving(saving);
}

static void start_saving(Saving *saving) {
    Document *document = saving->document;
    SaveChoice choices[MAX_SAVE_CHOICES];
    saving->holds_all =
        saving->saver->choices(document->state, choices) > 0 && choices[0].format == saving->file.format;
    Error error;
    if (!saving->saver->snapshot(document->state, saving->file.format, &saving->snapshot, &error)) {
        app_report(document->app, saving->file.path, &error);
        return;
    }
    saving->edit_count = document->edit_count;
    saving->work_count = document->work_count;
    document_start_job(document, (Job){.lane = JOB_LANE_FILES,
                                       .label = PHRASE("Saving"),
                                       .must_finish = true,
                                       .data = saving,
                                       .data_size = sizeof *saving,
                                       .run = write_file,
                                       .finish = finish_file});
}

/* Enter takes the choice that loses nothing. */
static bool run_changed_dialog(void *data, Ui *ui, Rect inside) {
    Saving *saving = data;
    Rect buttons = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    ui_paragraph(ui, &inside,
                 SAY(ui,
                     "{0} has changed since it was opened or saved here. Replacing it loses those changes.",
                     path_name(saving->file.path)),
                 text_style(ui, TEXT_BODY));
    const Button replace = {.label = SAY(ui, "Replace")};
    if (ui_button(ui, ui_id("save.replace"), rect_cut_left(&buttons, ui_button_width(ui, &replace)),
                  &replace)) {
        start_saving(saving);
        return false;
    }
    const DialogAnswer answer = ui_dialog_buttons(ui, buttons, SAY(ui, "Save as…"), true);
    if (answer == DIALOG_ACCEPTED) {
        document_export(saving->document, PHRASE("Save"), saving->saver);
    }
    return answer == DIALOG_OPEN;
}

void document_save_to(Document *document, const Saver *saver, const char *path, Format format) {
    Saving saving = {.document = document, .saver = saver, .file = {.format = format}};
    const DocumentFile *known = &document->header.file;
    if (strlen(path) >= sizeof saving.file.path) {
        app_report(document->app, path, &(Error){.message = MESSAGE("File name too long")});
        return;
    }
    snprintf(saving.file.path, sizeof saving.file.path, "%s", path);
    DocumentFile found;
    if (document_file_find(path, &found) && strcmp(found.path, known->path) == 0 &&
        found.stamp != known->stamp) {
        app_show_dialog(document->app, (Dialog){.title = PHRASE("The file has changed"),
                                                .size = {420, 112},
                                                .data = &saving,
                                                .data_size = sizeof saving,
                                                .run = run_changed_dialog});
    } else {
        start_saving(&saving);
    }
}

static void save_to_answer(void *document, const Saver *saver, const char *path, Format format) {
    document_save_to(document, saver, path, format);
}

void document_export(Document *document, MessageId title, const Saver *saver) {
    const ModeContext *context = document->storage.context;
    context->show(context->workspace, document);
    if (document->is_shown) {
        file_dialog_show(document, (FileQuestion){title, saver, save_to_answer, document});
    }
}

void document_save(Document *document, bool ask) {
    const DocumentFile *file = &document->header.file;
    if (ask || !file->is_ours) {
        document_export(document, PHRASE("Save"), &document->mode->saver);
    } else {
        document_save_to(document, &document->mode->saver, file->path, file->format);
    }
}

void document_offer_to_save(Document *document, const Saver *saver) {
    document_export(document, PHRASE("Too large for the clipboard: save it instead?"), saver);
}

static void finish_copy(void *data, const Error *failure) {
    Saving *saving = data;
    App *app = saving->document->app;
    Error error;
    if (failure) {
        app_report(app, NULL, failure);
    } else if (saving->bytes.size > clipboard_limit()) {
        document_offer_to_save(saving->document, &saving->document->mode->saver);
    } else if (app_check(app, clipboard_write(buffer_text(&saving->bytes), &error), &error)) {
        app_notice(app, MESSAGE("Copied"));
    }
    end_saving(saving);
}

void document_copy_snapshot(Document *document, Snapshot snapshot) {
    Saving saving = {.document = document, .snapshot = snapshot};
    document_start_job(document, (Job){.lane = JOB_LANE_FILES,
                                       .label = PHRASE("Copying"),
                                       .data = &saving,
                                       .data_size = sizeof saving,
                                       .run = write_bytes,
                                       .finish = finish_copy});
}

void document_copy(Document *document, SnapshotTaker *take) {
    Snapshot snapshot;
    Error error;
    if (app_check(document->app, take(document->state, &snapshot, &error), &error)) {
        document_copy_snapshot(document, snapshot);
    }
}
