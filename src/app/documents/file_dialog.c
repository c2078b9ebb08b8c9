#include "app/documents/file_dialog.h"

#include "platform/file.h"
#include "ui/widgets/browser.h"

typedef struct FileDialog {
    FileQuestion question;
    SaveChoice choices[MAX_SAVE_CHOICES];
    Browser browser;
} FileDialog;

static bool run_dialog(void *data, Ui *ui, Rect inside) {
    FileDialog *dialog = data;
    const FileQuestion *question = &dialog->question;
    const DialogAnswer answer = ui_browser(ui, inside, &dialog->browser);
    if (answer == DIALOG_ACCEPTED) {
        question->answer(question->data, question->saver, buffer_text(&dialog->browser.path),
                         dialog->choices[dialog->browser.kind].format);
    }
    return answer == DIALOG_OPEN;
}

static void release_dialog(void *data) {
    browser_free(&((FileDialog *)data)->browser);
}

static FileKinds list_kinds(FileDialog *dialog, const Document *document) {
    const Saver *saver = dialog->question.saver;
    FileKinds kinds = {.count = saver ? saver->choices(document->state, dialog->choices) : 0};
    for (size_t i = 0; i < kinds.count; i++) {
        kinds.labels[i] = dialog->choices[i].label;
        kinds.extensions[i] = format_extension(dialog->choices[i].format);
    }
    return kinds;
}

void file_dialog_show(const Document *document, FileQuestion question) {
    App *app = document->app;
    FileDialog dialog = {.question = question};
    const FileKinds kinds = list_kinds(&dialog, document);
    const char *file = document->header.file.path;
    const char *near = *file ? file : app->settings.values.recent[0];
    Buffer folder = {0};
    Buffer name = {0};
    buffer_add(&folder, path_folder(near));
    buffer_add_text(&folder, *near ? "." : folder_home());
    if (kinds.count > 0) {
        buffer_add(&name, path_stem(*file ? path_name(file) : document->mode->name));
        buffer_add_text(&name, kinds.extensions[0]);
    }
    browser_start(&dialog.browser, &app->ui, buffer_text(&folder), buffer_text(&name), &kinds);
    buffer_free(&folder);
    buffer_free(&name);
    app_show_dialog(app, (Dialog){.title = question.title,
                                  .size = {620, 420},
                                  .data = &dialog,
                                  .data_size = sizeof dialog,
                                  .run = run_dialog,
                                  .release = release_dialog});
}
