/* Controls that run a command, by its name. A control's id is `ui_id(name)`. */
#pragma once

#include "app/services/app.h"

/* The command's label, icon, tooltip and state, to adjust before `app_button_as`. */
Button app_command_look(const App *app, const char *name);
void app_button_as(App *app, Rect rect, const char *name, const Button *look);
/* Drops the icon if it does not fit. */
void app_button(App *app, Rect rect, const char *name);
void app_icon_button(App *app, Rect rect, const char *name);
void app_flat_button(App *app, Rect rect, const char *name);
void app_switch(App *app, Rect rect, const char *name);
/* A menu of commands, below `anchor`. A NULL name starts a new group. */
void app_command_menu(App *app, Rect anchor, const char *const names[], size_t count);

/* What is left of the row for a mode's buttons. They drop their icons when they would overflow with them. */
typedef struct Toolbar {
    App *app;
    Rect row;
    bool compact;
    float icon_width; /* that all the icons take, or would */
} Toolbar;

/* Around the buttons, on every pass. */
void toolbar_begin(Toolbar *toolbar, Rect row);
void toolbar_end(Toolbar *toolbar);
/* Cuts a button's place off the row. In a narrow window it takes the icon from `look`. */
Rect toolbar_place(Toolbar *toolbar, Button *look);
void toolbar_button(Toolbar *toolbar, const char *name);
/* It says Pause while playing, and is as wide as the longer label, so that its neighbours stay put. */
void toolbar_play_button(Toolbar *toolbar, const char *name, ButtonLook style, bool playing);
