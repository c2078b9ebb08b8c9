#include "app/documents/earlier_dialog.h"

#include "io/earlier_work.h"
#include "ui/widgets/label.h"
#include "ui/widgets/list.h"
#include "ui/widgets/units.h"

#include <stdlib.h>

#define ROW_HEIGHT 76.0F
#define PREVIEW_WIDTH (PREVIEW_MOST_COLUMNS + 8.0F)

typedef struct Row {
    bool has_preview;
    Preview preview;
} Row;

typedef struct EarlierDialog {
    Workspace *workspace;
    JobId job; /* that lists, or makes a preview */
    uint64_t listed_changes;
    bool is_listed;
    DocumentList documents;
    Row *rows;
    List list;
} EarlierDialog;

/* A job's data. It reaches the dialog only if it was not cancelled, which closing the dialog does. */
typedef struct Request {
    Workspace *workspace;
    Tabs *tabs;
    EarlierDialog *dialog;
    DocumentList documents;
    size_t index;
    StoredDocument stored;
    Preview preview;
} Request;

static bool list_documents(void *data, const Host *host, Error *error) {
    (void)host;
    Request *request = data;
    DocumentList *list = &request->documents;
    const bool done = document_store_list_earlier(request->tabs->context.store, list, error);
    size_t kept = 0;
    for (size_t i = 0; done && i < list->count; i++) {
        if (document_status_is_worth_keeping(list->items[i].header.status)) {
            list->items[kept++] = list->items[i];
        }
    }
    list->count = kept;
    return done;
}

static void finish_listing(void *data, const Error *failure) {
    Request *request = data;
    EarlierDialog *dialog = request->dialog;
    App *app = request->workspace->app;
    Row *rows = app_check(app, !failure, failure)
                    ? app_allocate(app, (request->documents.count + 1) * sizeof *rows)
                    : NULL;
    if (!rows) {
        free(request->documents.items);
        return;
    }
    free(dialog->documents.items);
    free(dialog->rows);
    dialog->documents = request->documents;
    dialog->rows = rows;
    dialog->is_listed = true;
}

static bool make_preview(void *data, const Host *host, Error *error) {
    Request *request = data;
    const ModeContext *context = &request->tabs->context;
    DocumentHeader header;
    void *work = document_store_read(context->store, &request->stored, context->mode->read_stored, host,
                                     &header, error);
    if (work && context->mode->preview) {
        context->mode->preview(work, &request->preview);
    }
    if (work) {
        context->mode->discard(work);
    }
    return work != NULL;
}

static void finish_preview(void *data, const Error *failure) {
    const Request *request = data;
    if (!failure || failure->kind != ERROR_CANCELLED) {
        request->dialog->rows[request->index] =
            (Row){true, failure ? (Preview){.caption = failure->message} : request->preview};
    }
}

static void start_job(Request *request, bool (*run)(void *, const Host *, Error *),
                      void (*finish)(void *, const Error *)) {
    request->tabs = request->workspace->tabs;
    jobs_start(request->workspace->app->jobs, (Job){.owner = request->tabs,
                                                    .slot = request->dialog ? &request->dialog->job : NULL,
                                                    .data = request,
                                                    .data_size = sizeof *request,
                                                    .run = run,
                                                    .finish = finish});
}

/* Lists again when this window has added something; else makes the first preview that a row in view lacks. */
static void ask_for_more(EarlierDialog *dialog) {
    Request request = {.workspace = dialog->workspace, .dialog = dialog};
    const uint64_t changes = dialog->workspace->tabs->context.earlier_changes;
    if (dialog->listed_changes != changes) {
        dialog->listed_changes = changes;
        start_job(&request, list_documents, finish_listing);
    }
    const Scroll *scroll = &dialog->list.scroll;
    const size_t end = (size_t)((scroll->offset + scroll->frame.height) / ROW_HEIGHT) + 1;
    for (size_t i = (size_t)(scroll->offset / ROW_HEIGHT);
         dialog->job == NO_JOB && i < MIN(end, dialog->documents.count); i++) {
        if (!dialog->rows[i].has_preview) {
            request.index = i;
            request.stored = dialog->documents.items[i].stored;
            start_job(&request, make_preview, finish_preview);
        }
    }
}

static void draw_row(Ui *ui, Rect rect, size_t index, const void *data) {
    const EarlierDialog *dialog = data;
    const ListedDocument *listed = &dialog->documents.items[index];
    const Preview *preview = &dialog->rows[index].preview;
    Rect inside = rect_inset(rect, 4, 4);
    preview_draw(preview, ui, rect_cut_left(&inside, PREVIEW_WIDTH));
    inside = rect_inset(inside, SPACE + 4, SPACE + 4);
    Rect top = rect_cut_top(&inside, inside.height / 2);
    const TextStyle dim = text_style(ui, TEXT_SMALL);
    const char *date = say_date(ui, listed->stored.id);
    ui_label(ui, rect_cut_right(&top, text_width(ui, span_of(date), dim) + SPACE), date,
             text_aligned(dim, ALIGN_RIGHT));
    ui_label(ui, top, document_title(dialog->workspace->tabs->context.mode, &listed->header, ui),
             text_style(ui, TEXT_STRONG));
    ui_label(ui, inside, ui_say(ui, preview->caption), dim);
}

static bool run_dialog(void *data, Ui *ui, Rect inside) {
    EarlierDialog *dialog = data;
    const Rect buttons = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    rect_cut_bottom(&inside, 2 * SPACE);
    const ListItems items = {
        .count = dialog->documents.count, .height = ROW_HEIGHT, .draw = draw_row, .data = dialog};
    const ListEvent event = ui_list(ui, ui_id("earlier.list"), inside, &dialog->list, &items);
    if (dialog->is_listed && items.count == 0) {
        Rect column = rect_centred(inside, 340, 48);
        ui_paragraph(ui, &column,
                     SAY(ui, "Nothing yet. Work that you close or replace in this mode is kept here."),
                     text_aligned(text_style(ui, TEXT_DIM), ALIGN_CENTRE));
    }
    ask_for_more(dialog);
    ui_label(ui, buttons,
             SAY(ui, "Each mode keeps its latest {0}, within {1} MiB.", EARLIER_WORK_MOST,
                 EARLIER_WORK_BYTES / MEBIBYTE),
             text_style(ui, TEXT_SMALL));
    const DialogAnswer answer = ui_dialog_buttons(ui, buttons, SAY(ui, "Open"), items.count > 0);
    if (answer == DIALOG_ACCEPTED || event == LIST_ACTIVATED) {
        tabs_reopen_earlier(dialog->workspace->tabs, &dialog->documents.items[dialog->list.current]);
        workspace_enter(dialog->workspace, dialog->workspace->tabs);
        return false;
    }
    return answer == DIALOG_OPEN;
}

static void release_dialog(void *data) {
    EarlierDialog *dialog = data;
    jobs_cancel(dialog->workspace->app->jobs, dialog->job);
    free(dialog->documents.items);
    free(dialog->rows);
}

void earlier_dialog_show(Workspace *workspace) {
    EarlierDialog dialog = {.workspace = workspace, .listed_changes = UINT64_MAX};
    app_show_dialog(workspace->app, (Dialog){.title = PHRASE("Earlier work"),
                                             .size = {560, 440},
                                             .data = &dialog,
                                             .data_size = sizeof dialog,
                                             .run = run_dialog,
                                             .release = release_dialog,
                                             .focus = ui_id("earlier.list")});
}

static void reopen_newest(void *data, const Error *failure) {
    Request *request = data;
    App *app = request->workspace->app;
    if (failure) {
        app_report(app, NULL, failure);
    } else if (request->documents.count == 0) {
        app_notice(app, MESSAGE("There is no earlier work"));
    } else {
        tabs_reopen_earlier(request->tabs, &request->documents.items[0]);
        workspace_enter(request->workspace, request->tabs);
    }
    free(request->documents.items);
}

void reopen_last(Workspace *workspace) {
    Tabs *tabs = workspace_last_closed(workspace);
    if (tabs) {
        tabs_reopen_closed(tabs);
        workspace_enter(workspace, tabs);
    } else {
        start_job(&(Request){.workspace = workspace}, list_documents, reopen_newest);
    }
}
