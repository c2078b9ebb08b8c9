#include "ui/pass.h"

#include "ui/widgets/popup.h"

#include <math.h>
#include <stdlib.h>

static const Point NOWHERE = {-1e6F, -1e6F};

bool ui_open(Ui *ui, Window *window, Error *error) {
    ui->window = window;
    ui->pointer = NOWHERE;
    ui->fonts = fonts_open(error);
    return ui->fonts != NULL;
}

static void free_texts(Ui *ui) {
    while (ui->text_count > 0) {
        free(ui->texts[--ui->text_count]);
    }
}

void ui_close(Ui *ui) {
    ui_menu_close(ui);
    free_texts(ui);
    free(ui->texts);
    sprite_cache_clear(&ui->icons);
    fonts_close(ui->fonts);
}

static void follow_pointer(Ui *ui, const Input *input) {
    switch (input->kind) {
    case INPUT_PRESS: ui->buttons |= input->button; break;
    case INPUT_RELEASE: ui->buttons &= ~(uint32_t)input->button; break;
    case INPUT_MOVE: break;
    case INPUT_LEAVE: ui->pointer = ui->buttons ? ui->pointer : NOWHERE; return;
    case INPUT_FOCUS_LOST: ui->buttons = 0; return;
    default: return;
    }
    ui->pointer = input->point;
}

void ui_begin(Ui *ui, const Input *input, double now) {
    free_texts(ui);
    ui->now = now;
    ui->input = input ? *input : (Input){0};
    ui->canvas = window_canvas(ui->window);
    ui->bounds = ui->canvas.clip;
    if (input) {
        ui->canvas.pixels = NULL;
        follow_pointer(ui, input);
    } else {
        ui->next_frame = INFINITY;
    }
    ui->layer = UI_LAYER_WINDOW;
    ui->input_layer = ui_menu_is_open(ui) ? UI_LAYER_MENU
                      : ui->has_dialog    ? UI_LAYER_DIALOG
                                          : UI_LAYER_WINDOW;
    if (ui->input.kind == INPUT_PRESS && ui->input_layer == UI_LAYER_WINDOW) {
        ui->focus = UI_NO_ID;
    }
    ui->focus_shown = ui->focus_shown && ui->input.kind != INPUT_PRESS;
    ui->widget_count = 0;
    ui->typing = false;
    ui->tooltip.text = NULL;
}

/* `widget_count` stands for the grid. */
static size_t focus_index(const Ui *ui) {
    size_t index = 0;
    while (index < ui->widget_count && ui->widgets[index].id != ui->focus) {
        index++;
    }
    return index;
}

static void move_focus(Ui *ui, bool forwards) {
    const size_t stops = ui->widget_count + 1;
    size_t index = focus_index(ui);
    do {
        index = (index + (forwards ? 1 : stops - 1)) % stops;
    } while (index == ui->widget_count && ui->has_dialog && stops > 1);
    ui_set_focus(ui, index < ui->widget_count ? ui->widgets[index].id : UI_NO_ID);
    ui->focus_shown = true;
}

static void settle_focus(Ui *ui) {
    if (ui->input_layer == UI_LAYER_MENU) {
        return;
    }
    if (input_is_key(&ui->input, "Tab Shift+Tab")) {
        move_focus(ui, ui->input.modifiers == 0);
        ui_use_input(ui);
    } else if (ui->focus != UI_NO_ID && !ui->has_dialog && input_is_key(&ui->input, "Esc")) {
        ui->focus = UI_NO_ID;
        ui_use_input(ui);
    } else if (ui->canvas.pixels && !ui->focus_moved && focus_index(ui) == ui->widget_count) {
        ui->focus = UI_NO_ID;
    }
}

void ui_end(Ui *ui) {
    ui_menu_run(ui);
    ui_tooltip_draw(ui);
    if (ui->canvas.pixels && ui->focus_moved) {
        ui_redraw_at(ui, ui->now); /* its widget may have been described before it moved */
    }
    settle_focus(ui);
    if (ui->canvas.pixels) {
        ui->focus_moved = false;
    }
    if (!(ui->buttons & MOUSE_LEFT)) {
        ui->held = UI_NO_ID;
    }
    window_set_text_input(ui->window, ui->typing ? &ui->caret : NULL);
}
