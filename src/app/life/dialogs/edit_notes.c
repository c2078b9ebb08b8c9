/* Writing a pattern's name, author and comments. */
#include "app/life/dialogs/dialogs.h"

#include "ui/widgets/form.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"

#include <string.h>

#define CREDIT_WIDTH 460.0F

enum { MOST_LINES = 100 };

typedef struct EditNotesDialog {
    LifeController *controller;
    TextField name;
    TextField author;
    TextField lines[MOST_LINES];
    bool keeps_comments; /* they are more than the fields can hold */
    Scroll scroll;
} EditNotesDialog;

/* False if it does not fit. */
static bool fill_field(TextField *field, Span text) {
    if (text.size > 0 && text.size < TEXT_FIELD_SIZE) {
        memcpy(field->text, text.data, text.size);
    }
    return text.size < TEXT_FIELD_SIZE;
}

static bool fill_lines(EditNotesDialog *dialog, Span comments) {
    LineScanner lines = {.rest = comments};
    size_t count = 0;
    for (Span line; lines_next(&lines, &line); count++) {
        if (count == MOST_LINES || !fill_field(&dialog->lines[count], line)) {
            return false;
        }
    }
    return true;
}

static size_t used_lines(const EditNotesDialog *dialog) {
    size_t count = MOST_LINES;
    while (count > 0 && span_trim(span_of(dialog->lines[count - 1].text)).size == 0) {
        count--;
    }
    return count;
}

static void replace_credit(Buffer *credit, const TextField *field) {
    buffer_truncate(credit, 0);
    buffer_add_printable(credit, span_trim(span_of(field->text)));
}

static bool write_notes(const EditNotesDialog *dialog, PatternNotes *notes, Error *error) {
    if (!pattern_notes_copy(&dialog->controller->frame->source->notes, notes, error)) {
        return false;
    }
    notes->is_signed |= !span_equals(span_trim(span_of(dialog->author.text)), buffer_text(&notes->author));
    replace_credit(&notes->name, &dialog->name);
    replace_credit(&notes->author, &dialog->author);
    if (!dialog->keeps_comments) {
        buffer_truncate(&notes->comments, 0);
        for (size_t i = 0, count = used_lines(dialog); i < count; i++) {
            buffer_add_printable(&notes->comments, span_trim_right(span_of(dialog->lines[i].text)));
            buffer_add_byte(&notes->comments, '\n');
        }
    }
    return buffer_check(&notes->name, error) && buffer_check(&notes->author, error) &&
           buffer_check(&notes->comments, error);
}

static void apply(const EditNotesDialog *dialog) {
    PatternNotes notes = {0};
    Error error;
    if (app_check(dialog->controller->document->app, write_notes(dialog, &notes, &error), &error)) {
        life_set_notes(dialog->controller, notes);
    } else {
        pattern_notes_free(&notes);
    }
}

/* A field for each line, and an empty one for the next. */
static void run_comments(EditNotesDialog *dialog, Form *form) {
    Rect column = ui_scroll_begin(form->ui, &dialog->scroll, form->column);
    for (size_t i = 0, count = MIN(used_lines(dialog) + 1, MOST_LINES); i < count; i++) {
        form_text(form, ui_id("life.comment") + (UiId)i, rect_cut_top(&column, CONTROL_HEIGHT),
                  &dialog->lines[i]);
        rect_cut_top(&column, SPACE / 2);
    }
    ui_scroll_end(form->ui, ui_id("life.comment-lines"), &dialog->scroll, column);
}

static bool run(void *data, Ui *ui, Rect inside) {
    EditNotesDialog *dialog = data;
    Form form = form_begin(ui, inside);
    form_text(&form, ui_id("life.name"), ui_labelled_row(ui, &form.column, SAY(ui, "Name"), CREDIT_WIDTH),
              &dialog->name);
    form_text(&form, ui_id("life.author"), ui_labelled_row(ui, &form.column, SAY(ui, "Author"), CREDIT_WIDTH),
              &dialog->author);
    ui_heading(ui, &form.column, SAY(ui, "Comments"));
    rect_cut_bottom(&form.column, SPACE);
    if (!dialog->keeps_comments) {
        run_comments(dialog, &form);
    }
    const char *note = dialog->keeps_comments
                           ? SAY(ui, "The comments are too long to edit here, and stay as they are.")
                           : NULL;
    const DialogAnswer answer = form_end(&form, note, SAY(ui, "Apply"));
    if (answer == DIALOG_ACCEPTED) {
        apply(dialog);
    }
    return answer == DIALOG_OPEN;
}

void life_show_edit_notes(LifeController *controller) {
    App *app = controller->document->app;
    const PatternNotes *notes = &controller->frame->source->notes;
    EditNotesDialog dialog = {.controller = controller};
    if (!fill_field(&dialog.name, buffer_span(&notes->name)) ||
        !fill_field(&dialog.author, buffer_span(&notes->author))) {
        app_notice(app, MESSAGE("The name or the author is too long to edit here."));
        return;
    }
    dialog.keeps_comments = !fill_lines(&dialog, buffer_span(&notes->comments));
    app_show_dialog(app, (Dialog){.title = PHRASE("Name, author and comments"),
                                  .size = {600, 340},
                                  .data = &dialog,
                                  .data_size = sizeof dialog,
                                  .run = run,
                                  .focus = ui_id("life.name")});
}
