#include "ui/widgets/popup.h"

#include <math.h>

#define TOOLTIP_DELAY 0.55
#define TOOLTIP_WIDTH 300.0F
#define DIALOG_PADDING 20.0F
#define DIALOG_TITLE_HEIGHT 44.0F

void ui_sheet(Ui *ui, Rect rect, float radius) {
    canvas_shadow(&ui->canvas, rect, radius, ui_color(ui, COLOR_SHADOW));
    canvas_round(&ui->canvas, rect, radius, ui_color(ui, COLOR_POPUP));
    canvas_outline(&ui->canvas, rect, radius, 1, ui_color(ui, COLOR_BORDER));
}

void ui_tooltip(Ui *ui, UiId id, Rect rect, const char *text, const char *keys) {
    const bool focused = ui->focus == id && ui->focus_shown && ui->layer == ui->input_layer;
    if (!ui_is_pointing_at(ui, rect) && !(focused && !ui->tooltip.text)) {
        return;
    }
    ui->tooltip.anchor = rect;
    ui->tooltip.text = text;
    ui->tooltip.keys = keys;
    ui->tooltip.wanted_by = id;
}

static void draw_tooltip(Ui *ui, const UiTooltip *tooltip) {
    TextStyle style = text_style(ui, TEXT_BODY);
    TextStyle dim = text_aligned(text_style(ui, TEXT_DIM), ALIGN_RIGHT);
    style.size = dim.size = 13;
    const float keys_width = tooltip->keys ? text_width(ui, span_of(tooltip->keys), dim) + 12 : 0;
    const float width = fminf(ceilf(text_width(ui, span_of(tooltip->text), style)), TOOLTIP_WIDTH);
    Rect box = {0, 0, width + keys_width + 20, ui_paragraph_height(ui, width, tooltip->text, style) + 12};
    box.x = fmaxf(fminf(rect_centre(tooltip->anchor).x - box.width / 2, ui->bounds.width - box.width - 4), 4);
    box.y = rect_bottom(tooltip->anchor) + 6;
    if (rect_bottom(box) > ui->bounds.height) {
        box.y = tooltip->anchor.y - 6 - box.height;
    }
    ui_sheet(ui, box, CONTROL_RADIUS);
    Rect inside = rect_inset(box, 10, 6);
    ui_label(ui, rect_cut_right(&inside, keys_width), tooltip->keys ? tooltip->keys : "", dim);
    ui_paragraph(ui, &inside, tooltip->text, style);
}

void ui_tooltip_run(Ui *ui) {
    UiTooltip *tooltip = &ui->tooltip;
    const UiId owner = tooltip->text ? tooltip->wanted_by : UI_NO_ID;
    if (owner != tooltip->owner) {
        tooltip->owner = owner;
        tooltip->due = ui->now + TOOLTIP_DELAY;
    }
    if (ui->buttons) {
        tooltip->due = INFINITY; /* the user knows this one */
    }
    if (owner != UI_NO_ID && ui->now >= tooltip->due) {
        draw_tooltip(ui, tooltip);
    } else if (owner != UI_NO_ID) {
        ui_redraw_at(ui, tooltip->due);
    }
}

Rect ui_dialog_begin(Ui *ui, const char *title, Point size) {
    ui->layer = UI_LAYER_DIALOG;
    const Rect room = rect_inset(ui->bounds, 2 * SPACE, 2 * SPACE);
    const Rect box = rect_centred(room, fminf(size.x + 2 * DIALOG_PADDING, room.width),
                                  fminf(size.y + 2 * DIALOG_PADDING + DIALOG_TITLE_HEIGHT, room.height));
    canvas_fill(&ui->canvas, ui->bounds, color_faded(ui_color(ui, COLOR_SHADOW), 0.8F));
    ui_sheet(ui, box, 12);
    Rect inside = rect_inset(box, DIALOG_PADDING, DIALOG_PADDING);
    const Rect head = rect_cut_top(&inside, DIALOG_TITLE_HEIGHT);
    ui_label(ui, (Rect){head.x, head.y, head.width - CONTROL_HEIGHT, 24}, title, text_style(ui, TEXT_TITLE));
    return inside;
}

bool ui_dialog_end(Ui *ui, Rect inside) {
    const Rect corner = {rect_right(inside) - CONTROL_HEIGHT + 6, inside.y - DIALOG_TITLE_HEIGHT - 4,
                         CONTROL_HEIGHT, CONTROL_HEIGHT};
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
