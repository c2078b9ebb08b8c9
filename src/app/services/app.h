/* The services that the shell, the documents and the modes all use, and short ways to call them. All of it is
 * for the window's thread, except `app_wake`. */
#pragma once

#include "app/services/dialog.h"
#include "app/services/dispatcher.h"
#include "app/services/settings_store.h"

typedef struct App {
    Ui ui;
    Jobs *jobs;
    Notice notice;
    Dialogs dialogs;
    SettingsStore settings;
    Dispatcher dispatcher;
} App;

/* From any thread: asks for a frame. It takes the App, in the form of a callback. */
void app_wake(void *app);

/* A passing remark, and a failure. `file` may be NULL. A cancel is not shown. */
void app_notice(App *app, Message message);
void app_report(App *app, const char *file, const Error *error);
/* Reports `error` unless `done`, which it returns. */
bool app_check(App *app, bool done, const Error *error);
/* Zeroed memory, or NULL once its lack has been reported. */
void *app_allocate(App *app, size_t size);

/* Replaces any other. */
void app_show_dialog(App *app, Dialog dialog);

/* Small preferences, kept between runs. Name them as "life.tint". The result is held to the range. */
int32_t app_setting(const App *app, const char *name, int32_t fallback, int32_t least, int32_t most);
void app_set_setting(App *app, const char *name, int64_t value);

/* Runs a command by name, if it is enabled. */
void app_run(App *app, const char *name);
