#include "app/documents/opening.h"

#include "platform/system.h"

typedef struct Opening {
    Workspace *workspace;
    Document *target; /* of a paste; NULL for what gets a tab of its own */
    bool is_file;
    Buffer source; /* a file's path, or the text */
    Tabs *tabs;    /* the present mode's at first, then those of the mode chosen */
    DocumentHeader header;
    void *work;
    Message notice;
} Opening;

static bool refuse(const Content *content, Error *error) {
    LineScanner lines = {.rest = buffer_span(&content->data)};
    Span line;
    if (content->format == FORMAT_PAGE) {
        return format_refuse(content->format, PHRASE("a board, a pattern or a figure"), error);
    }
    if (!lines_next_filled(&lines, &line)) {
        return FAIL(error, "there is nothing in it");
    }
    return FAIL_AT(error, lines.number, "found \"{0}\"; expected a board, a pattern or a figure",
                   utf8_head(line, 40));
}

static bool choose_mode(Opening *opening, const Content *content, Error *error) {
    if (opening->tabs->context.mode->suits(content) != SUITS_NOT) {
        return true;
    }
    Suitability best = SUITS_IF_CURRENT;
    for (size_t i = 0; i < opening->workspace->mode_count; i++) {
        Tabs *tabs = &opening->workspace->modes[i];
        const Suitability suitability = tabs->context.mode->suits(content);
        if (suitability > best) {
            best = suitability;
            opening->tabs = tabs;
        }
    }
    return best > SUITS_IF_CURRENT || refuse(content, error);
}

/* What comes through a pipe cannot be read again, so it counts as the user's own work, like a paste. */
static bool run_opening(void *data, const Host *host, Error *error) {
    Opening *opening = data;
    Content content = {0};
    if (opening->is_file && document_file_find(buffer_text(&opening->source), &opening->header.file)) {
        opening->header.status = DOCUMENT_UNCHANGED;
    }
    const bool loaded =
        buffer_check(&opening->source, error) &&
        (opening->is_file ? content_load(buffer_text(&opening->source), host, &content, error)
                          : content_from_bytes(buffer_span(&opening->source), host, &content, error));
    if (loaded && choose_mode(opening, &content, error)) {
        opening->work = opening->tabs->context.mode->read(&content, host, error);
    }
    if (loaded && !opening->work && error->line > 0) {
        error->line += content.lines_before;
    }
    opening->notice = content.notice;
    content_free(&content);
    return opening->work != NULL;
}

/* Of several that were asked for together, the last is shown, whichever is the last to be read. */
static void open_in_tab(Opening *opening) {
    Workspace *workspace = opening->workspace;
    const DocumentHeader *header = &opening->header;
    Document *shown = workspace->shown;
    if (!tabs_open(opening->tabs, *header, opening->is_file ? ORIGIN_FILE : ORIGIN_PASTE, opening->work)) {
        return;
    }
    if (header->order > workspace->last_shown_request || !shown->is_open) {
        workspace->last_shown_request = header->order;
        workspace_enter(workspace, opening->tabs);
    } else {
        workspace_show(workspace, shown);
    }
    if (header->file.path[0]) {
        settings_store_add_recent(&workspace->app->settings, header->file.path);
    }
}

static void finish_opening(void *data, const Error *failure) {
    Opening *opening = data;
    App *app = opening->workspace->app;
    Document *target = opening->target;
    const Mode *mode = opening->tabs->context.mode;
    if (failure) {
        app_report(app, opening->is_file ? buffer_text(&opening->source) : SAY(&app->ui, "Pasted text"),
                   failure);
    }
    if (failure || !workspace_start_mode(opening->tabs)) {
        if (opening->work) {
            mode->discard(opening->work);
        }
    } else if (target && target->mode == mode && target->state) {
        workspace_show(opening->workspace, target);
        mode->paste(target->state, opening->work);
        document_edited(target);
    } else {
        open_in_tab(opening);
    }
    if (!failure && opening->notice.id) {
        app_notice(app, opening->notice);
    }
    buffer_free(&opening->source);
}

static void start_opening(Workspace *workspace, Opening opening, Span source) {
    opening.workspace = workspace;
    opening.header = workspace_new_header(workspace);
    buffer_add(&opening.source, source);
    notice_dismiss(&workspace->app->notice);
    jobs_start(workspace->app->jobs, (Job){.owner = opening.target,
                                           .lane = JOB_LANE_FILES,
                                           .label = PHRASE("Opening"),
                                           .data = &opening,
                                           .data_size = sizeof opening,
                                           .run = run_opening,
                                           .finish = finish_opening});
}

void open_file(Workspace *workspace, const char *path) {
    start_opening(workspace, (Opening){.is_file = true, .tabs = workspace->tabs}, span_of(path));
}

void open_text(Workspace *workspace, Span text) {
    start_opening(workspace, (Opening){.target = workspace->shown, .tabs = workspace->tabs}, text);
}

void open_text_in_tab(Workspace *workspace, Tabs *tabs, Span text) {
    start_opening(workspace, (Opening){.tabs = tabs}, text);
}
