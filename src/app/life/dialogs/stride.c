/* Asking how many generations a step takes. */
#include "app/life/dialogs/dialogs.h"

#include "ui/widgets/form.h"

enum { LONGEST_STRIDE = 1000000000 };

typedef struct StrideDialog {
    LifeSettings *settings;
    TextField field;
} StrideDialog;

static bool run(void *data, Ui *ui, Rect inside) {
    StrideDialog *dialog = data;
    Form form = form_begin(ui, inside);
    const int32_t stride = form_number(&form, ui_id("life.generations"), SAY(ui, "Generations in a step"),
                                       &dialog->field, 1, LONGEST_STRIDE);
    const DialogAnswer answer =
        form_end(&form, SAY(ui, "For Step, Back and Play. At its period, an oscillator stands still."),
                 SAY(ui, "Apply"));
    if (answer == DIALOG_ACCEPTED) {
        dialog->settings->stride = stride;
    }
    return answer == DIALOG_OPEN;
}

void life_show_stride(App *app, LifeSettings *settings) {
    StrideDialog dialog = {.settings = settings};
    text_field_set_number(&dialog.field, settings->stride);
    app_show_dialog(app, (Dialog){.title = PHRASE("Step size"),
                                  .size = {400, form_height(1)},
                                  .data = &dialog,
                                  .data_size = sizeof dialog,
                                  .run = run,
                                  .focus = ui_id("life.generations")});
}
