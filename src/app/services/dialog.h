/* The one dialog that is open, if any. */
#pragma once

#include "ui/widgets/popup.h"

typedef struct Dialog {
    MessageId title;
    Point size; /* of the inside, where the window has room */
    void *data;
    bool (*run)(void *data, Ui *ui, Rect inside); /* on every pass; false closes it */
    void (*release)(void *data);                  /* however it closes; may be NULL */
    size_t data_size; /* if not 0, it works on its own copy of `data`, which is freed after `release` */
    UiId focus;       /* the widget that has the keyboard at first, or UI_NO_ID */
} Dialog;

/* Either `run` is NULL while there is no such dialog. */
typedef struct Dialogs {
    Dialog open;
    Dialog next; /* it waits for the next pass, since the open one may be the one asking */
} Dialogs;

/* Replaces any other. On failure the dialog has been released. */
bool dialogs_show(Dialogs *dialogs, Ui *ui, Dialog dialog, Error *error);
void dialogs_close(Dialogs *dialogs);
bool dialogs_any(const Dialogs *dialogs);

/* Before each pass begins, and last in it. */
void dialogs_prepare(Dialogs *dialogs, Ui *ui);
void dialogs_run(Dialogs *dialogs, Ui *ui);
