#include "app/documents/file_dialog.h"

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

/* In the system's dialog the user may type the extension of another kind than the one chosen. */
static Format format_to_save(const FileDialog *dialog, size_t count, size_t chosen, const char *path) {
    Format formats[MAX_SAVE_CHOICES];
    Format format = dialog->choices[chosen].format;
    for (size_t i = 0; i < count; i++) {
        formats[i] = dialog->choices[(chosen + i) % count].format;
    }
    format_from_path(path, formats, count, &format);
    return format;
}

/* False if the system has no dialog of its own. No frame is drawn while it is open, so the work is stored
 * first. */
static bool ask_system(Document *document, const FileDialog *dialog, FileRequest request) {
    Ui *ui = &document->app->ui;
    const FileQuestion *question = &dialog->question;
    request.title = ui_phrase(ui, request.title);
    for (size_t i = 0; i < request.kinds.count; i++) {
        request.kinds.labels[i] = ui_phrase(ui, request.kinds.labels[i]);
    }
    document_autosave(document, true);
    Buffer path = {0};
    size_t kind = 0;
    const FileChoice choice = desktop_choose_file(&request, &path, &kind);
    if (choice == FILE_CHOSEN) {
        question->answer(question->data, question->saver, buffer_text(&path),
                         format_to_save(dialog, request.kinds.count, kind, buffer_text(&path)));
    }
    buffer_free(&path);
    return choice != FILE_HAS_NO_DIALOG;
}

static void show_browser(App *app, FileDialog dialog, const FileRequest *request) {
    browser_start(&dialog.browser, &app->ui, request);
    app_show_dialog(app, (Dialog){.title = request->title,
                                  .size = {700, 420},
                                  .data = &dialog,
                                  .data_size = sizeof dialog,
                                  .run = run_dialog,
                                  .release = release_dialog});
}

void file_dialog_show(Document *document, FileQuestion question) {
    FileDialog dialog = {.question = question};
    const FileKinds kinds = list_kinds(&dialog, document);
    const char *file = document->header.file.path;
    const char *neighbour = *file ? file : document->app->settings.values.recent[0];
    Buffer folder = {0};
    Buffer name = {0};
    buffer_add(&folder, path_folder(neighbour));
    if (kinds.count > 0) {
        buffer_add(&name, path_stem(*file ? path_name(file) : document->mode->name));
        buffer_add_text(&name, kinds.extensions[0]);
    }
    const FileRequest request = {question.title, buffer_text(&folder), buffer_text(&name), kinds};
    if (!ask_system(document, &dialog, request)) {
        show_browser(document->app, dialog, &request);
    }
    buffer_free(&folder);
    buffer_free(&name);
}
