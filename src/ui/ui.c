#include "ui/ui.h"

UiId ui_id_at(UiId group, size_t index) {
    return (group ^ (index + 1)) * 0x100000001B3U;
}

UiId ui_id(const char *name) {
    UiId id = 0xCBF29CE484222325U;
    for (; *name; name++) {
        id = ui_id_at(id, (uint8_t)*name);
    }
    return id;
}

void ui_redraw_at(Ui *ui, double time) {
    ui->next_frame = MIN(ui->next_frame, time);
}

float ui_animation(Ui *ui, double start, double duration) {
    if (!ui->animations || ui->now >= start + duration) {
        return 1;
    }
    ui_redraw_at(ui, ui->now);
    const double fraction = MAX(ui->now - start, 0) / duration;
    return (float)(fraction * fraction * (3 - 2 * fraction));
}

Color ui_color(const Ui *ui, ColorRole role) {
    return theme_color(ui->theme, role);
}

void ui_icon(Ui *ui, Rect rect, const Icon *icon, Color color) {
    icon_draw(icon, &ui->icons, &ui->canvas, rect, color);
}

void ui_popup_frame(Ui *ui, Rect rect, float radius) {
    canvas_shadow(&ui->canvas, rect, radius, ui_color(ui, COLOR_SHADOW));
    canvas_round(&ui->canvas, rect, radius, ui_color(ui, COLOR_POPUP));
    canvas_outline(&ui->canvas, rect, radius, 1, ui_color(ui, COLOR_BORDER));
}

const char *ui_keep(Ui *ui, Buffer *text) {
    if (!text->data || !ARRAY_RESERVE(ui->texts, ui->text_capacity, ui->text_count + 1)) {
        buffer_free(text);
        return "";
    }
    char *kept = ui->texts[ui->text_count++] = text->data;
    *text = (Buffer){0};
    return kept;
}

const char *ui_say(Ui *ui, Message message) {
    Buffer text = {0};
    message_format(&message, ui->catalog, &text);
    return ui_keep(ui, &text);
}

const char *ui_phrase(Ui *ui, MessageId phrase) {
    return ui_say(ui, (Message){.id = phrase});
}
