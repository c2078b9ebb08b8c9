#include "app/rotate/dialogs/size.h"

#include "ui/widgets/form.h"
#include "ui/widgets/panel.h"

#define DIALOG_WIDTH 340.0F
#define PACKING_WIDTH 144.0F

typedef struct SizeDialog {
    Editing *editing;
    TextField width;
    TextField height;
    size_t packing;
    bool is_table;
} SizeDialog;

static Cell run_size_fields(SizeDialog *dialog, Form *form) {
    const int32_t limit = figure_side_limit(turned_cells(editing_figure(dialog->editing))->kind);
    const int32_t width =
        form_number(form, ui_id("rotate.width"), SAY(form->ui, "Width"), &dialog->width, 1, limit);
    return (Cell){
        width, form_number(form, ui_id("rotate.height"), SAY(form->ui, "Height"), &dialog->height, 1, limit)};
}

static void show(Editing *editing, ArrayLayout first, Dialog dialog) {
    SizeDialog fields = {.editing = editing, .packing = first.packing, .is_table = first.is_table};
    text_field_set_number(&fields.width, first.width);
    text_field_set_number(&fields.height, first.height);
    dialog.data = &fields;
    dialog.data_size = sizeof fields;
    dialog.focus = ui_id("rotate.width");
    app_show_dialog(editing->document->app, dialog);
}

static bool run_resize(void *data, Ui *ui, Rect inside) {
    SizeDialog *dialog = data;
    Form form = form_begin(ui, inside);
    const Cell size = run_size_fields(dialog, &form);
    const DialogAnswer answer = form_end(
        &form, SAY(ui, "Cells are added or dropped on the right and at the bottom."), SAY(ui, "Resize"));
    if (answer == DIALOG_ACCEPTED) {
        editing_reshape(dialog->editing, (Reshape){.kind = RESHAPE_RESIZE, .size = size});
    }
    return answer == DIALOG_OPEN;
}

void resize_dialog_show(Editing *editing) {
    const Cell size = turned_size(editing_figure(editing));
    show(editing, (ArrayLayout){.width = size.x, .height = size.y},
         (Dialog){.title = PHRASE("Resize"), .size = {DIALOG_WIDTH, form_height(2)}, .run = run_resize});
}

/* A paste may arrive while this or the next is open, and be no picture or no array. */
static bool run_fit(void *data, Ui *ui, Rect inside) {
    SizeDialog *dialog = data;
    if (!editing_figure(dialog->editing)->source->file.picture) {
        return false;
    }
    Form form = form_begin(ui, inside);
    const Cell size = run_size_fields(dialog, &form);
    const DialogAnswer answer =
        form_end(&form, SAY(ui, "The picture keeps its shape, in the middle."), SAY(ui, "Fit{#display}"));
    if (answer == DIALOG_ACCEPTED) {
        editing_set_fit(dialog->editing, size);
    }
    return answer == DIALOG_OPEN;
}

void fit_dialog_show(Editing *editing) {
    const Cell size = turned_size(editing_figure(editing));
    show(editing, (ArrayLayout){.width = size.x, .height = size.y},
         (Dialog){
             .title = PHRASE("Fit to a display"), .size = {DIALOG_WIDTH, form_height(2)}, .run = run_fit});
}

static bool run_layout(void *data, Ui *ui, Rect inside) {
    SizeDialog *dialog = data;
    const FigureFile *file = &editing_figure(dialog->editing)->source->file;
    if (!file->source) {
        return false;
    }
    const ByteArray *array = figure_file_array(file);
    Form form = form_begin(ui, inside);
    const Cell size = run_size_fields(dialog, &form);
    ui_dropdown(ui, ui_id("rotate.layout.packing"),
                ui_labelled_row(ui, &form.column, SAY(ui, "Packing"), PACKING_WIDTH), PACKING_NAMES,
                PACKING_COUNT, &dialog->packing);
    ui_switch(ui, ui_id("rotate.layout.table"), form_row(&form, SAY(ui, "A table of glyphs")), "",
              &dialog->is_table);
    const ArrayLayout layout = {size.x, size.y, (Packing)dialog->packing, dialog->is_table};
    BitPlaces places;
    Error error;
    form_check(&form, array_check(array, layout, &places, &error), &error);
    const DialogAnswer answer = form_end(
        &form, SAY(ui, "This fits the array's {0:,} {0|byte|bytes}.", array->bytes.size), SAY(ui, "Open"));
    if (answer == DIALOG_ACCEPTED) {
        editing_read_as(dialog->editing, layout);
    }
    return answer == DIALOG_OPEN;
}

void array_layout_dialog_show(Editing *editing) {
    show(editing, editing_figure(editing)->source->file.places.layout,
         (Dialog){.title = PHRASE("Size and packing of the array"),
                  .size = {DIALOG_WIDTH, form_height(4) + 2 * SPACE},
                  .run = run_layout});
}
