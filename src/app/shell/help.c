#include "app/shell/help.h"

#include "app/shell/about.h"
#include "ui/widgets/list.h"

#include <math.h>

#define ROW_HEIGHT 24.0F
#define CAP_PADDING 6.0F

typedef struct Help {
    App *app;
    const CommandContext *mode_contexts;
    const CommandContext *shell_contexts;
    Scroll scroll;
} Help;

static float cap_width(Ui *ui, Span name) {
    return fmaxf(ceilf(text_width(ui, name, text_style(ui, TEXT_SMALL))) + 2 * CAP_PADDING, 20);
}

/* Draws each key on a cap of its own, and cuts them off the right of `row`. */
static void draw_caps(Ui *ui, Rect *row, const char *keys) {
    float width = 0;
    Span rest = span_of(keys);
    for (Span name; span_take_word(&rest, &name);) {
        width += cap_width(ui, name) + 4;
    }
    Rect caps = rect_inset(rect_cut_right(row, width), 0, 2);
    rest = span_of(keys);
    for (Span name; span_take_word(&rest, &name);) {
        rect_cut_left(&caps, 4);
        const Rect cap = rect_cut_left(&caps, cap_width(ui, name));
        canvas_round(&ui->canvas, cap, 5, ui_color(ui, COLOR_CONTROL));
        ui_label_span(ui, cap, name, text_aligned(text_colored(ui, TEXT_SMALL, COLOR_TEXT), ALIGN_CENTRE));
    }
}

/* `room` is what the right side has left of the row's first line. */
static void draw_effect(Ui *ui, Rect *column, Rect room, MessageId effect) {
    TextStyle style = text_style(ui, TEXT_BODY);
    style.size = 13;
    Rect text = {room.x, room.y + 3, room.width - SPACE, 0};
    ui_paragraph(ui, &text, ui_phrase(ui, effect), style);
    rect_cut_top(column, fmaxf(text.y + 3 - column->y, 0));
}

static void draw_context(Ui *ui, Rect *column, const CommandContext *context) {
    ui_label(ui, rect_cut_top(column, ROW_HEIGHT), ui_phrase(ui, context->title),
             text_colored(ui, TEXT_STRONG, COLOR_ACCENT_TEXT));
    for (const Gesture *gesture = context->gestures; gesture && gesture->effect; gesture++) {
        const char *action = ui_phrase(ui, gesture->action);
        const TextStyle style = text_aligned(text_style(ui, TEXT_SMALL), ALIGN_RIGHT);
        Rect row = rect_cut_top(column, ROW_HEIGHT);
        Rect side =
            rect_cut_right(&row, fminf(text_width(ui, span_of(action), style) + 1, row.width * 0.55F));
        rect_cut_top(&side, 3);
        ui_paragraph(ui, &side, action, style);
        draw_effect(ui, column, row, gesture->effect);
        rect_cut_top(column, fmaxf(side.y + 3 - column->y, 0));
    }
    for (const Command *command = context->commands; command->name; command++) {
        if (command->label && command->keys) {
            Rect row = rect_cut_top(column, ROW_HEIGHT);
            draw_caps(ui, &row, say_keys(ui, command->keys, true));
            draw_effect(ui, column, row, command->tip ? command->tip : command->label);
        }
    }
    rect_cut_top(column, 2 * SPACE);
}

static bool has_entries(const CommandContext *context) {
    const Command *command = context->commands;
    while (command->name && !(command->label && command->keys)) {
        command++;
    }
    return command->name || context->gestures;
}

/* The outermost first, as the one that a reader needs first. */
static void draw_contexts(Ui *ui, Rect *column, const CommandContext *contexts) {
    if (contexts->title) {
        draw_contexts(ui, column, contexts + 1);
        if (has_entries(contexts)) {
            draw_context(ui, column, contexts);
        }
    }
}

static bool run_dialog(void *data, Ui *ui, Rect inside) {
    Help *help = data;
    const Button about = {.label = SAY(ui, "About Gridplay"), .look = BUTTON_FLAT};
    Rect title = ui_dialog_title_row(inside);
    if (ui_button(ui, ui_id("help.about"), rect_cut_right(&title, ui_button_width(ui, &about)), &about)) {
        about_show(help->app);
    }
    inside.width += 14; /* the scroll bar lies in the dialog's margin */
    ui_scroll_by_keys(ui, &help->scroll);
    Rect both = ui_scroll_begin(ui, &help->scroll, inside);
    both.width -= 14;
    Rect left = rect_part(both, 0, 2, 4 * SPACE);
    Rect right = rect_part(both, 1, 2, 4 * SPACE);
    draw_contexts(ui, &left, help->mode_contexts);
    draw_contexts(ui, &right, help->shell_contexts);
    ui_scroll_end(ui, ui_id("help.sheet"), &help->scroll, left.height < right.height ? left : right);
    return !ui_take_key(ui, "F1 ?");
}

void help_show(App *app, const CommandContext *mode_contexts, const CommandContext *shell_contexts) {
    Help help = {.app = app, .mode_contexts = mode_contexts, .shell_contexts = shell_contexts};
    app_show_dialog(app, (Dialog){.title = PHRASE("Keys and mouse"),
                                  .size = {820, 640},
                                  .data = &help,
                                  .data_size = sizeof help,
                                  .run = run_dialog});
}
