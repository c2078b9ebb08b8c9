#include "app/shell/layout.h"

#include "app/shell/status_bar.h"
#include "ui/grid/tiles.h"

#include <math.h>

#define TOOLBAR_HEIGHT 52.0F
#define STATUS_HEIGHT 38.0F
#define PANEL_MARGIN 16.0F
#define ROOMY_WIDTH 1000.0F

static void run_mode_button(Workspace *workspace, Rect *row, size_t index) {
    Ui *ui = &workspace->app->ui;
    Tabs *tabs = &workspace->modes[index];
    const char *title = ui_phrase(ui, tabs->context.mode->title);
    const bool current = tabs == workspace->tabs;
    const TextStyle style =
        text_aligned(text_colored(ui, TEXT_STRONG, current ? COLOR_TEXT : COLOR_TEXT_DIM), ALIGN_CENTRE);
    const Rect place = rect_cut_left(row, ceilf(text_width(ui, span_of(title), style)) + 20);
    const UiId id = ui_id(tabs->context.mode->name);
    const Interaction interaction = ui_interact(ui, id, place);
    if (interaction.hovered) {
        canvas_round(&ui->canvas, place, CONTROL_RADIUS, ui_color(ui, COLOR_CONTROL));
    }
    if (current) {
        canvas_round(&ui->canvas, (Rect){place.x + 6, TOOLBAR_HEIGHT - 4, place.width - 12, 3}, 2,
                     ui_color(ui, COLOR_ACCENT_TEXT));
    }
    ui_label(ui, place, title, style);
    ui_focus_ring(ui, interaction, place, CONTROL_RADIUS);
    ui_tooltip(ui, id, place, title, SAY(ui, "{0}", index + 1));
    if (interaction.clicked) {
        workspace_enter(workspace, tabs);
    }
}

static void run_tools(Toolbar *toolbar, const Document *shown, Rect row) {
    if (shown->state) {
        toolbar_begin(toolbar, row);
        shown->mode->toolbar(shown->state, toolbar);
        toolbar_end(toolbar);
    }
}

static void run_toolbar(Toolbar *toolbar, Workspace *workspace, Rect bar, Rect *more_button) {
    App *app = workspace->app;
    Ui *ui = &app->ui;
    canvas_fill(&ui->canvas, bar, ui_color(ui, COLOR_WINDOW));
    Rect row = rect_centred(bar, bar.width - 2 * SPACE, CONTROL_HEIGHT);
    canvas_fill(&ui->canvas, rect_cut_bottom(&bar, 1), ui_color(ui, COLOR_BORDER));
    for (size_t i = 0; i < workspace->mode_count; i++) {
        run_mode_button(workspace, &row, i);
    }
    canvas_fill(&ui->canvas, rect_centred(rect_cut_left(&row, 2 * SPACE + 1), 1, 20),
                ui_color(ui, COLOR_BORDER));
    const Rect help = rect_cut_right(&row, CONTROL_HEIGHT);
    Button more = app_command_look(app, "more");
    more.look = BUTTON_FLAT;
    more.label = bar.width < ROOMY_WIDTH ? NULL : more.label;
    *more_button = rect_cut_right(&row, ui_button_width(ui, &more));
    run_tools(toolbar, workspace->shown, row);
    app_button_as(app, *more_button, "more", &more);
    app_flat_button(app, help, "help");
}

static void run_panel(Scroll *scroll, const Document *shown, Rect panel) {
    Ui *ui = &shown->app->ui;
    canvas_fill(&ui->canvas, panel, ui_color(ui, COLOR_WINDOW));
    canvas_fill(&ui->canvas, rect_cut_left(&panel, 1), ui_color(ui, COLOR_BORDER));
    Rect column = rect_inset(ui_scroll_begin(ui, scroll, panel), PANEL_MARGIN, 0);
    rect_cut_top(&column, PANEL_MARGIN);
    rect_cut_bottom(&column, SPACE);
    if (shown->state) {
        shown->mode->panel(shown->state, ui, &column);
    }
    ui_scroll_end(ui, ui_id("panel"), scroll, column);
}

static void run_grid(const Document *shown, Ui *ui, Rect stage) {
    GridPointer pointer;
    if (grid_view_run(shown->mode->view(shown->state), ui, stage, &pointer)) {
        shown->mode->pointer(shown->state, &pointer);
    }
}

/* The overlay lies on top: it is drawn after the grid, and offered input before it. */
static void run_stage(const Document *shown, Rect stage) {
    Ui *ui = &shown->app->ui;
    const Rect outer_clip = canvas_narrow(&ui->canvas, stage);
    if (ui->canvas.pixels) {
        run_grid(shown, ui, stage);
        canvas_fill(&ui->canvas, stage, ui_color(ui, COLOR_STAGE));
        shown->mode->draw(shown->state, ui, stage);
        grid_draw_cursor(shown->mode->view(shown->state), ui);
    }
    if (shown->mode->overlay) {
        shown->mode->overlay(shown->state, ui, stage);
    }
    if (!ui->canvas.pixels) {
        run_grid(shown, ui, stage);
    }
    ui->canvas.clip = outer_clip;
}

/* Nothing stands in for a document that is not loaded, so no edit can be made to what is about to be
 * replaced. */
static void run_empty_stage(Document *shown, Rect stage) {
    Ui *ui = &shown->app->ui;
    const bool is_loading = shown->storage.loading != NO_JOB;
    canvas_fill(&ui->canvas, stage, ui_color(ui, COLOR_STAGE));
    Rect column = rect_centred(stage, stage.width, 2 * CONTROL_HEIGHT + SPACE);
    ui_label(ui, rect_next_row(&column, CONTROL_HEIGHT),
             is_loading ? SAY(ui, "Opening") : SAY(ui, "This tab has not been loaded."),
             text_aligned(text_style(ui, TEXT_DIM), ALIGN_CENTRE));
    const Button again = {.label = SAY(ui, "Try again")};
    if (!is_loading && ui_button(ui, ui_id("load"),
                                 rect_centred(column, ui_button_width(ui, &again), CONTROL_HEIGHT), &again)) {
        document_load(shown);
    }
}

/* Any part may bring another document, so each asks anew which is shown. */
void layout_run(Layout *layout, Workspace *workspace, Rect *more_button) {
    Ui *ui = &workspace->app->ui;
    if (workspace->shown->state && workspace->shown->mode->tick) {
        workspace->shown->mode->tick(workspace->shown->state, ui);
    }
    Rect stage = ui->bounds;
    run_toolbar(&layout->toolbar, workspace, rect_cut_top(&stage, TOOLBAR_HEIGHT), more_button);
    const Rect status = rect_cut_bottom(&stage, STATUS_HEIGHT);
    const Rect panel = rect_cut_right(&stage, stage.width < ROOMY_WIDTH ? 264 : 296);
    run_panel(&layout->panels[workspace->tabs - workspace->modes], workspace->shown, panel);
    if (workspace->tabs->open.count > 1) {
        tab_strip_run(&layout->tab_strip, workspace, rect_cut_top(&stage, TAB_STRIP_HEIGHT));
    }
    if (workspace->shown->state) {
        run_stage(workspace->shown, stage);
    } else {
        run_empty_stage(workspace->shown, stage);
    }
    status_bar_run(workspace->shown, status, stage);
}
