#include "app/rotate/view/picture_panel.h"

#include "app/rotate/dialogs/size.h"
#include "ui/grid/tiles.h"
#include "ui/widgets/panel.h"

#define DROPDOWN_WIDTH 152.0F
#define TALLEST_PREVIEW 128.0F

/* The first is the picture's own. Then come OLEDs, a Nokia 5110, and e-paper. */
static const Cell DISPLAYS[] = {{0, 0},   {128, 64},  {128, 32},  {64, 48},   {128, 128},
                                {84, 48}, {200, 200}, {250, 122}, {296, 128}, {400, 300}};

static Rendering present_rendering(const Editing *editing) {
    return editing_figure(editing)->source->file.rendering;
}

static void run_fit(Editing *editing, Ui *ui, Rect *column) {
    enum { OTHER = COUNT_OF(DISPLAYS) };
    const Cell fit = editing_fit(editing);
    MessageId labels[OTHER + 2] = {PHRASE("Its own size"), [OTHER] = PHRASE("Other size…"),
                                   SAY(ui, "{0} × {1}", fit.x, fit.y)};
    size_t chosen = OTHER + 1;
    for (size_t i = 0; i < OTHER; i++) {
        labels[i] = i > 0 ? SAY(ui, "{0} × {1}", DISPLAYS[i].x, DISPLAYS[i].y) : labels[i];
        chosen = cell_equals(fit, DISPLAYS[i]) ? i : chosen;
    }
    const Rect place = ui_labelled_row(ui, column, SAY(ui, "Fit to"), DROPDOWN_WIDTH);
    if (!ui_dropdown(ui, ui_id("rotate.fit"), place, labels, OTHER + 1 + (chosen > OTHER), &chosen)) {
        return;
    }
    if (chosen < OTHER) {
        editing_set_fit(editing, DISPLAYS[chosen]);
    } else {
        fit_dialog_show(editing);
    }
}

static void run_dither(Editing *editing, Ui *ui, Rect *column) {
    static const MessageId labels[DITHER_COUNT] = {PHRASE("None{#dither}"), "Floyd-Steinberg", "Atkinson",
                                                   "Bayer"};
    Rendering rendering = present_rendering(editing);
    size_t chosen = rendering.dither;
    const Rect place = ui_labelled_row(ui, column, SAY(ui, "Dithering"), DROPDOWN_WIDTH);
    if (ui_dropdown(ui, ui_id("rotate.dither"), place, labels, DITHER_COUNT, &chosen)) {
        rendering.dither = (Dither)chosen;
        editing_render(editing, rendering, false);
    }
}

/* The figure follows the slider as fast as it can be rendered. */
static void run_threshold(PicturePanel *panel, Editing *editing, Ui *ui, Rect *column) {
    const bool is_idle = editing->change_job == NO_JOB;
    if (is_idle && !panel->is_ahead) {
        panel->threshold = present_rendering(editing).threshold;
        panel->is_dragged &= (ui->buttons & MOUSE_LEFT) != 0;
    }
    Rect row = rect_next_row(column, CONTROL_HEIGHT - SPACE);
    const Rect slider = rect_cut_right(&row, DROPDOWN_WIDTH - 4 * SPACE);
    ui_label(ui, row, SAY(ui, "Threshold {0}", panel->threshold), text_style(ui, TEXT_DIM));
    panel->is_ahead |= ui_slider(ui, ui_id("rotate.threshold"), slider, 1, PICTURE_WHITE, &panel->threshold);
    if (panel->is_ahead && is_idle) {
        Rendering rendering = present_rendering(editing);
        rendering.threshold = panel->threshold;
        editing_render(editing, rendering, panel->is_dragged);
        panel->is_ahead = false;
        panel->is_dragged = ui->buttons & MOUSE_LEFT;
    }
}

static void run_inversion(Editing *editing, Ui *ui, Rect *column) {
    Rendering rendering = present_rendering(editing);
    const UiId id = ui_id("rotate.picture-inverted");
    const Rect row = rect_next_row(column, CONTROL_HEIGHT - SPACE);
    ui_tooltip(ui, id, row, SAY(ui, "Set the light cells, for a display that glows"), NULL);
    if (ui_switch(ui, id, row, SAY(ui, "Invert"), &rendering.inverts)) {
        editing_render(editing, rendering, false);
    }
}

/* A cell to a point. Of a larger figure it shows the middle. */
static void draw_actual_size(const TurnedFigure *figure, Ui *ui, Rect *column) {
    const Cell size = turned_size(figure);
    const Cell shown = {MIN(size.x, (int32_t)(column->width - 2 * SPACE)),
                        MIN(size.y, (int32_t)TALLEST_PREVIEW)};
    const Rect row = rect_cut_top(column, (float)shown.y + SPACE);
    const Rect screen = rect_centred(row, (float)shown.x, (float)shown.y);
    ui_label(ui, rect_next_row(column, 2 * SPACE),
             cell_equals(size, shown) ? SAY(ui, "Actual size") : SAY(ui, "The middle, at actual size"),
             text_aligned(text_style(ui, TEXT_SMALL), ALIGN_CENTRE));
    BitGrid bits;
    Error ignored;
    if (!ui->canvas.pixels || !bit_grid_create(&bits, shown.x, shown.y, &ignored)) {
        return;
    }
    for (int32_t i = 0; i < shown.x * shown.y; i++) {
        const Cell cell = {i % shown.x, i / shown.x};
        bit_grid_set(
            &bits, cell.x, cell.y,
            turned_is_set(figure, (Cell){cell.x + (size.x - shown.x) / 2, cell.y + (size.y - shown.y) / 2}));
    }
    /* As the picture looks: in ink on paper, or inverted and lit on black. */
    const bool glows = figure->source->file.rendering.inverts;
    const Color ground = theme_color(glows ? THEME_DARK : THEME_LIGHT, COLOR_STAGE);
    canvas_round(&ui->canvas, rect_inset(screen, -SPACE / 2, -SPACE / 2), SPACE / 2, ground);
    canvas_outline(&ui->canvas, rect_inset(screen, -SPACE / 2, -SPACE / 2), SPACE / 2, 1,
                   ui_color(ui, COLOR_BORDER));
    grid_draw_thumbnail(ui, screen, &bits, ground, theme_color(glows ? THEME_DARK : THEME_LIGHT, COLOR_TEXT));
    bit_grid_free(&bits);
}

void picture_panel_run(PicturePanel *panel, Editing *editing, Ui *ui, Rect *column) {
    run_fit(editing, ui, column);
    if (!editing_figure(editing)->source->file.picture->is_exact || editing_fit(editing).x > 0) {
        run_dither(editing, ui, column);
        run_threshold(panel, editing, ui, column);
    }
    run_inversion(editing, ui, column);
    draw_actual_size(editing_figure(editing), ui, column);
    const FigureFile *file = &editing_figure(editing)->source->file;
    if (file->notice.id) {
        ui_card(ui, column, &(Card){.tone = TONE_ACCENT, .text = ui_say(ui, file->notice)});
    }
}
