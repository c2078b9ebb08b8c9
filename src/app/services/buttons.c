#include "app/services/buttons.h"

#define TOOL_GAP 6.0F

Button app_command_look(const App *app, const char *name) {
    return dispatcher_look(&app->dispatcher, name);
}

void app_button_as(App *app, Rect rect, const char *name, const Button *look) {
    if (ui_button(&app->ui, ui_id(name), rect, look)) {
        app_run(app, name);
    }
}

void app_button(App *app, Rect rect, const char *name) {
    Button look = app_command_look(app, name);
    look.icon = ui_button_width(&app->ui, &look) - SPACE > rect.width ? NULL : look.icon;
    app_button_as(app, rect, name, &look);
}

static void icon_button(App *app, Rect rect, const char *name, ButtonLook kind) {
    Button look = app_command_look(app, name);
    look.label = NULL;
    look.look = kind;
    app_button_as(app, rect, name, &look);
}

void app_icon_button(App *app, Rect rect, const char *name) {
    icon_button(app, rect, name, BUTTON_NORMAL);
}

void app_flat_button(App *app, Rect rect, const char *name) {
    icon_button(app, rect, name, BUTTON_FLAT);
}

void app_switch(App *app, Rect rect, const char *name) {
    Button look = app_command_look(app, name);
    ui_tooltip(&app->ui, ui_id(name), rect, look.tooltip, look.keys);
    if (ui_switch(&app->ui, ui_id(name), rect, look.label, &look.selected)) {
        app_run(app, name);
    }
}

void app_command_menu(App *app, Rect anchor, const char *const names[], size_t count) {
    dispatcher_open_menu(&app->dispatcher, anchor, names, count);
}

void toolbar_begin(Toolbar *toolbar, Rect row) {
    toolbar->row = row;
    toolbar->icon_width = 0;
}

void toolbar_end(Toolbar *toolbar) {
    const bool compact = toolbar->row.width - (toolbar->compact ? toolbar->icon_width : 0) < -TOOL_GAP;
    if (compact != toolbar->compact) {
        toolbar->compact = compact;
        ui_redraw_at(&toolbar->app->ui, 0);
    }
}

Rect toolbar_place(Toolbar *toolbar, Button *look) {
    Ui *ui = &toolbar->app->ui;
    Button bare = *look;
    bare.icon = look->label ? NULL : look->icon;
    toolbar->icon_width += ui_button_width(ui, look) - ui_button_width(ui, &bare);
    *look = toolbar->compact ? bare : *look;
    const Rect place = rect_cut_left(&toolbar->row, ui_button_width(ui, look));
    rect_cut_left(&toolbar->row, TOOL_GAP);
    return place;
}

void toolbar_button(Toolbar *toolbar, const char *name) {
    Button look = app_command_look(toolbar->app, name);
    const Rect place = toolbar_place(toolbar, &look);
    app_button_as(toolbar->app, place, name, &look);
}

void toolbar_play_button(Toolbar *toolbar, const char *name, ButtonLook style, bool playing) {
    Ui *ui = &toolbar->app->ui;
    const Button play = app_command_look(toolbar->app, name);
    Button pause = play;
    pause.label = SAY(ui, "Pause");
    Button look = ui_button_width(ui, &pause) > ui_button_width(ui, &play) ? pause : play;
    const Rect place = toolbar_place(toolbar, &look);
    look.label = playing ? pause.label : play.label;
    look.icon = look.icon && playing ? &ICON_PAUSE : look.icon;
    look.look = style;
    app_button_as(toolbar->app, place, name, &look);
}
