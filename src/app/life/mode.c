#include "app/life/life.h"

#include "platform/system.h"

#include <stdlib.h>
#include <string.h>

static const char STARTER[] = "gosper-glider-gun";

const char *life_say_credit(Ui *ui, const char *text) {
    for (const LibraryEntry *entry = LIBRARY; entry < LIBRARY + LIBRARY_SIZE; entry++) {
        if (strcmp(text, entry->name) == 0 || (entry->discoverer && strcmp(text, entry->discoverer) == 0)) {
            return ui_phrase(ui, text);
        }
    }
    return text;
}

void life_warn(Life *life, const Message *warning) {
    app_notice(life->app, MESSAGE("Note: {0}.", ui_say(&life->app->ui, *warning)));
}

static void destroy(void *state) {
    Life *life = state;
    if (life->worker) {
        worker_free(life->worker);
    }
    free(life->frame);
    free(life);
}

static PatternDocument *make_first(Origin origin, Error *error) {
    const Host host = system_host();
    const LibraryEntry *starter = LIBRARY;
    while (strcmp(starter->file, STARTER) != 0) {
        starter++;
    }
    return origin == ORIGIN_BLANK ? pattern_document_create(NODE_STORE_DEFAULT_BUDGET, &host, error)
                                  : life_read_library(starter, error);
}

static void *create(Document *document, Origin origin, void *work, Error *error) {
    App *app = document->app;
    PatternDocument *first = work ? work : make_first(origin, error);
    if (!first) {
        return NULL;
    }
    Life *life = malloc(sizeof *life);
    if (!life) {
        pattern_document_free(first);
        error_out_of_memory(error);
        return NULL;
    }
    *life = (Life){.app = app,
                   .document = document,
                   .view = grid_view_make(1),
                   .speed = app_setting(app, "life.speed", USUAL_SPEED, 0, SPEED_COUNT - 1),
                   .tints = app_setting(app, "life.tint", false, false, true),
                   .introduces = app_setting(app, "life.introduction", true, false, true)};
    if (!life_connect(life, error)) {
        pattern_document_free(first);
        destroy(life);
        return NULL;
    }
    life_set_tool(life, TOOL_DRAW);
    life->opened = life_order(life, (Order){.kind = ORDER_RESTORE, .parcel = first});
    return life;
}

static void hide(void *state) {
    Life *life = state;
    life->drag = DRAG_NONE;
    life_set_playing(life, false);
    if (life->frame->is_moving) {
        worker_halt(life->worker, life->ordered);
        document_edited(life->document);
    }
}

static void *read_stored(Span text, const Host *host, Error *error) {
    return stored_pattern_read(text, host, error);
}

static void discard(void *document) {
    pattern_document_free(document);
}

static void start_anew(void *state) {
    Life *life = state;
    const Host host = system_host();
    Error error;
    PatternDocument *parcel = pattern_document_create(NODE_STORE_DEFAULT_BUDGET, &host, &error);
    if (!parcel) {
        app_report(life->app, NULL, &error);
        return;
    }
    life_set_playing(life, false);
    document_replace(life->document);
    life_order(life, (Order){.kind = ORDER_OPEN, .parcel = parcel});
}

static bool can_undo(const void *state, Direction direction) {
    const Life *life = state;
    return life_is_behind(life) ||
           (direction == DIRECTION_UNDO ? life->frame->can_undo : life->frame->can_redo);
}

static void undo(void *state, Direction direction) {
    Life *life = state;
    life_set_playing(life, false);
    worker_halt(life->worker, life->frame->is_moving ? life->ordered : 0);
    life_edit(life, (PatternEdit){.kind = direction == DIRECTION_UNDO ? EDIT_UNDO : EDIT_REDO});
}

static void tick(void *state, Ui *ui) {
    (void)ui;
    life_receive(state);
}

static GridView *view(void *state) {
    return &((Life *)state)->view;
}

const Mode LIFE_MODE = {
    .name = "life",
    .title = PHRASE("Life"),
    .untitled = PHRASE("Pattern {0}"),
    .contexts = LIFE_CONTEXTS,
    .create = create,
    .destroy = destroy,
    .hide = hide,
    .suits = life_suits,
    .read = life_read,
    .read_stored = read_stored,
    .discard = discard,
    .paste = life_paste,
    .saver = {life_save_choices, life_save},
    .copy = life_copy,
    .store = life_store,
    .start_anew = start_anew,
    .can_undo = can_undo,
    .undo = undo,
    .tick = tick,
    .toolbar = life_toolbar,
    .panel = life_panel,
    .view = view,
    .pointer = life_pointer,
    .draw = life_draw,
    .describe = life_describe,
    .overlay = life_overlay,
};
