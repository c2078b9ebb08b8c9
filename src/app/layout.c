#include "app/shell.h"

#include "ui/grid/tiles.h"

#include <math.h>

#define TOOLBAR_HEIGHT 52.0F
#define STATUS_HEIGHT 38.0F
#define PANEL_MARGIN 16.0F
#define ROOMY_WIDTH 1000.0F
#define TOOL_GAP 6.0F

Rect app_tool_place(App *app, Rect *row, Button *look) {
    const float with_icon = ui_button_width(&app->ui, look);
    Button bare = *look;
    bare.icon = look->label ? NULL : look->icon;
    app->toolbar.icon_width += with_icon - ui_button_width(&app->ui, &bare);
    *look = app->toolbar.compact ? bare : *look;
    const Rect place = rect_cut_left(row, ui_button_width(&app->ui, look));
    rect_cut_left(row, TOOL_GAP);
    return place;
}

void app_tool(App *app, Rect *row, const char *name) {
    Button look = app_command_look(app, name);
    const Rect place = app_tool_place(app, row, &look);
    app_button_as(app, place, name, &look);
}

static void run_tab(App *app, Rect *row, ModeSlot *slot) {
    Ui *ui = &app->ui;
    const char *title = ui_phrase(ui, slot->mode->title);
    const bool current = slot == app->current;
    const TextStyle style =
        text_aligned(text_colored(ui, TEXT_STRONG, current ? COLOR_TEXT : COLOR_TEXT_DIM), ALIGN_CENTRE);
    const Rect tab = rect_cut_left(row, ceilf(text_width(ui, span_of(title), style)) + 20);
    const UiId id = ui_id(slot->mode->name);
    const Interaction interaction = ui_interact(ui, id, tab);
    if (interaction.hovered) {
        canvas_round(&ui->canvas, tab, CONTROL_RADIUS, ui_color(ui, COLOR_CONTROL));
    }
    if (current) {
        canvas_round(&ui->canvas, (Rect){tab.x + 6, TOOLBAR_HEIGHT - 4, tab.width - 12, 3}, 2,
                     ui_color(ui, COLOR_ACCENT_TEXT));
    }
    ui_label(ui, tab, title, style);
    ui_focus_ring(ui, interaction, tab, CONTROL_RADIUS);
    ui_tooltip(ui, id, tab, title, SAY(ui, "{0}", slot - app->slots + 1));
    if (interaction.clicked) {
        shell_enter(app, slot);
    }
}

static void run_tools(App *app, Rect row) {
    Toolbar *toolbar = &app->toolbar;
    toolbar->icon_width = 0;
    app->current->mode->toolbar(app->current->state, &app->ui, &row);
    const bool compact = row.width - (toolbar->compact ? toolbar->icon_width : 0) < -TOOL_GAP;
    if (compact != toolbar->compact) {
        toolbar->compact = compact;
        ui_redraw_at(&app->ui, 0);
    }
}

static void run_toolbar(App *app, Rect bar) {
    Ui *ui = &app->ui;
    canvas_fill(&ui->canvas, bar, ui_color(ui, COLOR_WINDOW));
    Rect row = rect_centred(bar, bar.width - 2 * SPACE, CONTROL_HEIGHT);
    canvas_fill(&ui->canvas, rect_cut_bottom(&bar, 1), ui_color(ui, COLOR_BORDER));
    for (size_t i = 0; i < app->slot_count; i++) {
        run_tab(app, &row, &app->slots[i]);
    }
    canvas_fill(&ui->canvas, rect_centred(rect_cut_left(&row, 2 * SPACE + 1), 1, 20),
                ui_color(ui, COLOR_BORDER));
    const Rect help = rect_cut_right(&row, CONTROL_HEIGHT);
    Button more = app_command_look(app, "more");
    more.look = BUTTON_FLAT;
    more.label = bar.width < ROOMY_WIDTH ? NULL : more.label;
    app->more_button = rect_cut_right(&row, ui_button_width(ui, &more));
    run_tools(app, row);
    app_button_as(app, app->more_button, "more", &more);
    shell_flat_button(app, help, "help");
}

static void run_panel(App *app, Rect panel) {
    Ui *ui = &app->ui;
    ModeSlot *slot = app->current;
    canvas_fill(&ui->canvas, panel, ui_color(ui, COLOR_WINDOW));
    canvas_fill(&ui->canvas, rect_cut_left(&panel, 1), ui_color(ui, COLOR_BORDER));
    Rect column = rect_inset(ui_scroll_begin(ui, &slot->panel, panel), PANEL_MARGIN, 0);
    rect_cut_top(&column, PANEL_MARGIN);
    rect_cut_bottom(&column, SPACE);
    slot->mode->panel(slot->state, ui, &column);
    ui_scroll_end(ui, ui_id("panel"), &slot->panel, column);
}

static void run_grid(const ModeSlot *slot, Ui *ui, Rect stage) {
    GridPointer pointer;
    if (grid_view_run(slot->mode->view(slot->state), ui, stage, &pointer)) {
        slot->mode->pointer(slot->state, &pointer);
    }
}

/* The overlay lies on top: it is drawn after the grid, and offered input before it. */
static void run_stage(App *app, Rect stage) {
    Ui *ui = &app->ui;
    const ModeSlot *slot = app->current;
    const Rect outer_clip = canvas_narrow(&ui->canvas, stage);
    if (ui->canvas.pixels) {
        run_grid(slot, ui, stage);
        canvas_fill(&ui->canvas, stage, ui_color(ui, COLOR_STAGE));
        slot->mode->draw(slot->state, ui, stage);
        grid_draw_cursor(slot->mode->view(slot->state), ui);
    }
    if (slot->mode->overlay) {
        slot->mode->overlay(slot->state, ui, stage);
    }
    if (!ui->canvas.pixels) {
        run_grid(slot, ui, stage);
    }
    ui->canvas.clip = outer_clip;
}

void shell_lay_out(App *app) {
    shell_run_menus(app);
    if (app->current->mode->tick) {
        app->current->mode->tick(app->current->state, &app->ui);
    }
    Rect stage = app->ui.bounds;
    run_toolbar(app, rect_cut_top(&stage, TOOLBAR_HEIGHT));
    const Rect status = rect_cut_bottom(&stage, STATUS_HEIGHT);
    run_panel(app, rect_cut_right(&stage, stage.width < ROOMY_WIDTH ? 264 : 296));
    run_stage(app, stage);
    shell_status_bar(app, status, stage);
}
