#include "ui/widgets/popup.h"

#include <math.h>

#define DIALOG_PADDING 20.0F
#define DIALOG_TITLE_HEIGHT 44.0F

Rect ui_dialog_begin(Ui *ui, const char *title, Point size) {
    ui->layer = UI_LAYER_DIALOG;
    const Rect room = rect_inset(ui->bounds, 2 * SPACE, 2 * SPACE);
    const Rect box = rect_centred(room, fminf(size.x + 2 * DIALOG_PADDING, room.width),
                                  fminf(size.y + 2 * DIALOG_PADDING + DIALOG_TITLE_HEIGHT, room.height));
    canvas_fill(&ui->canvas, ui->bounds, color_faded(ui_color(ui, COLOR_SHADOW), 0.8F));
    ui_popup_frame(ui, box, 12);
    Rect inside = rect_inset(box, DIALOG_PADDING, DIALOG_PADDING);
    const Rect head = rect_cut_top(&inside, DIALOG_TITLE_HEIGHT);
    ui_label(ui, (Rect){head.x, head.y, head.width - CONTROL_HEIGHT, 24}, title, text_style(ui, TEXT_TITLE));
    return inside;
}

Rect ui_dialog_title_row(Rect inside) {
    return (Rect){inside.x, inside.y - DIALOG_TITLE_HEIGHT - 4, inside.width - CONTROL_HEIGHT + 6,
                  CONTROL_HEIGHT};
}

bool ui_dialog_end(Ui *ui, Rect inside) {
    const Rect row = ui_dialog_title_row(inside);
    const Rect corner = {rect_right(row), row.y, CONTROL_HEIGHT, CONTROL_HEIGHT};
    const Button close = {.icon = &ICON_CLOSE, .look = BUTTON_FLAT};
    const bool dismissed = ui_button(ui, ui_id("dialog.close"), corner, &close) || ui_take_key(ui, "Esc");
    ui->layer = UI_LAYER_WINDOW;
    return dismissed;
}

DialogAnswer ui_dialog_buttons(Ui *ui, Rect row, const char *accept, bool can_accept) {
    const float least_width = 88;
    const Button main = {.label = accept, .look = BUTTON_PRIMARY, .disabled = !can_accept};
    const Button cancel = {.label = SAY(ui, "Cancel")};
    const Rect main_place = rect_cut_right(&row, fmaxf(ui_button_width(ui, &main), least_width));
    rect_cut_right(&row, SPACE);
    if (ui_button(ui, ui_id("dialog.cancel"), rect_cut_right(&row, least_width), &cancel)) {
        return DIALOG_CANCELLED;
    }
    const bool accepted = ui_button(ui, ui_id("dialog.accept"), main_place, &main);
    return accepted || (can_accept && ui_take_key(ui, "Enter")) ? DIALOG_ACCEPTED : DIALOG_OPEN;
}
