#include "ui/widgets/tooltip.h"

#include "ui/widgets/label.h"

#include <math.h>

#define TOOLTIP_DELAY 0.55 /* seconds */
#define TOOLTIP_WIDTH 300.0F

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
    ui_popup_frame(ui, box, CONTROL_RADIUS);
    Rect inside = rect_inset(box, 10, 6);
    ui_label(ui, rect_cut_right(&inside, keys_width), tooltip->keys ? tooltip->keys : "", dim);
    ui_paragraph(ui, &inside, tooltip->text, style);
}

void ui_tooltip_draw(Ui *ui) {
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
