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

static void *create(App *app, Error *error) {
    Mines *mines = calloc(1, sizeof *mines);
    if (!mines) {
        error_out_of_memory(error);
        return NULL;
    }
    mines->app = mines->advisor.app = app;
    mines->view = grid_view_make(LARGEST_TILE);
    mines->view.wheel_waits = true;
    mines_new_game(mines);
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

static void leave(void *state) {
    Mines *mines = state;
    lose_focus(mines);
    if (mines->clock_runs) {
        mines_stop_clock(mines);
        app_changed(mines->app, &MINES_MODE);
    }
}

static void start_anew(void *state) {
    mines_new_game(state);
}

static bool can_travel(const void *state, Direction direction) {
    return mines_history_can_travel(&((const Mines *)state)->history, direction);
}

static void travel(void *state, Direction direction) {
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

static void level_button(Mines *mines, Ui *ui, Rect *row) {
    static const char *const choices[] = {
        "mines.beginner", "mines.intermediate", "mines.expert", "mines.custom", NULL, "mines.no-guess"};
    Button look = {.label = SAY(ui, "Level"),
                   .icon = &MINES_ICON_LEVEL,
                   .opens_menu = true,
                   .tooltip = SAY(ui, "Choose the board's size")};
    const Rect place = app_tool_place(mines->app, row, &look);
    if (ui_button(ui, ui_id("mines.level"), place, &look)) {
        app_command_menu(mines->app, place, choices, COUNT_OF(choices));
    }
}

static void toolbar(void *state, Ui *ui, Rect *row) {
    Mines *mines = state;
    Button look = app_command_look(mines->app, "mines.new");
    look.look = mines_game_is_over(mines) ? BUTTON_PRIMARY : BUTTON_NORMAL;
    const Rect place = app_tool_place(mines->app, row, &look);
    app_button_as(mines->app, place, "mines.new", &look);
    level_button(mines, ui, row);
    app_tool(mines->app, row, "mines.hint");
    app_tool(mines->app, row, "mines.odds");
}

static GridView *view(void *state) {
    return &((Mines *)state)->view;
}

const Mode MINES_MODE = {
    .name = "mines",
    .title = PHRASE("Mines"),
    .contexts = MINES_CONTEXTS,
    .create = create,
    .destroy = destroy,
    .leave = leave,
    .lose_focus = lose_focus,
    .suits = mines_suits,
    .read = mines_read,
    .read_stored = mines_read_stored,
    .open = mines_open,
    .discard = mines_discard,
    .saver = {mines_save_choices, mines_save},
    .copy = mines_copy,
    .store = mines_store,
    .start_anew = start_anew,
    .can_travel = can_travel,
    .travel = travel,
    .tick = tick,
    .toolbar = toolbar,
    .panel = mines_panel,
    .view = view,
    .pointer = mines_pointer,
    .draw = mines_draw,
    .describe = mines_describe,
};
