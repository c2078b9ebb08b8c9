/* A dialog's fields, checked on every pass. The first problem is shown, and disables the main button. */
#pragma once

#include "ui/widgets/popup.h"
#include "ui/widgets/text_field.h"

/* Lasts one pass. Other widgets may be cut off `column` between the fields. */
typedef struct Form {
    Ui *ui;
    Rect column;
    Rect buttons;
    bool edited;        /* a field has changed in this pass */
    bool is_incomplete; /* the owner sets it to bar the main button, with no problem to show */
    Message problem;
} Form;

/* Of a dialog with that many rows of fields, a note of two lines, and the buttons. */
float form_height(int32_t rows);

Form form_begin(Ui *ui, Rect inside);
/* Cuts off a row with a label, and returns the place for its control. With no label that is the whole row. */
Rect form_row(Form *form, const char *label);
/* Returns the text, trimmed. */
Span form_text(Form *form, UiId id, Rect place, TextField *field);
/* Returns `least` while the field holds no number in the range. */
int32_t form_number(Form *form, UiId id, const char *label, TextField *field, int32_t least, int32_t most);
/* Makes `error` the problem unless `passed`, or there is one already. True if there is still none. */
bool form_check(Form *form, bool passed, const Error *error);
/* Shows the problem, or else `note`, which may be NULL; then the buttons. */
DialogAnswer form_end(Form *form, const char *note, const char *accept);

void text_field_set_number(TextField *field, int32_t number);
