#include "app/shell/status_bar.h"

#include <math.h>

#define PROGRESS_DELAY 0.25

static void run_progress(const Document *shown, Rect *row) {
    App *app = shown->app;
    Ui *ui = &app->ui;
    JobReport report;
    if (!jobs_report(app->jobs, shown, &report)) {
        return;
    }
    ui_redraw_at(ui, ui->now + 0.1);
    if (report.seconds >= PROGRESS_DELAY) {
        const char *label = ui_phrase(ui, report.label);
        const TextStyle style = text_style(ui, TEXT_SMALL);
        app_flat_button(app, rect_cut_right(row, row->height), "cancel");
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

static void run_zoom(App *app, const GridView *view, Rect *row) {
    Ui *ui = &app->ui;
    const float side = row->height;
    Rect group = rect_cut_right(row, 3 * side + 48);
    app_flat_button(app, rect_cut_left(&group, side), "zoom-out");
    const TextStyle style = text_aligned(text_style(ui, TEXT_SMALL), ALIGN_CENTRE);
    ui_label(ui, rect_cut_left(&group, 48), zoom_text(ui, view), style);
    app_flat_button(app, rect_cut_left(&group, side), "zoom-in");
    app_flat_button(app, group, "fit");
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

void status_bar_run(const Document *shown, Rect bar, Rect stage) {
    App *app = shown->app;
    Ui *ui = &app->ui;
    canvas_fill(&ui->canvas, bar, ui_color(ui, COLOR_WINDOW));
    canvas_fill(&ui->canvas, rect_cut_top(&bar, 1), ui_color(ui, COLOR_BORDER));
    Rect row = rect_centred(bar, bar.width - 2 * SPACE, 28);
    rect_cut_left(&row, SPACE);
    if (shown->state) {
        run_zoom(app, shown->mode->view(shown->state), &row);
    }
    run_progress(shown, &row);
    if (ui->canvas.pixels) {
        notice_draw(&app->notice, &row, stage);
        const char *description = shown->state ? shown->mode->describe(shown->state, ui) : NULL;
        draw_description(ui, row, description ? description : "");
    }
}
