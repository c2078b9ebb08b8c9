/* Opening and pasting: one job loads and recognises, then another reads for the mode that it suits. */
#include "app/shell.h"

#include <stdlib.h>

typedef struct Opening {
    App *app;
    Buffer path; /* empty for a paste */
    Buffer pasted;
    Content content;
    ModeSlot *slot; /* the current one at first, then the one chosen */
    void *document;
} Opening;

static void end_opening(Opening *opening, const Error *failure) {
    App *app = opening->app;
    if (failure) {
        app_report(app, opening->path.size > 0 ? opening->path.data : SAY(&app->ui, "Pasted text"), failure);
    }
    if (opening->document) {
        opening->slot->mode->discard(opening->document);
    }
    buffer_free(&opening->path);
    buffer_free(&opening->pasted);
    content_free(&opening->content);
    free(opening);
}

static bool read_document(void *data, const Host *host, Error *error) {
    Opening *opening = data;
    opening->document = opening->slot->mode->read(&opening->content, host, error);
    content_free(&opening->content);
    return opening->document != NULL;
}

static void open_document(void *data, const Error *failure) {
    Opening *opening = data;
    App *app = opening->app;
    ModeSlot *slot = opening->slot;
    if (!failure && shell_enter(app, slot)) {
        const bool is_file = opening->path.size > 0;
        const Mode *mode = slot->mode;
        if (is_file || !mode->paste_joins || !mode->paste_joins(slot->state, opening->document)) {
            app_forget_file(app, mode);
        }
        mode->open(slot->state, opening->document, is_file ? ORIGIN_FILE : ORIGIN_PASTE);
        opening->document = NULL;
        if (is_file) {
            buffer_add(&slot->file, buffer_span(&opening->path));
            shell_add_recent(app, opening->path.data);
        }
        app_changed(app, mode);
    }
    end_opening(opening, failure);
}

static bool refuse(const Content *content, Error *error) {
    LineScanner lines = {.rest = buffer_span(&content->data)};
    Span line;
    if (!lines_next_filled(&lines, &line)) {
        return FAIL(error, "there is nothing in it");
    }
    return FAIL_AT(error, lines.number, "found \"{0}\"; expected a board, a pattern or a figure",
                   utf8_head(line, 40));
}

static bool choose_mode(Opening *opening, Error *error) {
    if (opening->slot->mode->suits(&opening->content) != SUITS_NOT) {
        return true;
    }
    Suitability best = SUITS_IF_CURRENT;
    for (size_t i = 0; i < opening->app->slot_count; i++) {
        const Suitability suitability = MODES[i]->suits(&opening->content);
        if (suitability > best) {
            best = suitability;
            opening->slot = &opening->app->slots[i];
        }
    }
    return best > SUITS_IF_CURRENT || refuse(&opening->content, error);
}

static bool load(void *data, const Host *host, Error *error) {
    Opening *opening = data;
    const bool loaded =
        opening->path.size > 0
            ? content_load(opening->path.data, host, &opening->content, error)
            : content_from_bytes(buffer_span(&opening->pasted), host, &opening->content, error);
    return loaded && choose_mode(opening, error);
}

static void start_job(Opening *opening, bool (*run)(void *, const Host *, Error *),
                      void (*finish)(void *, const Error *)) {
    jobs_start(opening->app->jobs, (Job){.lane = JOB_LANE_FILES,
                                         .label = PHRASE("Opening"),
                                         .data = opening,
                                         .run = run,
                                         .finish = finish});
}

/* The mode starts now, so that its stored work is back, in the same lane, before this replaces it. */
static void read_next(void *data, const Error *failure) {
    Opening *opening = data;
    Error error;
    if (failure || !shell_start_mode(opening->slot, &error)) {
        end_opening(opening, failure ? failure : &error);
    } else {
        start_job(opening, read_document, open_document);
    }
}

static void begin_opening(App *app, Span path, Span pasted) {
    Opening *opening = app_allocate(app, sizeof *opening);
    if (!opening) {
        return;
    }
    shell_retire_notice(app);
    *opening = (Opening){.app = app, .slot = app->current};
    buffer_add(&opening->path, path);
    buffer_add(&opening->pasted, pasted);
    Error error;
    if (buffer_check(&opening->path, &error) && buffer_check(&opening->pasted, &error)) {
        start_job(opening, load, read_next);
    } else {
        end_opening(opening, &error);
    }
}

void shell_open_file(App *app, const char *path) {
    begin_opening(app, span_of(path), span_of(""));
}

void shell_open_text(App *app, Span text) {
    begin_opening(app, span_of(""), text);
}
