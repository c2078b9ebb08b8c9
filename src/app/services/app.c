#include "app/services/app.h"

#include <stdlib.h>

void app_wake(void *app) {
    window_wake(((const App *)app)->ui.window);
}

void app_notice(App *app, Message message) {
    notice_show(&app->notice, message);
}

void app_report(App *app, const char *file, const Error *error) {
    notice_report(&app->notice, file, error);
}

bool app_check(App *app, bool done, const Error *error) {
    if (!done) {
        app_report(app, NULL, error);
    }
    return done;
}

void *app_allocate(App *app, size_t size) {
    Error error;
    void *memory = calloc(1, size);
    app_check(app, memory || error_out_of_memory(&error), &error);
    return memory;
}

void app_show_dialog(App *app, Dialog dialog) {
    Error error;
    app_check(app, dialogs_show(&app->dialogs, &app->ui, dialog, &error), &error);
}

int32_t app_setting(const App *app, const char *name, int32_t fallback, int32_t least, int32_t most) {
    const int64_t value = settings_get(&app->settings.values, name, fallback);
    return (int32_t)CLAMP(value, least, most);
}

void app_set_setting(App *app, const char *name, int64_t value) {
    settings_store_set(&app->settings, name, value);
}

void app_run(App *app, const char *name) {
    dispatcher_run(&app->dispatcher, name);
}
