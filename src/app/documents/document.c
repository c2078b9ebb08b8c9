#include "app/documents/document.h"

#include "platform/file.h"
#include "platform/system.h"

#include <stdlib.h>

void document_start_job(Document *document, Job job) {
    job.owner = document;
    jobs_start(document->app->jobs, job);
}

void document_open_another(Document *document, void *work) {
    const ModeContext *context = document->storage.context;
    context->open(context->workspace, document->mode, work);
}

/* A mode's own calls while it makes a state are no changes. */
void document_changed(Document *document) {
    if (document->state) {
        autosave_mark(&document->storage.autosave, &document->app->ui);
    }
}

void document_edited(Document *document) {
    if (document->state) {
        document->header.status = DOCUMENT_EDITED;
        document->edit_count++;
        document_changed(document);
    }
}

void document_forget_file(Document *document) {
    if (document->state) {
        document->header.file = (DocumentFile){0};
        document->work_count++;
        document_changed(document);
    }
}

/* Brings up to date what the header says of the state. */
static const DocumentHeader *fresh_header(Document *document) {
    const Mode *mode = document->mode;
    DocumentHeader *header = &document->header;
    if (document->state && mode->is_blank && document_status_is_worth_keeping(header->status) &&
        mode->is_blank(document->state)) {
        header->status = DOCUMENT_UNTOUCHED;
    }
    if (document->state && mode->is_finished && document_status_is_worth_keeping(header->status)) {
        header->status = mode->is_finished(document->state) ? DOCUMENT_FINISHED : DOCUMENT_EDITED;
    }
    if (document->state && mode->work_name && document->is_shown) {
        const char *name = mode->work_name(document->state, &document->app->ui);
        document_header_set_name(header, span_of(name ? name : ""));
    }
    return header;
}

void document_keep_copy(Document *document) {
    if (document_status_is_worth_keeping(document->header.status)) {
        storage_leave_behind(&document->storage, fresh_header(document), document->state);
    }
}

void document_replace(Document *document) {
    if (!document->state) {
        return;
    }
    document_keep_copy(document);
    document->header.status = DOCUMENT_UNTOUCHED;
    document->edit_count++;
    document_forget_file(document);
}

Document *document_create(ModeContext *context, const DocumentHeader *header, Origin origin,
                          StoredDocument stored) {
    Document *document = app_allocate(context->app, sizeof *document);
    if (document) {
        *document =
            (Document){.app = context->app,
                       .mode = context->mode,
                       .shared = context->shared,
                       .header = *header,
                       .origin = origin,
                       .storage = {context, document, stored, .has_file = stored.place != PLACE_NOWHERE},
                       .is_open = true};
    }
    return document;
}

void document_free(Document *document) {
    document_unload(document);
    free(document);
}

const char *document_title(const Mode *mode, const DocumentHeader *header, Ui *ui) {
    const char *name = header->file.path[0] ? path_name(header->file.path) : header->name;
    const Argument number = argument_integer(header->number);
    return name[0] ? SAY(ui, "{0}", name) : ui_say(ui, message_make(mode->untitled, 1, &number));
}

bool document_fill(Document *document, Origin origin, void *work) {
    Error error;
    document->state = document->mode->create(document, origin, work, &error);
    if (document->state && document->is_shown && document->mode->show) {
        document->mode->show(document->state);
    }
    ui_redraw_at(&document->app->ui, 0);
    return app_check(document->app, document->state != NULL, &error);
}

static void fill_from_origin(Document *document) {
    DocumentHeader *header = &document->header;
    *header = (DocumentHeader){.order = header->order, .number = header->number};
    document_fill(document, document->origin, NULL);
}

static void finish_loading(void *data, void *work, const DocumentHeader *header) {
    Document *document = data;
    if (!work) {
        fill_from_origin(document);
        document_changed(document);
        return;
    }
    const DocumentHeader tab = document->header;
    document->header = *header;
    document->header.order = tab.order;
    document->header.number = tab.number;
    if (document_fill(document, ORIGIN_STORE, work) &&
        (tab.order != header->order || tab.number != header->number)) {
        document_changed(document);
    }
}

void document_load(Document *document) {
    if (document->state || document->storage.loading != NO_JOB) {
        return;
    }
    if (document->storage.has_file) {
        storage_load(&document->storage, finish_loading, document);
    } else {
        fill_from_origin(document);
    }
}

bool document_can_unload(const Document *document) {
    return !document->is_shown && autosave_is_up_to_date(&document->storage.autosave) &&
           !jobs_any_owned(document->app->jobs, document);
}

void document_unload(Document *document) {
    if (document->state) {
        document->mode->destroy(document->state);
        document->state = NULL;
    }
}

void document_set_shown(Document *document, bool shown) {
    if (shown == document->is_shown) {
        return;
    }
    void (*const tell)(void *) = shown ? document->mode->show : document->mode->hide;
    document->is_shown = shown;
    document->switched_at = system_seconds();
    if (document->state && tell) {
        tell(document->state);
    } else if (shown) {
        document_load(document);
    }
}

void document_set_open(Document *document, bool open) {
    Storage *storage = &document->storage;
    document->is_open = open;
    if (!open) {
        document_set_shown(document, false);
        document->switched_at = system_seconds();
        jobs_cancel_owned(document->app->jobs, document);
    }
    if (storage->has_file || storage->autosave.changed) {
        autosave_hurry(&storage->autosave, &document->app->ui);
    }
}

void document_set_file(Document *document, const DocumentFile *file, bool holds_all) {
    document->header.file = *file;
    document->header.status = holds_all ? DOCUMENT_UNCHANGED : document->header.status;
    document_changed(document);
}

void document_autosave(Document *document, bool quitting) {
    const DocumentHeader *header = fresh_header(document);
    if (autosave_begin(&document->storage.autosave, &document->app->ui, quitting)) {
        storage_write(&document->storage, document->is_open ? PLACE_TABS : PLACE_EARLIER, header,
                      document->state);
    }
}
