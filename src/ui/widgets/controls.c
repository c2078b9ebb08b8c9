#include "ui/widgets/controls.h"

#include <math.h>

#define ICON_SIZE 16.0F
#define ICON_GAP 6.0F
#define BUTTON_PADDING 10.0F
#define KNOB_SIZE 16.0F

static float content_width(Ui *ui, const Button *button) {
    const float label =
        button->label ? ceilf(text_width(ui, span_of(button->label), text_style(ui, TEXT_BODY))) : 0;
    return label + (button->icon ? ICON_SIZE : 0) + (button->icon && button->label ? ICON_GAP : 0) +
           (button->opens_menu ? ICON_SIZE : 0);
}

float ui_button_width(Ui *ui, const Button *button) {
    return button->label ? content_width(ui, button) + 2 * BUTTON_PADDING : CONTROL_HEIGHT;
}

/* Transparent for a flat button at rest. */
static Color button_fill(const Ui *ui, const Button *button, Interaction interaction) {
    if (button->look == BUTTON_PRIMARY && !button->disabled) {
        return ui_color(ui, interaction.hovered ? COLOR_ACCENT_HOVER : COLOR_ACCENT);
    }
    if (interaction.held && interaction.hovered) {
        return ui_color(ui, COLOR_CONTROL_PRESSED);
    }
    if (button->selected && !button->disabled) {
        return ui_color(ui, COLOR_ACCENT_SOFT);
    }
    if (button->look == BUTTON_FLAT) {
        return color_faded(ui_color(ui, COLOR_CONTROL_HOVER), interaction.hovered ? 1 : 0);
    }
    return color_faded(ui_color(ui, interaction.hovered ? COLOR_CONTROL_HOVER : COLOR_CONTROL),
                       button->disabled ? 0.5F : 1);
}

static ColorRole button_ink(const Button *button) {
    if (button->disabled) {
        return COLOR_TEXT_DISABLED;
    }
    return button->look == BUTTON_PRIMARY ? COLOR_ON_ACCENT
           : button->selected             ? COLOR_ACCENT_TEXT
                                          : COLOR_TEXT;
}

static void draw_button_content(Ui *ui, Rect rect, const Button *button) {
    const TextStyle style = text_colored(ui, TEXT_BODY, button_ink(button));
    Rect content = rect_centred(rect, fminf(content_width(ui, button), rect.width - SPACE), rect.height);
    if (button->opens_menu) {
        content = rect_inset(rect, BUTTON_PADDING, 0);
        Rect arrow = rect_cut_right(&content, ICON_SIZE);
        arrow.x += 4;
        ui_icon(ui, arrow, &ICON_DOWN, style.color);
    }
    if (button->icon) {
        ui_icon(ui, rect_cut_left(&content, ICON_SIZE), button->icon, style.color);
        rect_cut_left(&content, ICON_GAP);
    }
    if (button->label) {
        ui_label(ui, content, button->label, style);
    }
}

bool ui_button(Ui *ui, UiId id, Rect rect, const Button *button) {
    const Interaction interaction = button->disabled ? (Interaction){0} : ui_interact(ui, id, rect);
    canvas_round(&ui->canvas, rect, CONTROL_RADIUS, button_fill(ui, button, interaction));
    if (button->selected && !button->disabled && button->look != BUTTON_PRIMARY) {
        canvas_outline(&ui->canvas, rect, CONTROL_RADIUS, 1,
                       color_faded(ui_color(ui, COLOR_ACCENT_TEXT), 0.6F));
    }
    draw_button_content(ui, rect, button);
    ui_focus_ring(ui, interaction, rect, CONTROL_RADIUS);
    if (button->tooltip) {
        ui_tooltip(ui, id, rect, button->tooltip, button->keys);
    }
    return interaction.clicked;
}

bool ui_switch(Ui *ui, UiId id, Rect rect, const char *label, bool *on) {
    const Interaction interaction = ui_interact(ui, id, rect);
    *on = *on != interaction.clicked;
    const Rect track = rect_centred(rect_cut_right(&rect, 36), 36, KNOB_SIZE + 4);
    const ColorRole resting = *on ? COLOR_ACCENT : COLOR_TEXT_DISABLED;
    const ColorRole hovered = *on ? COLOR_ACCENT_HOVER : COLOR_TEXT_DIM;
    canvas_round(&ui->canvas, track, track.height, ui_color(ui, interaction.hovered ? hovered : resting));
    Rect groove = rect_inset(track, 2, 2);
    canvas_round(&ui->canvas, *on ? rect_cut_right(&groove, KNOB_SIZE) : rect_cut_left(&groove, KNOB_SIZE),
                 KNOB_SIZE, ui_color(ui, COLOR_ON_ACCENT));
    ui_focus_ring(ui, interaction, track, track.height / 2);
    rect_cut_right(&rect, SPACE);
    ui_label(ui, rect, label, text_style(ui, TEXT_BODY));
    return interaction.clicked;
}

static bool segment(Ui *ui, UiId id, Rect rect, const char *label, bool chosen) {
    const Interaction interaction = ui_interact(ui, id, rect);
    if (chosen || interaction.hovered) {
        canvas_round(&ui->canvas, rect, CONTROL_RADIUS - 2,
                     ui_color(ui, chosen ? COLOR_ACCENT : COLOR_CONTROL_HOVER));
    }
    ui_label(ui, rect, label,
             text_aligned(text_colored(ui, TEXT_BODY, chosen ? COLOR_ON_ACCENT : COLOR_TEXT), ALIGN_CENTRE));
    ui_focus_ring(ui, interaction, rect, CONTROL_RADIUS - 2);
    return interaction.clicked;
}

bool ui_segments(Ui *ui, UiId id, Rect rect, const MessageId labels[], size_t count, size_t *chosen) {
    const TextStyle style = text_style(ui, TEXT_BODY);
    canvas_round(&ui->canvas, rect, CONTROL_RADIUS, ui_color(ui, COLOR_CONTROL));
    Rect row = rect_inset(rect, 2, 2);
    float spare = row.width;
    for (size_t i = 0; i < count; i++) {
        spare -= text_width(ui, span_of(ui_phrase(ui, labels[i])), style);
    }
    const size_t before = *chosen;
    for (size_t i = 0; i < count; i++) {
        const char *label = ui_phrase(ui, labels[i]);
        const Rect part = rect_cut_left(&row, text_width(ui, span_of(label), style) + spare / (float)count);
        if (segment(ui, ui_id_at(id, i), part, label, i == before)) {
            *chosen = i;
        }
    }
    return *chosen != before;
}

static int32_t slider_steps(Ui *ui, Interaction interaction, int32_t range) {
    if (interaction.hovered && ui->input.kind == INPUT_WHEEL) {
        ui_use_input(ui);
        return (ui->input.notches > 0) - (ui->input.notches < 0);
    }
    if (!interaction.focused) {
        return 0;
    }
    return ui_take_key(ui, "Right Up") - ui_take_key(ui, "Left Down") +
           range * (ui_take_key(ui, "End") - ui_take_key(ui, "Home"));
}

bool ui_slider(Ui *ui, UiId id, Rect rect, int32_t least, int32_t most, int32_t *value) {
    const Interaction interaction = ui_interact(ui, id, rect);
    const Rect track = rect_centred(rect, rect.width - KNOB_SIZE, 4);
    const int32_t before = *value;
    const float range = (float)MAX(most - least, 1);
    int32_t wanted = before + slider_steps(ui, interaction, most - least);
    if (interaction.pressed || (interaction.held && ui->input.kind == INPUT_MOVE)) {
        const float fraction = (ui->pointer.x - track.x) / track.width;
        wanted = least + (int32_t)lroundf(CLAMP(fraction, 0, 1) * range);
    }
    *value = CLAMP(wanted, least, most);

    const float filled = track.width * (float)(*value - least) / range;
    ui_progress_bar(ui, track, filled / track.width);
    const Rect knob = rect_centred((Rect){track.x + filled, track.y, 0, track.height}, KNOB_SIZE, KNOB_SIZE);
    canvas_round(&ui->canvas, knob, KNOB_SIZE, ui_color(ui, COLOR_ACCENT));
    const float rim = interaction.hovered || interaction.held ? 3 : 4;
    canvas_round(&ui->canvas, rect_inset(knob, rim, rim), KNOB_SIZE, ui_color(ui, COLOR_ON_ACCENT));
    ui_focus_ring(ui, interaction, knob, KNOB_SIZE / 2);
    return *value != before;
}

void ui_progress_bar(Ui *ui, Rect rect, double fraction) {
    Rect bar = rect_centred(rect, rect.width, 4);
    canvas_round(&ui->canvas, bar, 2, ui_color(ui, COLOR_CONTROL_PRESSED));
    bar.width *= (float)CLAMP(fraction, 0, 1);
    canvas_round(&ui->canvas, bar, 2, ui_color(ui, COLOR_ACCENT));
}

void ui_badge(Ui *ui, Rect rect, const char *label, ColorRole color) {
    const TextStyle style = {.size = rect.height * 0.68F,
                             .bold = true,
                             .align = ALIGN_CENTRE,
                             .color = ui_color(ui, COLOR_WINDOW)};
    canvas_round(&ui->canvas, rect, rect.height / 2, ui_color(ui, color));
    ui_label(ui, rect_inset(rect, -SPACE, 0), label, style);
}
