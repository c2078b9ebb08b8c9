/* Asking which file: Open, Save, and the recent ones. */
#include "app/shell.h"

#include "platform/file.h"
#include "ui/widgets/browser.h"

#include <stdlib.h>

#define RECENT_MENU ui_id("recent")

typedef struct FileDialog {
    App *app;
    Browser browser;
    const Saver *saver; /* NULL for opening */
    SaveChoice choices[MAX_SAVE_CHOICES];
} FileDialog;

static bool run_dialog(void *data, Ui *ui, Rect inside) {
    FileDialog *dialog = data;
    const DialogAnswer answer = ui_browser(ui, inside, &dialog->browser);
    const char *path = buffer_text(&dialog->browser.path);
    if (answer == DIALOG_ACCEPTED && dialog->saver) {
        shell_save_to(dialog->app, dialog->saver, path, dialog->choices[dialog->browser.kind].format);
    } else if (answer == DIALOG_ACCEPTED) {
        shell_open_file(dialog->app, path);
    }
    return answer == DIALOG_OPEN;
}

static void release_dialog(void *data) {
    FileDialog *dialog = data;
    browser_free(&dialog->browser);
    free(dialog);
}

static FileKinds list_kinds(FileDialog *dialog, const ModeSlot *slot) {
    FileKinds kinds = {.count = dialog->saver ? dialog->saver->choices(slot->state, dialog->choices) : 0};
    for (size_t i = 0; i < kinds.count; i++) {
        kinds.labels[i] = dialog->choices[i].label;
        kinds.extensions[i] = format_extension(dialog->choices[i].format);
    }
    return kinds;
}

/* Starts beside the mode's file, else beside the latest one. */
static void start_browser(FileDialog *dialog, App *app) {
    const ModeSlot *slot = app->current;
    const FileKinds kinds = list_kinds(dialog, slot);
    const char *near = slot->file.size > 0 ? slot->file.data : app->settings.recent[0];
    Buffer folder = {0};
    Buffer name = {0};
    buffer_add(&folder, path_folder(near));
    buffer_add_text(&folder, *near ? "." : folder_home());
    if (kinds.count > 0) {
        buffer_add(&name, path_stem(slot->file.size > 0 ? path_name(slot->file.data) : slot->mode->name));
        buffer_add_text(&name, kinds.extensions[0]);
    }
    browser_start(&dialog->browser, &app->ui, buffer_text(&folder), buffer_text(&name), &kinds);
    buffer_free(&folder);
    buffer_free(&name);
}

static void show_browser(App *app, MessageId title, const Saver *saver) {
    FileDialog *dialog = app_allocate(app, sizeof *dialog);
    if (!dialog) {
        return;
    }
    *dialog = (FileDialog){.app = app, .saver = saver};
    start_browser(dialog, app);
    app_show_dialog(app, (Dialog){title, {620, 420}, dialog, run_dialog, release_dialog});
}

void app_export(App *app, const Mode *mode, MessageId title, const Saver *saver) {
    if (shell_enter(app, shell_slot_of(app, mode))) {
        show_browser(app, title, saver);
    }
}

void shell_show_open(App *app) {
    show_browser(app, PHRASE("Open a file"), NULL);
}

void shell_recent_menu(App *app) {
    MenuItem items[SETTINGS_MAX_RECENT];
    for (size_t i = 0; i < app->settings.recent_count; i++) {
        const char *path = app->settings.recent[i];
        items[i] = (MenuItem){.label = path_name(path), .disabled = !file_exists(path)};
    }
    ui_menu_open(&app->ui, RECENT_MENU, app->more_button, items, app->settings.recent_count);
}

void shell_run_recent_menu(App *app) {
    size_t index = 0;
    if (ui_menu_chose(&app->ui, RECENT_MENU, &index)) {
        shell_open_file(app, app->settings.recent[index]);
    }
}
