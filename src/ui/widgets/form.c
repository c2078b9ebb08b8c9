#include "ui/widgets/form.h"

#include "ui/widgets/panel.h"

#include <inttypes.h>
#include <stdio.h>

#define FIELD_WIDTH 120.0F
#define NOTE_HEIGHT 44.0F

float form_height(int32_t rows) {
    return (float)(rows + 1) * (CONTROL_HEIGHT + SPACE) + NOTE_HEIGHT;
}

Form form_begin(Ui *ui, Rect inside) {
    const Rect buttons = rect_cut_bottom(&inside, CONTROL_HEIGHT);
    return (Form){.ui = ui, .column = inside, .buttons = buttons};
}

Rect form_row(Form *form, const char *label) {
    return label ? ui_labelled_row(form->ui, &form->column, label, FIELD_WIDTH)
                 : rect_next_row(&form->column, CONTROL_HEIGHT);
}

Span form_text(Form *form, UiId id, Rect place, TextField *field) {
    form->edited |= ui_text_field(form->ui, id, place, field, NULL) == FIELD_EDITED;
    return span_trim(span_of(field->text));
}

int32_t form_number(Form *form, UiId id, const char *label, TextField *field, int32_t least, int32_t most) {
    int64_t number = 0;
    if (span_to_integer(form_text(form, id, form_row(form, label), field), least, most, &number)) {
        return (int32_t)number;
    }
    const Message problem = MESSAGE("{0} must be a whole number from {1:,} to {2:,}", label, least, most);
    form_check(form, false, &(Error){.message = problem});
    return least;
}

bool form_check(Form *form, bool passed, const Error *error) {
    if (!passed && !form->problem.id) {
        form->problem = error->message;
    }
    return !form->problem.id;
}

DialogAnswer form_end(Form *form, const char *note, const char *accept) {
    if (form->problem.id) {
        ui_problem(form->ui, &form->column, &form->problem);
    } else if (note) {
        ui_paragraph(form->ui, &form->column, note, text_style(form->ui, TEXT_DIM));
    }
    return ui_dialog_buttons(form->ui, form->buttons, accept, !form->problem.id && !form->is_incomplete);
}

void text_field_set_number(TextField *field, int32_t number) {
    char text[16];
    snprintf(text, sizeof text, "%" PRId32, number);
    text_field_set(field, text);
}
