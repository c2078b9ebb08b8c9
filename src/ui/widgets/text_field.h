/* One line of editable text. While it has the focus it takes all plain keys, and an input method may work. */
#pragma once

#include "ui/widgets/label.h"

enum { TEXT_FIELD_SIZE = 1024, COMPOSITION_SIZE = 128 };

/* Zeroed at first, and kept by its owner. */
typedef struct TextField {
    char text[TEXT_FIELD_SIZE];
    size_t caret;  /* in bytes */
    size_t anchor; /* the selection's other end */
    float scroll;
    char composition[COMPOSITION_SIZE];
} TextField;

typedef enum FieldEvent {
    FIELD_IDLE,
    FIELD_EDITED,
    FIELD_ENTERED, /* in a dialog the key is left for its main button; elsewhere the focus returns to the grid
                    */
} FieldEvent;

/* Replaces the text, and selects it all. */
void text_field_set(TextField *field, const char *text);

/* `placeholder`, which may be NULL, shows while the field is empty. */
FieldEvent ui_text_field(Ui *ui, UiId id, Rect rect, TextField *field, const char *placeholder);
