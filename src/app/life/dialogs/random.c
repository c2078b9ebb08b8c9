/* Asking for a random fill's density, symmetry and seed. */
#include "app/life/dialogs/dialogs.h"

#include "app/life/dialogs/soup_fields.h"

typedef struct RandomDialog {
    LifeController *controller;
    LifeSettings *settings;
    PatternEdit edit;
    TextField percent;
    TextField seed;
} RandomDialog;

static bool run(void *data, Ui *ui, Rect inside) {
    RandomDialog *dialog = data;
    RandomFill *fill = &dialog->edit.fill;
    Form form = form_begin(ui, inside);
    fill->percent =
        form_number(&form, ui_id("life.density"), SAY(ui, "Density (%)"), &dialog->percent, 1, 100);
    life_form_symmetry(&form, &fill->symmetry);
    fill->seed = life_form_seed(&form, &dialog->seed);
    const DialogAnswer answer = form_end(&form,
                                         SAY(ui, "A seed gives the same cells in an area of the same size. "
                                                 "Random keeps this density and symmetry."),
                                         SAY(ui, "Fill"));
    if (answer == DIALOG_ACCEPTED) {
        dialog->settings->fill = *fill;
        life_edit(dialog->controller, dialog->edit);
    }
    return answer == DIALOG_OPEN;
}

void life_show_random(LifeController *controller, LifeSettings *settings, PatternEdit edit) {
    RandomDialog dialog = {controller, settings, .edit = edit};
    text_field_set_number(&dialog.percent, edit.fill.percent > 0
                                               ? edit.fill.percent
                                               : random_fill_usual_percent(&controller->frame->rule));
    text_field_set_number(&dialog.seed, (int32_t)edit.fill.seed);
    app_show_dialog(controller->document->app, (Dialog){.title = PHRASE("Random fill"),
                                                        .size = {400, form_height(3)},
                                                        .data = &dialog,
                                                        .data_size = sizeof dialog,
                                                        .run = run,
                                                        .focus = ui_id("life.density")});
}
