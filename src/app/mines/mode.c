#include "app/mines/looks.h"

#include <math.h>
#include <stdlib.h>

#define LARGEST_TILE 72.0F

static void destroy(void *state) {
    Mines *mines = state;
    mines_advisor_forget(&mines->advisor);
    mines_end_afterword(mines);
    mines_history_free(&mines->history);
    mine_records_free(&mines->records);
    free(mines);
}

static void *create(Document *document, Origin origin, void *work, Error *error) {
    App *app = document->app;
    Mines *mines = calloc(1, sizeof *mines);
    if (!mines) {
        if (work) {
            mines_discard(work);
        }
        error_out_of_memory(error);
        return NULL;
    }
    mines->app = mines->advisor.app = app;
    mines->document = mines->advisor.document = document;
    mines->view = grid_view_make(LARGEST_TILE);
    mines->view.wheel_waits = true;
    if (work) {
        mines_open(mines, work, origin);
    } else {
        mines_new_game(mines);
    }
    if (!mines->work) {
        destroy(mines);
        error_out_of_memory(error);
        return NULL;
    }
    mines_update_records(mines, NULL);
    return mines;
}

static void lose_focus(void *state) {
    Mines *mines = state;
    mines->press = PRESS_NONE;
    if (mine_game_is_ranked(&mines->work->game)) {
        mines_set_paused(mines, true);
    }
}

static void hide(void *state) {
    Mines *mines = state;
    lose_focus(mines);
    if (mines->clock_runs) {
        mines_stop_clock(mines);
        document_changed(mines->document);
    }
}

static void start_anew(void *state) {
    mines_new_game(state);
}

static void paste(void *state, void *work) {
    mines_open(state, work, ORIGIN_PASTE);
}

static bool can_undo(const void *state, Direction direction) {
    return mines_history_can_travel(&((const Mines *)state)->history, direction);
}

static void undo(void *state, Direction direction) {
    mines_travel(state, direction);
}

static void tick(void *state, Ui *ui) {
    Mines *mines = state;
    mines_tick_camera(mines, ui);
    mines_tick_advice(mines, ui);
    mines_run_clock(mines);
    if (mines->clock_runs) {
        ui_redraw_at(ui, mines->clock_origin + floor((double)mines->work->game.milliseconds / 1000) + 1);
    }
}

static void level_button(Mines *mines, Toolbar *toolbar) {
    Ui *ui = &mines->app->ui;
    static const char *const choices[] = {
        "mines.beginner", "mines.intermediate", "mines.expert", "mines.custom", NULL, "mines.no-guess"};
    Button look = {.label = SAY(ui, "Level"),
                   .icon = &MINES_ICON_LEVEL,
                   .opens_menu = true,
                   .tooltip = SAY(ui, "Choose the board's size")};
    const Rect place = toolbar_place(toolbar, &look);
    if (ui_button(ui, ui_id("mines.level"), place, &look)) {
        app_command_menu(mines->app, place, choices, COUNT_OF(choices));
    }
}

static void run_toolbar(void *state, Toolbar *toolbar) {
    Mines *mines = state;
    Button look = app_command_look(mines->app, "mines.new");
    look.look = mines_game_is_over(mines) ? BUTTON_PRIMARY : BUTTON_NORMAL;
    const Rect place = toolbar_place(toolbar, &look);
    app_button_as(mines->app, place, "mines.new", &look);
    level_button(mines, toolbar);
    toolbar_button(toolbar, "mines.hint");
    toolbar_button(toolbar, "mines.odds");
}

static GridView *view(void *state) {
    return &((Mines *)state)->view;
}

const Mode MINES_MODE = {
    .name = "mines",
    .title = PHRASE("Mines"),
    .untitled = PHRASE("Game {0}"),
    .contexts = MINES_CONTEXTS,
    .create = create,
    .destroy = destroy,
    .hide = hide,
    .lose_focus = lose_focus,
    .suits = mines_suits,
    .read = mines_read,
    .read_stored = mines_read_stored,
    .discard = mines_discard,
    .paste = paste,
    .saver = {mines_save_choices, mines_save},
    .copy = mines_copy,
    .store = mines_store,
    .start_anew = start_anew,
    .can_undo = can_undo,
    .undo = undo,
    .tick = tick,
    .toolbar = run_toolbar,
    .panel = mines_panel,
    .view = view,
    .pointer = mines_pointer,
    .draw = mines_draw,
    .describe = mines_describe,
};
