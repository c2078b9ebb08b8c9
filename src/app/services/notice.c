#include "app/services/notice.h"

#include "platform/file.h"
#include "platform/terminal.h"
#include "ui/widgets/popup.h"

#include <math.h>

#define REMARK_SECONDS 4.0
#define FAILURE_SECONDS 12.0
#define BYTES_READ_A_SECOND 30.0
#define WIDEST_TOAST 520.0F

static void show(Notice *notice, const Message *message, bool is_failure) {
    buffer_free(&notice->text);
    message_format(message, notice->ui->catalog, &notice->text);
    notice->is_failure = is_failure;
    notice->until = 0;
    ui_redraw_at(notice->ui, 0);
}

void notice_show(Notice *notice, Message message) {
    show(notice, &message, false);
}

void notice_report(Notice *notice, const char *file, const Error *error) {
    if (error->kind == ERROR_CANCELLED) {
        return;
    }
    const Message place = !file             ? MESSAGE("Line {0}: ", error->line)
                          : error->line > 0 ? MESSAGE("{0}, line {1}: ", path_name(file), error->line)
                                            : MESSAGE("{0}: ", path_name(file));
    show(notice, file || error->line > 0 ? &place : &(Message){0}, true);
    const bool starts_sentence = notice->text.size == 0;
    message_format(&error->message, notice->ui->catalog, &notice->text);
    if (starts_sentence) {
        buffer_capitalize(&notice->text, 0);
    }
}

void notice_report_stored(Notice *notice, const char *name, const Error *failure, const Message *set_aside) {
    if (failure) {
        const Message message = MESSAGE("Your work cannot be kept for next time. {0}: {1}", name,
                                        ui_say(notice->ui, failure->message));
        show(notice, &message, true);
    } else if (set_aside->id) {
        show(notice, set_aside, true);
    }
}

bool notice_dismiss(Notice *notice) {
    const bool seen = notice->text.size > 0 && notice->until > 0;
    if (seen) {
        buffer_free(&notice->text);
    }
    return seen;
}

static void draw_toast(const Notice *notice, Rect stage) {
    Ui *ui = notice->ui;
    const TextStyle style = text_style(ui, TEXT_BODY);
    const char *text = buffer_text(&notice->text);
    const float indent = notice->is_failure ? 28 : 0;
    const float widest = fminf(stage.width - 8 * SPACE, WIDEST_TOAST) - indent;
    const float width = fminf(ceilf(text_width(ui, span_of(text), style)), widest);
    const float height = ui_paragraph_height(ui, width, text, style);
    rect_cut_bottom(&stage, 2 * SPACE);
    const Rect box = rect_centred(rect_cut_bottom(&stage, height + 20), width + indent + 28, height + 20);
    ui_popup_frame(ui, box, 10);
    Rect inside = rect_inset(box, 14, 10);
    const Rect margin = rect_cut_left(&inside, indent);
    if (notice->is_failure) {
        canvas_outline(&ui->canvas, box, 10, 1, ui_color(ui, COLOR_BAD));
        ui_icon(ui, (Rect){margin.x, margin.y, 18, text_line_height(style)}, &ICON_WARNING,
                ui_color(ui, COLOR_BAD));
    }
    ui_paragraph(ui, &inside, text, style);
}

void notice_draw(Notice *notice, Rect *row, Rect stage) {
    Ui *ui = notice->ui;
    if (notice->until == 0) {
        const double reading = REMARK_SECONDS + (double)notice->text.size / BYTES_READ_A_SECOND;
        notice->until = ui->now + (notice->is_failure ? FAILURE_SECONDS : reading);
    }
    if (notice->text.size == 0 || ui->now >= notice->until) {
        buffer_free(&notice->text);
        return;
    }
    ui_redraw_at(ui, notice->until);
    const TextStyle style = text_colored(ui, TEXT_HEADING, COLOR_ACCENT_TEXT);
    const float width = text_width(ui, buffer_span(&notice->text), style) + SPACE;
    if (notice->is_failure || width > row->width / 3) {
        draw_toast(notice, stage);
    } else {
        ui_label(ui, rect_cut_right(row, width), buffer_text(&notice->text), style);
        rect_cut_right(row, SPACE);
    }
}

void notice_free(Notice *notice) {
    if (notice->is_failure && notice->until == 0) {
        terminal_printf("gridplay: %s\n", buffer_text(&notice->text));
    }
    buffer_free(&notice->text);
}
