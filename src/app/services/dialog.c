#include "app/services/dialog.h"

#include <stdlib.h>
#include <string.h>

static void release(Dialog *dialog) {
    if (dialog->release) {
        dialog->release(dialog->data);
    }
    if (dialog->data_size > 0) {
        free(dialog->data);
    }
    *dialog = (Dialog){0};
}

bool dialogs_show(Dialogs *dialogs, Ui *ui, Dialog dialog, Error *error) {
    if (dialog.data_size > 0) {
        void *copy = malloc(dialog.data_size);
        if (!copy) {
            dialog.data_size = 0;
            release(&dialog);
            return error_out_of_memory(error);
        }
        dialog.data = memcpy(copy, dialog.data, dialog.data_size);
    }
    release(&dialogs->next);
    dialogs->next = dialog;
    if (dialog.focus != UI_NO_ID) {
        ui_set_focus(ui, dialog.focus);
    }
    ui_redraw_at(ui, 0);
    return true;
}

void dialogs_close(Dialogs *dialogs) {
    release(&dialogs->open);
    release(&dialogs->next);
}

bool dialogs_any(const Dialogs *dialogs) {
    return dialogs->open.run || dialogs->next.run;
}

void dialogs_prepare(Dialogs *dialogs, Ui *ui) {
    if (dialogs->next.run) {
        release(&dialogs->open);
        dialogs->open = dialogs->next;
        dialogs->next = (Dialog){0};
    }
    ui->has_dialog = dialogs->open.run != NULL;
}

/* It is taken out while it runs, since what it does may close all dialogs. */
void dialogs_run(Dialogs *dialogs, Ui *ui) {
    Dialog dialog = dialogs->open;
    if (!dialog.run) {
        return;
    }
    dialogs->open = (Dialog){0};
    const Rect inside = ui_dialog_begin(ui, ui_phrase(ui, dialog.title), dialog.size);
    const bool stays = dialog.run(dialog.data, ui, inside);
    if (ui_dialog_end(ui, inside) || !stays) {
        release(&dialog);
        ui->focus = dialogs->next.run ? ui->focus : UI_NO_ID;
        ui_redraw_at(ui, 0);
    }
    dialogs->open = dialog;
}
