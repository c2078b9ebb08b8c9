#include "ui/widgets/panel.h"

#define CARD_PADDING 12.0F
#define CARD_ICON_SIZE 18.0F

void ui_divider(Ui *ui, Rect *column) {
    rect_cut_top(column, SPACE / 2);
    canvas_fill(&ui->canvas, rect_cut_top(column, 1), ui_color(ui, COLOR_BORDER));
    rect_cut_top(column, SPACE / 4);
}

void ui_heading(Ui *ui, Rect *column, const char *title) {
    ui_divider(ui, column);
    rect_cut_top(column, SPACE * 3 / 4);
    ui_label(ui, rect_cut_top(column, 20), title, text_style(ui, TEXT_HEADING));
    rect_cut_top(column, SPACE / 2);
}

void ui_fact(Ui *ui, Rect *column, const char *name, const char *value) {
    const TextStyle dim = text_style(ui, TEXT_DIM);
    const TextStyle strong = text_aligned(text_style(ui, TEXT_BODY), ALIGN_RIGHT);
    const Rect row = rect_cut_top(column, text_line_height(dim));
    ui_label(ui, row, name, dim);
    if (text_width(ui, span_of(name), dim) + SPACE + text_width(ui, span_of(value), strong) <= row.width) {
        ui_label(ui, row, value, strong);
    } else {
        ui_paragraph(ui, column, value, strong);
    }
    rect_cut_top(column, SPACE / 2);
}

Rect ui_labelled_row(Ui *ui, Rect *column, const char *name, float control_width) {
    Rect row = rect_next_row(column, CONTROL_HEIGHT);
    const Rect control = rect_cut_right(&row, control_width);
    ui_label(ui, row, name, text_style(ui, TEXT_DIM));
    return control;
}

static float title_indent(const Card *card) {
    return card->icon ? CARD_ICON_SIZE + 6 : 0;
}

/* With the gap before the text. */
static float title_height(Ui *ui, float card_width, const Card *card) {
    if (!card->title || !*card->title) {
        return 0;
    }
    const float width = card_width - 2 * CARD_PADDING - title_indent(card);
    return ui_paragraph_height(ui, width, card->title, text_style(ui, TEXT_STRONG)) +
           (card->text && *card->text ? SPACE / 2 : 0);
}

float ui_card_height(Ui *ui, float width, const Card *card) {
    const char *text = card->text ? card->text : "";
    return title_height(ui, width, card) + 2 * CARD_PADDING - 4 +
           ui_paragraph_height(ui, width - 2 * CARD_PADDING, text, text_style(ui, TEXT_BODY));
}

void ui_card(Ui *ui, Rect *column, const Card *card) {
    static const ColorRole fills[] = {COLOR_CONTROL, COLOR_ACCENT_SOFT, COLOR_GOOD_SOFT, COLOR_BAD_SOFT,
                                      COLOR_WARNING_SOFT};
    static const ColorRole inks[] = {COLOR_TEXT, COLOR_ACCENT_TEXT, COLOR_GOOD, COLOR_BAD, COLOR_WARNING};
    const TextStyle strong = text_colored(ui, TEXT_STRONG, inks[card->tone]);
    const char *title = card->title ? card->title : "";

    const Rect box = rect_next_row(column, ui_card_height(ui, column->width, card));
    canvas_round(&ui->canvas, box, CONTROL_RADIUS + 1, ui_color(ui, fills[card->tone]));
    Rect inside = rect_inset(box, CARD_PADDING, CARD_PADDING - 2);
    Rect head = rect_cut_top(&inside, title_height(ui, box.width, card));
    const Rect margin = rect_cut_left(&head, title_indent(card));
    if (card->icon && *title) {
        ui_icon(ui, (Rect){margin.x, margin.y, CARD_ICON_SIZE, text_line_height(strong)}, card->icon,
                strong.color);
    }
    ui_paragraph(ui, &head, title, strong);
    ui_paragraph(ui, &inside, card->text ? card->text : "", text_style(ui, TEXT_BODY));
}

void ui_stat(Ui *ui, Rect rect, const char *name, const char *value) {
    const float least_size = 9;
    ui_label(ui, rect_cut_top(&rect, 18), name, text_style(ui, TEXT_SMALL));
    TextStyle style = text_style(ui, TEXT_STAT);
    while (style.size > least_size && text_width(ui, span_of(value), style) > rect.width) {
        style.size -= 1;
    }
    ui_label(ui, rect, value, style);
}

void ui_problem(Ui *ui, Rect *column, const Message *problem) {
    const TextStyle style = text_colored(ui, TEXT_BODY, COLOR_BAD);
    Buffer text = {0};
    message_format(problem, ui->catalog, &text);
    buffer_capitalize(&text, 0);
    Rect rest = *column;
    const Rect margin = rect_cut_left(&rest, 24);
    ui_icon(ui, (Rect){margin.x, margin.y, 16, text_line_height(style)}, &ICON_WARNING, style.color);
    ui_paragraph(ui, &rest, ui_keep(ui, &text), style);
    rect_cut_top(column, rest.y - column->y);
}
