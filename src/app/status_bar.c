#include "app/shell.h"

#include "platform/file.h"
#include "ui/grid/tiles.h"

#include <math.h>
#include <stdlib.h>

#define NOTICE_SECONDS 4.0
#define FAILURE_SECONDS 12.0
#define PROGRESS_DELAY 0.25
#define WIDEST_TOAST 520.0F

static void show_notice(App *app, const Message *message, bool is_failure) {
    Notice *notice = &app->notice;
    buffer_free(&notice->text);
    message_format(message, app->ui.catalog, &notice->text);
    notice->is_failure = is_failure;
    notice->shown = false;
    notice->until =
        shell_now(app) + (is_failure ? FAILURE_SECONDS : NOTICE_SECONDS + (double)notice->text.size / 30);
    ui_redraw_at(&app->ui, 0);
}

void app_notice(App *app, Message message) {
    show_notice(app, &message, false);
}

void app_report(App *app, const char *file, const Error *error) {
    if (error->kind == ERROR_CANCELLED) {
        return;
    }
    const Message place = !file             ? MESSAGE("Line {0}: ", error->line)
                          : error->line > 0 ? MESSAGE("{0}, line {1}: ", path_name(file), error->line)
                                            : MESSAGE("{0}: ", path_name(file));
    Buffer *text = &app->notice.text;
    show_notice(app, file || error->line > 0 ? &place : &(Message){0}, true);
    const bool starts_sentence = text->size == 0;
    message_format(&error->message, app->ui.catalog, text);
    if (starts_sentence) {
        buffer_capitalize(text, 0);
    }
}

bool app_check(App *app, bool done, const Error *error) {
    if (!done) {
        app_report(app, NULL, error);
    }
    return done;
}

void *app_allocate(App *app, size_t size) {
    Error error;
    void *memory = calloc(1, size);
    app_check(app, memory || error_out_of_memory(&error), &error);
    return memory;
}

void shell_retire_notice(App *app) {
    if (app->notice.shown) {
        app->notice.until = 0;
    }
}

/* Lies over the foot of the grid, and lets clicks through. */
static void draw_toast(Ui *ui, Rect stage, const Notice *notice) {
    const TextStyle style = text_style(ui, TEXT_BODY);
    const char *text = buffer_text(&notice->text);
    const float indent = notice->is_failure ? 28 : 0;
    const float widest = fminf(stage.width - 8 * SPACE, WIDEST_TOAST) - indent;
    const float width = fminf(ceilf(text_width(ui, span_of(text), style)), widest);
    const float height = ui_paragraph_height(ui, width, text, style);
    rect_cut_bottom(&stage, 2 * SPACE);
    const Rect box = rect_centred(rect_cut_bottom(&stage, height + 20), width + indent + 28, height + 20);
    ui_sheet(ui, box, 10);
    Rect inside = rect_inset(box, 14, 10);
    const Rect margin = rect_cut_left(&inside, indent);
    if (notice->is_failure) {
        canvas_outline(&ui->canvas, box, 10, 1, ui_color(ui, COLOR_BAD));
        ui_icon(ui, (Rect){margin.x, margin.y, 18, text_line_height(style)}, &ICON_WARNING,
                ui_color(ui, COLOR_BAD));
    }
    ui_paragraph(ui, &inside, text, style);
}

/* A short remark stands at the right of `row`; a long one, or a failure, is a toast. */
static void draw_notice(App *app, Rect *row, Rect stage) {
    Ui *ui = &app->ui;
    Notice *notice = &app->notice;
    if (ui->now >= notice->until) {
        return;
    }
    notice->shown = true;
    ui_redraw_at(ui, notice->until);
    const TextStyle style = text_colored(ui, TEXT_HEADING, COLOR_ACCENT_TEXT);
    const float width = text_width(ui, buffer_span(&notice->text), style) + SPACE;
    if (notice->is_failure || width > row->width / 3) {
        draw_toast(ui, stage, notice);
    } else {
        ui_label(ui, rect_cut_right(row, width), buffer_text(&notice->text), style);
        rect_cut_right(row, SPACE);
    }
}

static void run_progress(App *app, Rect *row) {
    Ui *ui = &app->ui;
    JobReport report;
    if (!jobs_report(app->jobs, &report)) {
        return;
    }
    ui_redraw_at(ui, ui->now + 0.1);
    if (report.seconds >= PROGRESS_DELAY) {
        const char *label = ui_phrase(ui, report.label);
        const TextStyle style = text_style(ui, TEXT_SMALL);
        shell_flat_button(app, rect_cut_right(row, row->height), "cancel");
        ui_progress_bar(ui, rect_inset(rect_cut_right(row, 104), SPACE, 0), report.fraction);
        ui_label(ui, rect_cut_right(row, text_width(ui, span_of(label), style)), label, style);
        rect_cut_right(row, SPACE);
    }
}

static const char *zoom_text(Ui *ui, const GridView *view) {
    const double zoom = view->camera.zoom;
    if (zoom >= 1) {
        return SAY(ui, "{0:.0} px", zoom);
    }
    return zoom > 1.0 / 10000 ? SAY(ui, "1:{0}", lround(1 / zoom)) : SAY(ui, "1:2^{0}", lround(-log2(zoom)));
}

static void run_zoom(App *app, Rect *row) {
    Ui *ui = &app->ui;
    const float side = row->height;
    Rect group = rect_cut_right(row, 3 * side + 48);
    shell_flat_button(app, rect_cut_left(&group, side), "zoom-out");
    const TextStyle style = text_aligned(text_style(ui, TEXT_SMALL), ALIGN_CENTRE);
    ui_label(ui, rect_cut_left(&group, 48), zoom_text(ui, app->current->mode->view(app->current->state)),
             style);
    shell_flat_button(app, rect_cut_left(&group, side), "zoom-in");
    shell_flat_button(app, group, "fit");
    rect_cut_right(row, SPACE);
}

/* On two smaller lines if one will not hold it. */
static void draw_description(Ui *ui, Rect row, const char *text) {
    TextStyle style = text_style(ui, TEXT_DIM);
    style.size = 13;
    if (text_width(ui, span_of(text), style) <= row.width) {
        ui_label(ui, row, text, style);
        return;
    }
    style.size = 12;
    const float height = ui_paragraph_height(ui, row.width, text, style);
    if (height <= 2 * text_line_height(style)) {
        Rect column = rect_centred(row, row.width, height);
        ui_paragraph(ui, &column, text, style);
    } else {
        ui_label(ui, row, text, style);
    }
}

void shell_status_bar(App *app, Rect bar, Rect stage) {
    Ui *ui = &app->ui;
    canvas_fill(&ui->canvas, bar, ui_color(ui, COLOR_WINDOW));
    canvas_fill(&ui->canvas, rect_cut_top(&bar, 1), ui_color(ui, COLOR_BORDER));
    Rect row = rect_centred(bar, bar.width - 2 * SPACE, 28);
    rect_cut_left(&row, SPACE);
    run_zoom(app, &row);
    run_progress(app, &row);
    if (ui->canvas.pixels) {
        draw_notice(app, &row, stage);
        const char *description = app->current->mode->describe(app->current->state, ui);
        draw_description(ui, row, description ? description : "");
    }
}
