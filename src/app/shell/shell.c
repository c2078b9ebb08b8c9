#include "app/shell/shell.h"

#include "app/documents/opening.h"
#include "platform/file.h"
#include "platform/system.h"
#include "ui/pass.h"

#include <stdlib.h>

/* Quick work is waited for this long, so that what it replaces never flashes by. */
#define SETTLE_SECONDS 0.1

enum { USUAL_WIDTH = 1100, USUAL_HEIGHT = 720, LARGEST_SIDE = 16384 };

double shell_now(const Shell *shell) {
    return system_seconds() + shell->clock_offset;
}

static bool open_window(Shell *shell, Error *error) {
    App *app = &shell->app;
    const Point size = {(float)app_setting(app, "window.width", USUAL_WIDTH, 0, LARGEST_SIDE),
                        (float)app_setting(app, "window.height", USUAL_HEIGHT, 0, LARGEST_SIDE)};
    shell->preferences = preferences_make(app);
    Window *window =
        window_open(size, app_setting(app, "window.maximized", 0, 0, 1), shell->preferences.scale, error);
    return window && ui_open(&app->ui, window, error);
}

static bool start(Shell *shell, Launch launch, Error *error) {
    App *app = &shell->app;
    app->notice.ui = &app->ui;
    const Message set_aside = settings_store_load(&app->settings, &app->ui, &app->notice);
    if (!open_window(shell, error)) {
        return false;
    }
    preferences_apply(&shell->preferences);
    app->ui.now = shell_now(shell);
    app->ui.canvas = window_canvas(app->ui.window);
    notice_report_stored(&app->notice, NULL, NULL, &set_aside);
    shell->commands = (ShellCommands){.workspace = &shell->workspace, .preferences = &shell->preferences};
    shell->layout = (Layout){.toolbar.app = app};
    app->dispatcher = shell_commands_dispatcher(&shell->commands, &app->ui);
    app->jobs = jobs_create(app_wake, app, error);
    return app->jobs && workspace_start(&shell->workspace, app, launch.modes, launch.mode, error);
}

Shell *shell_create(Launch launch, Error *error) {
    Shell *shell = calloc(1, sizeof *shell);
    if (!shell) {
        error_out_of_memory(error);
        return NULL;
    }
    if (!start(shell, launch, error)) {
        shell_destroy(shell);
        return NULL;
    }
    for (size_t i = 0; i < launch.path_count; i++) {
        open_file(&shell->workspace, launch.paths[i]);
    }
    jobs_settle(shell->app.jobs, launch.path_count > 0 ? SETTLE_SECONDS : 0);
    return shell;
}

void shell_destroy(Shell *shell) {
    App *app = &shell->app;
    if (app->jobs) {
        app->ui.now = shell_now(shell);
        workspace_finish(&shell->workspace);
        jobs_free(app->jobs);
    }
    notice_free(&app->notice);
    preferences_free(&shell->preferences);
    ui_close(&app->ui);
    window_close(app->ui.window);
    free(shell);
}

static void run_pass(Shell *shell, const Input *input) {
    App *app = &shell->app;
    dialogs_prepare(&app->dialogs, &app->ui);
    ui_begin(&app->ui, input, shell_now(shell));
    shell_commands_run_menus(&shell->commands);
    layout_run(&shell->layout, &shell->workspace, &shell->commands.menu_anchor);
    dialogs_run(&app->dialogs, &app->ui);
    ui_end(&app->ui);
}

/* What no widget used. */
static void handle_rest(Shell *shell, const Input *input) {
    const Document *shown = shell->workspace.shown;
    switch (input->kind) {
    case INPUT_KEY: dispatcher_take_key(&shell->app.dispatcher, input); break;
    case INPUT_DROP_FILE: open_file(&shell->workspace, input->text); break;
    case INPUT_DROP_TEXT: open_text(&shell->workspace, span_of(input->text)); break;
    case INPUT_QUIT: shell->commands.quitting = true; break;
    case INPUT_FOCUS_LOST:
        if (shown->state && shown->mode->lose_focus) {
            shown->mode->lose_focus(shown->state);
        }
        break;
    default: break;
    }
}

/* A document that has only just been shown gets a moment to load. */
static void deliver_jobs(Shell *shell) {
    const Workspace *workspace = &shell->workspace;
    shell->app.ui.now = shell_now(shell);
    jobs_settle(shell->app.jobs, 0);
    while (workspace->shown->storage.loading != NO_JOB &&
           system_seconds() < workspace->shown->switched_at + SETTLE_SECONDS) {
        jobs_settle(shell->app.jobs, 0.002);
    }
}

void shell_handle(Shell *shell, const Input *input) {
    App *app = &shell->app;
    deliver_jobs(shell);
    run_pass(shell, input);
    const Input rest = app->ui.input;
    handle_rest(shell, &rest);
    if (app->ui.menu || app->dialogs.next.run) {
        run_pass(shell, &(Input){0}); /* so that a choice from a menu takes effect before the next input */
    }
}

static void follow_window(Shell *shell) {
    App *app = &shell->app;
    Ui *ui = &app->ui;
    const Document *shown = shell->workspace.shown;
    const char *file = path_name(shown->header.file.path);
    window_set_title(ui->window, SAY(ui, "{0} – Gridplay", *file ? file : ui_phrase(ui, shown->mode->title)));
    preferences_apply_scale(&shell->preferences);
    app_set_setting(app, "window.maximized", window_is_maximized(ui->window));
    Point size;
    if (window_normal_size(ui->window, &size)) {
        app_set_setting(app, "window.width", (int32_t)size.x);
        app_set_setting(app, "window.height", (int32_t)size.y);
    }
}

void shell_draw(Shell *shell) {
    deliver_jobs(shell);
    run_pass(shell, NULL);
    window_present(shell->app.ui.window);
    follow_window(shell);
    workspace_autosave(&shell->workspace);
}
