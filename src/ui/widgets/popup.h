/* What floats above the rest: menus and dialogs. */
#pragma once

#include "ui/widgets/controls.h"

typedef struct MenuItem {
    const char *label;
    const char *keys; /* or NULL */
    bool disabled;
    bool checked;
    bool starts_group;
} MenuItem;

/* Opens a menu below `anchor`, from a copy of the items. Item `i` has the id `ui_id_at(owner, i)`. */
void ui_menu_open(Ui *ui, UiId owner, Rect anchor, const MenuItem items[], size_t count);
/* True once, on the pass after the user has chosen from this owner's menu. */
bool ui_menu_chose(Ui *ui, UiId owner, size_t *index);
bool ui_menu_is_open(const Ui *ui);
void ui_menu_close(Ui *ui);

/* A button that shows the chosen label, and a menu of them all. True when the user has chosen one. */
bool ui_dropdown(Ui *ui, UiId id, Rect rect, const MessageId labels[], size_t count, size_t *chosen);

/* A dialog takes all input while `ui->has_dialog` is set. Returns the room inside, no larger than fits. */
Rect ui_dialog_begin(Ui *ui, const char *title, Point size);
/* Up to the button that closes it. */
Rect ui_dialog_title_row(Rect inside);
/* True if the user has dismissed it. */
bool ui_dialog_end(Ui *ui, Rect inside);

typedef enum DialogAnswer { DIALOG_OPEN, DIALOG_ACCEPTED, DIALOG_CANCELLED } DialogAnswer;
/* Cancel and the main button, at the right of `row`. Enter presses the main one, so call this last. */
DialogAnswer ui_dialog_buttons(Ui *ui, Rect row, const char *accept, bool can_accept);

/* For `ui_end`. */
void ui_menu_run(Ui *ui);
