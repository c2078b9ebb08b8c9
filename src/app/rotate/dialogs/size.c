#include "app/rotate/dialogs/size.h"

#include "ui/widgets/form.h"

#define DIALOG_WIDTH 340.0F

typedef struct SizeDialog {
    Editing *editing;
    TextField width;
    TextField height;
    size_t packing;
} SizeDialog;

static Cell run_size_fields(SizeDialog *dialog, Form *form) {
    const int32_t limit = figure_side_limit(turned_cells(editing_figure(dialog->editing))->kind);
    const int32_t width =
        form_number(form, ui_id("rotate.width"), SAY(form->ui, "Width"), &dialog->width, 1, limit);
    return (Cell){
        width, form_number(form, ui_id("rotate.height"), SAY(form->ui, "Height"), &dialog->height, 1, limit)};
}

static void show(Editing *editing, ArrayLayout first, Dialog dialog) {
    SizeDialog fields = {.editing = editing, .packing = first.packing};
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

/* A paste may arrive while it is open, and be no array. */
static bool run_layout(void *data, Ui *ui, Rect inside) {
    SizeDialog *dialog = data;
    const FigureFile *file = &editing_figure(dialog->editing)->source->file;
    if (file->arrays.count == 0) {
        return false;
    }
    const ByteArray *array = &file->arrays.items[file->array_index];
    Form form = form_begin(ui, inside);
    const Cell size = run_size_fields(dialog, &form);
    ui_dropdown(ui, ui_id("rotate.layout.packing"), form_row(&form, SAY(ui, "Packing")), PACKING_NAMES,
                PACKING_COUNT, &dialog->packing);
    const ArrayLayout layout = {size.x, size.y, (Packing)dialog->packing};
    Error error;
    form_check(&form, byte_array_check(array, layout, &error), &error);
    const DialogAnswer answer = form_end(
        &form, SAY(ui, "This fits the array's {0:,} {0|byte|bytes}.", array->bytes.size), SAY(ui, "Open"));
    if (answer == DIALOG_ACCEPTED) {
        editing_read_as(dialog->editing, layout);
    }
    return answer == DIALOG_OPEN;
}

void array_layout_dialog_show(Editing *editing) {
    show(editing, editing_figure(editing)->source->file.array_layout,
         (Dialog){.title = PHRASE("Size and packing of the array"),
                  .size = {DIALOG_WIDTH, form_height(3)},
                  .run = run_layout});
}
