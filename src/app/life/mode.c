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
    app_notice(life->app, MESSAGE("Note: {0}.", ui_say(app_ui(life->app), *warning)));
}

static void destroy(void *state) {
    Life *life = state;
    if (life->worker) {
        worker_free(life->worker);
    }
    free(life->frame);
    free(life);
}

static void *create(App *app, Error *error) {
    Life *life = malloc(sizeof *life);
    if (!life) {
        error_out_of_memory(error);
        return NULL;
    }
    *life = (Life){.app = app,
                   .view = grid_view_make(1),
                   .speed = app_setting(app, "life.speed", USUAL_SPEED, 0, SPEED_COUNT - 1),
                   .tints = app_setting(app, "life.tint", false, false, true),
                   .introduces = app_setting(app, "life.introduction", true, false, true)};
    if (!life_connect(life, error)) {
        destroy(life);
        return NULL;
    }
    life_set_tool(life, TOOL_DRAW);
    const LibraryEntry *starter = LIBRARY;
    while (strcmp(starter->file, STARTER) != 0) {
        starter++;
    }
    life_take_from_library(life, starter, ORDER_RESTORE);
    return life;
}

static void leave(void *state) {
    Life *life = state;
    life->drag = DRAG_NONE;
    life_set_playing(life, false);
    if (life->frame->is_moving) {
        worker_halt(life->worker, life->ordered);
        app_changed(life->app, &LIFE_MODE);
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
    life_order(life, (Order){.kind = ORDER_OPEN, .parcel = parcel});
}

static bool can_travel(const void *state, Direction direction) {
    const Life *life = state;
    return life_is_behind(life) ||
           (direction == DIRECTION_UNDO ? life->frame->can_undo : life->frame->can_redo);
}

static void travel(void *state, Direction direction) {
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
    .contexts = LIFE_CONTEXTS,
    .create = create,
    .destroy = destroy,
    .leave = leave,
    .suits = life_suits,
    .read = life_read,
    .read_stored = read_stored,
    .open = life_open,
    .discard = discard,
    .paste_joins = life_paste_joins,
    .saver = {life_save_choices, life_save},
    .copy = life_copy,
    .store = life_store,
    .start_anew = start_anew,
    .can_travel = can_travel,
    .travel = travel,
    .tick = tick,
    .toolbar = life_toolbar,
    .panel = life_panel,
    .view = view,
    .pointer = life_pointer,
    .draw = life_draw,
    .describe = life_describe,
    .overlay = life_overlay,
};
