#include "app/shell.h"

#include "platform/file.h"
#include "platform/system.h"

#include <stdio.h>
#include <stdlib.h>

/* Quick work is waited for this long, so that what it replaces never flashes by. */
#define SETTLE_SECONDS 0.1

enum { USUAL_WIDTH = 1100, USUAL_HEIGHT = 720, LARGEST_SIDE = 16384 };

Ui *app_ui(App *app) {
    return &app->ui;
}

Jobs *app_jobs(App *app) {
    return app->jobs;
}

void app_wake(App *app) {
    window_wake(app->ui.window);
}

static void wake(void *app) {
    app_wake(app);
}

double shell_now(const App *app) {
    return system_seconds() + app->clock_offset;
}

static void close_dialog(Dialog *dialog) {
    if (dialog->release) {
        dialog->release(dialog->data);
    }
    *dialog = (Dialog){0};
}

/* The change waits for the end of the pass, since the open dialog may be the one asking. */
void app_show_dialog(App *app, Dialog dialog) {
    close_dialog(&app->next_dialog);
    app->next_dialog = dialog;
    ui_redraw_at(&app->ui, 0);
}

static void run_dialog(App *app) {
    Ui *ui = &app->ui;
    Dialog *dialog = &app->dialog;
    if (!dialog->run) {
        return;
    }
    const Rect inside = ui_dialog_begin(ui, ui_phrase(ui, dialog->title), dialog->size);
    const bool stays = dialog->run(dialog->data, ui, inside);
    if (ui_dialog_end(ui, inside) || !stays) {
        close_dialog(dialog);
        ui->focus = app->next_dialog.run ? ui->focus : UI_NO_ID;
        ui_redraw_at(ui, 0);
    }
}

ModeSlot *shell_slot_of(App *app, const Mode *mode) {
    ModeSlot *slot = app->slots;
    while (slot->mode != mode) {
        slot++;
    }
    return slot;
}

bool shell_start_mode(ModeSlot *slot, Error *error) {
    if (slot->state) {
        return true;
    }
    slot->state = slot->mode->create(slot->app, error);
    slot->created = system_seconds();
    if (slot->state) {
        shell_restore(slot);
    }
    return slot->state != NULL;
}

static void leave_mode(const ModeSlot *slot) {
    if (slot->mode->leave) {
        slot->mode->leave(slot->state);
    }
}

bool shell_enter(App *app, ModeSlot *slot) {
    Error error;
    if (!app_check(app, shell_start_mode(slot, &error), &error)) {
        return false;
    }
    if (slot != app->current) {
        leave_mode(app->current);
        close_dialog(&app->next_dialog);
        app->current = slot;
        app->ui.focus = UI_NO_ID;
        shell_retire_notice(app);
    }
    close_dialog(&app->dialog);
    ui_menu_close(&app->ui);
    ui_redraw_at(&app->ui, 0);
    app_set_setting(app, "mode", (int32_t)(slot - app->slots));
    return true;
}

static bool open_window(App *app, Error *error) {
    const Point size = {(float)app_setting(app, "window.width", USUAL_WIDTH, 0, LARGEST_SIDE),
                        (float)app_setting(app, "window.height", USUAL_HEIGHT, 0, LARGEST_SIDE)};
    app->applied_scale = shell_chosen_scale(app);
    Window *window =
        window_open(size, app_setting(app, "window.maximized", 0, 0, 1), app->applied_scale, error);
    return window && ui_open(&app->ui, window, error);
}

static bool start(App *app, Launch launch, Error *error) {
    Message notice = {0};
    shell_load_settings(app, &notice);
    if (!open_window(app, error)) {
        return false;
    }
    shell_apply_preferences(app);
    app->ui.now = shell_now(app);
    app->ui.canvas = window_canvas(app->ui.window);
    if (notice.id) {
        app_report(app, NULL, &(Error){.message = notice});
    }
    size_t first = (size_t)app_setting(app, "mode", 0, 0, MAX_MODES);
    for (; MODES[app->slot_count]; app->slot_count++) {
        app->slots[app->slot_count] = (ModeSlot){.app = app, .mode = MODES[app->slot_count]};
        first = MODES[app->slot_count] == launch.mode ? app->slot_count : first;
    }
    app->current = &app->slots[first < app->slot_count ? first : 0];
    app->jobs = jobs_create(wake, app, error);
    return app->jobs && shell_start_mode(app->current, error) && shell_enter(app, app->current);
}

App *shell_create(Launch launch, Error *error) {
    App *app = calloc(1, sizeof *app);
    if (!app) {
        error_out_of_memory(error);
        return NULL;
    }
    if (!start(app, launch, error)) {
        shell_destroy(app);
        return NULL;
    }
    if (launch.path) {
        shell_open_file(app, launch.path);
        jobs_settle(app->jobs, SETTLE_SECONDS);
    }
    return app;
}

/* There is no frame left to show it in. */
static void print_unseen_failure(const Notice *notice) {
    if (notice->is_failure && !notice->shown) {
        fprintf(stderr, "gridplay: %s\n", buffer_text(&notice->text));
    }
}

static void finish_work(App *app) {
    app->ui.now = shell_now(app);
    close_dialog(&app->dialog);
    leave_mode(app->current);
    jobs_drain(app->jobs);
    shell_keep(app, true);
    jobs_drain(app->jobs);
    close_dialog(&app->next_dialog);
    print_unseen_failure(&app->notice);
}

void shell_destroy(App *app) {
    if (app->current && app->current->state) {
        finish_work(app);
    }
    for (ModeSlot *slot = app->slots; slot < app->slots + app->slot_count; slot++) {
        if (slot->state) {
            slot->mode->destroy(slot->state);
        }
        buffer_free(&slot->file);
    }
    jobs_free(app->jobs);
    buffer_free(&app->notice.text);
    catalog_free(&app->catalog);
    ui_close(&app->ui);
    window_close(app->ui.window);
    free(app);
}

static void run_pass(App *app, const Input *input) {
    if (app->next_dialog.run) {
        close_dialog(&app->dialog);
        app->dialog = app->next_dialog;
        app->next_dialog = (Dialog){0};
    }
    app->ui.has_dialog = app->dialog.run != NULL;
    ui_begin(&app->ui, input, shell_now(app));
    shell_lay_out(app);
    run_dialog(app);
    ui_end(&app->ui);
}

/* What no widget used. */
static void handle_rest(App *app, const Input *input) {
    const ModeSlot *slot = app->current;
    switch (input->kind) {
    case INPUT_KEY: shell_dispatch_key(app, input); break;
    case INPUT_DROP_FILE: shell_open_file(app, input->text); break;
    case INPUT_DROP_TEXT: shell_open_text(app, span_of(input->text)); break;
    case INPUT_QUIT: app->quitting = true; break;
    case INPUT_FOCUS_LOST:
        if (slot->mode->lose_focus) {
            slot->mode->lose_focus(slot->state);
        }
        break;
    default: break;
    }
}

/* A mode that has only just been created gets a moment to have its stored work back. */
static void deliver_jobs(App *app) {
    app->ui.now = shell_now(app);
    jobs_deliver(app->jobs);
    while (app->current->keeping.state == STORE_RESTORING &&
           system_seconds() < app->current->created + SETTLE_SECONDS) {
        jobs_settle(app->jobs, 0.002);
    }
}

void shell_handle(App *app, const Input *input) {
    deliver_jobs(app);
    run_pass(app, input);
    const Input rest = app->ui.input;
    handle_rest(app, &rest);
    if (app->ui.menu || app->next_dialog.run) {
        run_pass(app, &(Input){0}); /* so that a choice from a menu takes effect before the next input */
    }
}

static void follow_window(App *app) {
    Ui *ui = &app->ui;
    const ModeSlot *slot = app->current;
    const char *title = ui_phrase(ui, slot->mode->title);
    const char *file = path_name(buffer_text(&slot->file));
    window_set_title(ui->window, SAY(ui, "{0} – Gridplay", *file ? file : title));
    if (shell_chosen_scale(app) != app->applied_scale) { /* between passes, since it replaces the canvas */
        app->applied_scale = shell_chosen_scale(app);
        window_set_scale(ui->window, app->applied_scale);
        ui_redraw_at(ui, 0);
    }
    app_set_setting(app, "window.maximized", window_is_maximized(ui->window));
    Point size;
    if (window_own_size(ui->window, &size)) {
        app_set_setting(app, "window.width", (int32_t)size.x);
        app_set_setting(app, "window.height", (int32_t)size.y);
    }
}

void shell_draw(App *app) {
    deliver_jobs(app);
    run_pass(app, NULL);
    window_present(app->ui.window);
    follow_window(app);
    shell_keep(app, false);
}
