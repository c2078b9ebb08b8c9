#include "ui/ui.h"

bool ui_is_pointing_at(const Ui *ui, Rect rect) {
    return ui->layer == ui->input_layer &&
           rect_contains(rect_intersection(rect, ui->canvas.clip), ui->pointer);
}

void ui_use_input(Ui *ui) {
    ui->input.kind = INPUT_NONE;
}

bool ui_take_key(Ui *ui, const char *keys) {
    if (ui->layer != ui->input_layer || !input_is_key(&ui->input, keys)) {
        return false;
    }
    ui_use_input(ui);
    return true;
}

void ui_set_focus(Ui *ui, UiId id) {
    ui->focus_moved = ui->focus_moved || ui->focus != id;
    ui->focus = id;
}

Interaction ui_interact_by_pointer(Ui *ui, UiId id, Rect rect) {
    const bool left = ui->input.button == MOUSE_LEFT;
    const bool free_to_hover =
        ui->held == id || (ui->held == UI_NO_ID && (!ui->buttons || ui->input.kind == INPUT_PRESS));
    Interaction interaction = {.hovered = free_to_hover && ui_is_pointing_at(ui, rect)};
    if (interaction.hovered && left && ui->input.kind == INPUT_PRESS) {
        interaction.pressed = true;
        ui->held = id;
        ui_use_input(ui);
    } else if (ui->held == id && left && ui->input.kind == INPUT_RELEASE) {
        interaction.clicked = interaction.hovered;
        ui_use_input(ui);
    }
    interaction.held = ui->held == id && ui->buttons & MOUSE_LEFT;
    return interaction;
}

Interaction ui_interact(Ui *ui, UiId id, Rect rect) {
    if (ui->layer != ui->input_layer) {
        return (Interaction){0};
    }
    if (ui->widget_count < UI_MAX_WIDGETS) {
        ui->widgets[ui->widget_count++] = (UiWidget){id, rect};
    }
    Interaction interaction = ui_interact_by_pointer(ui, id, rect);
    interaction.focused = ui->focus == id;
    interaction.clicked = interaction.clicked || (interaction.focused && ui_take_key(ui, "Space Enter"));
    return interaction;
}

void ui_focus_ring(Ui *ui, Interaction interaction, Rect rect, float radius) {
    if (interaction.focused && ui->focus_shown) {
        canvas_outline(&ui->canvas, rect_inset(rect, -3, -3), radius + 3, 2, ui_color(ui, COLOR_ACCENT_TEXT));
    }
}
