#include "app/life/view/palette.h"

#include "app/life/view/colors.h"
#include "core/life/rule/states.h"
#include "ui/widgets/panel.h"

#define SWATCH_SIZE 18.0F
#define ROW_HEIGHT 30.0F

/* A few states have their names beside them. More share a line that names the chosen one, and very many come
 * a page at a time. */
enum { MOST_LABELLED = 4, COLUMNS = 7, PAGE = 4 * COLUMNS };

static const char *say_state(Ui *ui, const Rule *rule, int32_t state) {
    const char *name = SAY(ui, "{0}", states_name(rule, (uint8_t)state));
    return *name ? name : SAY(ui, "State {0}", state);
}

static void run_state(LifeTools *tools, Ui *ui, Rect rect, int32_t state, Color color) {
    const Rule *rule = &tools->controller->frame->rule;
    const bool is_chosen = brush_state(tools->brush, rule) == state;
    const bool is_labelled = rule->states <= MOST_LABELLED;
    const Button look = {
        .look = BUTTON_FLAT, .selected = is_chosen, .tooltip = say_state(ui, rule, state), .keys = "[ ]"};
    if (ui_button(ui, ui_id_at(ui_id("life.state"), (size_t)state), rect, &look)) {
        life_tools_choose_state(tools, state);
    }
    if (is_chosen) {
        canvas_outline(&ui->canvas, rect, CONTROL_RADIUS, 1.5F, ui_color(ui, COLOR_ACCENT_TEXT));
    }
    const Rect swatch =
        is_labelled ? rect_centred(rect_cut_left(&rect, ROW_HEIGHT - 2), SWATCH_SIZE - 4, SWATCH_SIZE - 4)
                    : rect_inset(rect, 3, 3);
    canvas_round(&ui->canvas, swatch, 4, color);
    canvas_outline(&ui->canvas, swatch, 4, 1, ui_color(ui, COLOR_BORDER));
    TextStyle style = text_colored(ui, TEXT_SMALL, COLOR_TEXT);
    if (is_labelled) {
        ui_label(ui, rect, look.tooltip, style);
    } else {
        style.color = life_ink_on(color);
        ui_label(ui, swatch, SAY(ui, "{0}", state), text_aligned(style, ALIGN_CENTRE));
    }
}

void life_run_palette(LifeTools *tools, Ui *ui, Rect *column) {
    const Rule *rule = &tools->controller->frame->rule;
    int32_t chosen = brush_state(tools->brush, rule);
    const int32_t columns = rule->states <= MOST_LABELLED ? 2
                            : rule->states == COLUMNS + 1 ? COLUMNS + 1
                                                          : COLUMNS;
    Color colors[MOST_STATES];
    life_state_colors(rule, ui, colors);
    if (rule->states > MOST_LABELLED) {
        ui_label(ui, rect_cut_top(column, 24), SAY(ui, "Draw with: {0}", say_state(ui, rule, chosen)),
                 text_style(ui, TEXT_DIM));
    }
    if (rule->states > PAGE &&
        ui_slider(ui, ui_id("life.states"), rect_cut_top(column, 24), 0, rule->states - 1, &chosen)) {
        life_tools_choose_state(tools, chosen);
    }
    const int32_t first = chosen / PAGE * PAGE;
    Rect row = {0};
    for (int32_t i = 0; i < MIN(rule->states, PAGE); i++) {
        row = i % columns == 0 ? rect_cut_top(column, ROW_HEIGHT) : row;
        if (first + i < rule->states) {
            run_state(tools, ui, rect_part(row, i % columns, columns, 0), first + i, colors[first + i]);
        }
    }
    rect_cut_top(column, SPACE);
}
