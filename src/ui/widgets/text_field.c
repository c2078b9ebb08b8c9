#include "ui/widgets/text_field.h"

#include "ui/clipboard.h"

#include <math.h>
#include <string.h>

#define FIELD_PADDING 10.0F

static Span text_of(const TextField *field) {
    return span_of(field->text);
}

static size_t selection_start(const TextField *field) {
    return MIN(field->caret, field->anchor);
}

static size_t selection_end(const TextField *field) {
    return MAX(field->caret, field->anchor);
}

static void select_all(TextField *field) {
    field->anchor = 0;
    field->caret = strlen(field->text);
}

/* Replaces the selection with as much of `text` as fits. */
static void replace_selection(TextField *field, Span text) {
    Buffer clean = {0};
    buffer_add_printable(&clean, utf8_head(text, TEXT_FIELD_SIZE));
    const size_t start = selection_start(field);
    const Span tail = span_from(text_of(field), selection_end(field));
    const Span added = utf8_head(buffer_span(&clean), TEXT_FIELD_SIZE - 1 - start - tail.size);
    memmove(field->text + start + added.size, tail.data, tail.size + 1);
    memcpy(field->text + start, added.data, added.size);
    field->caret = field->anchor = start + added.size;
    buffer_free(&clean);
}

void text_field_set(TextField *field, const char *text) {
    TextField filled = {0};
    replace_selection(&filled, span_of(text));
    select_all(&filled);
    *field = filled;
}

static size_t before_caret(const TextField *field) {
    return field->caret > 0 ? utf8_head(text_of(field), field->caret - 1).size : 0;
}

static size_t after_caret(const TextField *field) {
    Span rest = span_from(text_of(field), field->caret);
    if (rest.size > 0) {
        utf8_take(&rest);
    }
    return strlen(field->text) - rest.size;
}

static void move_by_keys(Ui *ui, TextField *field) {
    const bool extending = ui->input.modifiers & MODIFIER_SHIFT;
    const bool collapsing = !extending && field->caret != field->anchor;
    if (ui_take_key(ui, "Left Shift+Left")) {
        field->caret = collapsing ? selection_start(field) : before_caret(field);
    } else if (ui_take_key(ui, "Right Shift+Right")) {
        field->caret = collapsing ? selection_end(field) : after_caret(field);
    } else if (ui_take_key(ui, "Home Shift+Home Ctrl+Left Ctrl+Shift+Left")) {
        field->caret = 0;
    } else if (ui_take_key(ui, "End Shift+End Ctrl+Right Ctrl+Shift+Right")) {
        field->caret = strlen(field->text);
    } else {
        return;
    }
    field->anchor = extending ? field->anchor : field->caret;
}

static void copy_selection(const TextField *field) {
    char selected[TEXT_FIELD_SIZE] = {0};
    memcpy(selected, field->text + selection_start(field), selection_end(field) - selection_start(field));
    Error ignored;
    if (*selected) {
        clipboard_write(selected, &ignored);
    }
}

static void paste(TextField *field) {
    Buffer held = {0};
    clipboard_read(MEBIBYTE, &held);
    replace_selection(field, span_trim(buffer_span(&held)));
    buffer_free(&held);
}

static void erase_towards(TextField *field, size_t place) {
    field->caret = field->caret == field->anchor ? place : field->caret;
    replace_selection(field, span_of(""));
}

/* Returns whether the text was edited. */
static bool edit(Ui *ui, TextField *field) {
    if (ui->input.kind == INPUT_TEXT) {
        replace_selection(field, span_of(ui->input.text));
        field->composition[0] = '\0';
        ui_use_input(ui);
    } else if (ui_take_key(ui, "Backspace Shift+Backspace")) {
        erase_towards(field, before_caret(field));
    } else if (ui_take_key(ui, "Ctrl+Backspace")) {
        erase_towards(field, 0);
    } else if (ui_take_key(ui, "Delete")) {
        erase_towards(field, after_caret(field));
    } else if (ui_take_key(ui, "Ctrl+X")) {
        copy_selection(field);
        erase_towards(field, field->caret);
    } else if (ui_take_key(ui, "Ctrl+V")) {
        paste(field);
    } else {
        return false;
    }
    return true;
}

static FieldEvent take_input(Ui *ui, TextField *field) {
    if (ui->input.kind == INPUT_COMPOSE) {
        const Span composed = utf8_head(span_of(ui->input.text), COMPOSITION_SIZE - 1);
        memcpy(field->composition, composed.data, composed.size);
        field->composition[composed.size] = '\0';
    } else if (field->composition[0] && ui->input.kind == INPUT_KEY) {
        ui_use_input(ui); /* it belongs to the input method */
    } else if (ui_take_key(ui, "Ctrl+A")) {
        select_all(field);
    } else if (ui_take_key(ui, "Ctrl+C")) {
        copy_selection(field);
    } else if (input_is_key(&ui->input, "Enter")) {
        return FIELD_ENTERED;
    }
    move_by_keys(ui, field);
    return edit(ui, field) ? FIELD_EDITED : FIELD_IDLE;
}

static float width_up_to(Ui *ui, const TextField *field, size_t place) {
    return text_width(ui, span_head(text_of(field), place), text_style(ui, TEXT_BODY));
}

static void follow_pointer(Ui *ui, TextField *field, Interaction interaction, Rect inside) {
    const float half_a_letter = 4;
    if (interaction.pressed && ui->input.clicks >= 2) {
        select_all(field);
    } else if (interaction.pressed || (interaction.held && ui->input.kind == INPUT_MOVE)) {
        const float x = ui->pointer.x - inside.x + field->scroll + half_a_letter;
        field->caret = text_fitting(ui, text_of(field), text_style(ui, TEXT_BODY), x).size;
        field->anchor = interaction.pressed ? field->caret : field->anchor;
    }
}

/* Draws at the left of `line`, and cuts off what it took. */
static Rect draw_piece(Ui *ui, Rect *line, Span text) {
    const TextStyle style = text_style(ui, TEXT_BODY);
    const Rect place = rect_cut_left(line, text_width(ui, text, style));
    ui_label_span(ui, place, text, style);
    return place;
}

static void draw_editing(Ui *ui, TextField *field, Rect inside) {
    const Span composition = span_of(field->composition);
    const float caret =
        width_up_to(ui, field, field->caret) + text_width(ui, composition, text_style(ui, TEXT_BODY));
    field->scroll = fmaxf(fminf(field->scroll, caret - inside.width / 4), fmaxf(caret - inside.width, 0));
    Rect line = {inside.x - field->scroll, inside.y, inside.width, inside.height};
    const float start = width_up_to(ui, field, selection_start(field));
    canvas_fill(
        &ui->canvas,
        (Rect){line.x + start, line.y, width_up_to(ui, field, selection_end(field)) - start, line.height},
        color_faded(ui_color(ui, COLOR_ACCENT), 0.4F));
    ui->caret = (Rect){line.x + caret, line.y, 1.5F, line.height};
    if (composition.size == 0) {
        draw_piece(ui, &line, text_of(field));
    } else {
        draw_piece(ui, &line, span_head(text_of(field), field->caret));
        Rect composed = draw_piece(ui, &line, composition);
        canvas_fill(&ui->canvas, rect_cut_bottom(&composed, 1), ui_color(ui, COLOR_TEXT));
        draw_piece(ui, &line, span_from(text_of(field), field->caret));
    }
    canvas_fill(&ui->canvas, ui->caret, ui_color(ui, COLOR_TEXT));
}

static void draw_field(Ui *ui, Rect rect, Rect inside, TextField *field, const char *placeholder,
                       bool focused) {
    canvas_round(&ui->canvas, rect, CONTROL_RADIUS, ui_color(ui, COLOR_FIELD));
    canvas_outline(&ui->canvas, rect, CONTROL_RADIUS, focused ? 2 : 1,
                   ui_color(ui, focused ? COLOR_ACCENT : COLOR_BORDER));
    const Rect outer_clip = canvas_narrow(&ui->canvas, rect_inset(inside, -2, -2));
    if (placeholder && !field->text[0] && !field->composition[0]) {
        ui_label(ui, rect_inset(inside, focused ? 4 : 0, 0), placeholder, text_style(ui, TEXT_DIM));
    }
    if (focused) {
        draw_editing(ui, field, inside);
    } else {
        field->scroll = 0;
        field->composition[0] = '\0';
        draw_piece(ui, &inside, text_of(field));
    }
    ui->canvas.clip = outer_clip;
}

FieldEvent ui_text_field(Ui *ui, UiId id, Rect rect, TextField *field, const char *placeholder) {
    const Rect inside = rect_centred(rect, rect.width - 2 * FIELD_PADDING, 20);
    const Input input = ui->input;
    const Interaction interaction = ui_interact(ui, id, rect);
    if (input.kind == INPUT_KEY) {
        ui->input = input; /* Space and Enter are no click here */
    }
    if (interaction.pressed) {
        ui->focus = id;
    } else if (interaction.focused && ui->focus_moved && ui->focus_shown && input.kind == INPUT_NONE) {
        select_all(field);
    }
    follow_pointer(ui, field, interaction, inside);
    const bool focused = interaction.focused || interaction.pressed;
    const FieldEvent event = focused ? take_input(ui, field) : FIELD_IDLE;
    if (event == FIELD_ENTERED && ui->layer == UI_LAYER_WINDOW) {
        ui->focus = UI_NO_ID;
        ui_use_input(ui);
    }
    ui->typing = ui->typing || focused;
    draw_field(ui, rect, inside, field, placeholder, focused);
    return event;
}
