#include "app/shell/tab_strip.h"

#include <math.h>

#define NARROWEST_TAB 112.0F
#define WIDEST_TAB 200.0F
#define CLOSE_SIDE 20.0F
#define TAB_MENU ui_id("tabs.menu")

/* So many, this wide, fit the smallest window in two columns. */
enum { MOST_IN_MENU = 30 };
#define WIDEST_IN_MENU 280.0F

typedef enum TabEvent { TAB_IDLE, TAB_CHOSEN, TAB_CLOSED } TabEvent;

static void draw_tab(Ui *ui, Rect tab, bool current, bool hovered) {
    const Rect outer_clip = canvas_narrow(&ui->canvas, tab);
    const Rect rounded_above = {tab.x, tab.y, tab.width, tab.height + CONTROL_RADIUS};
    if (current) {
        canvas_round(&ui->canvas, rounded_above, CONTROL_RADIUS, ui_color(ui, COLOR_STAGE));
        canvas_outline(&ui->canvas, rounded_above, CONTROL_RADIUS, 1, ui_color(ui, COLOR_BORDER));
    } else if (hovered) {
        canvas_round(&ui->canvas, rect_inset(tab, 2, 3), CONTROL_RADIUS, ui_color(ui, COLOR_CONTROL));
    } else {
        const Rect edge = rect_cut_right(&tab, 1);
        canvas_fill(&ui->canvas, rect_inset(edge, 0, SPACE), ui_color(ui, COLOR_BORDER));
    }
    ui->canvas.clip = outer_clip;
}

/* The close button lies on top, so it is offered the pointer first. It shows where there is a reason to. */
static TabEvent run_tab(Ui *ui, UiId id, Rect tab, const Document *document) {
    const bool pointed = ui_is_pointing_at(ui, tab);
    Rect label = rect_inset(tab, SPACE + 2, 0);
    label.width += 4;
    draw_tab(ui, tab, document->is_shown, pointed);
    bool closed = pointed && ui->input.kind == INPUT_PRESS && ui->input.button == MOUSE_MIDDLE;
    if (document->is_shown || pointed) {
        const Rect place = rect_centred(rect_cut_right(&label, CLOSE_SIDE), CLOSE_SIDE, CLOSE_SIDE);
        const Interaction close = ui_interact_by_pointer(ui, ui_id_at(id, 0), place);
        if (close.hovered) {
            canvas_round(&ui->canvas, place, CONTROL_RADIUS - 2, ui_color(ui, COLOR_CONTROL_HOVER));
        }
        ui_icon(ui, rect_inset(place, 4, 4), &ICON_CLOSE, ui_color(ui, COLOR_TEXT_DIM));
        closed = closed || close.clicked;
    }
    const Interaction interaction = ui_interact(ui, id, tab);
    const char *title = document_title(document->mode, &document->header, ui);
    TextStyle style = text_style(ui, document->is_shown ? TEXT_STRONG : TEXT_DIM);
    style.size = 13;
    ui_label(ui, label, title, style);
    ui_focus_ring(ui, interaction, rect_inset(tab, 3, 4), CONTROL_RADIUS);
    const char *path = document->header.file.path;
    ui_tooltip(ui, id, tab, *path ? SAY(ui, "{0}", path) : title, NULL);
    return closed ? TAB_CLOSED : interaction.clicked ? TAB_CHOSEN : TAB_IDLE;
}

static const char *say_menu_title(Ui *ui, const Document *document) {
    const Span title = span_of(document_title(document->mode, &document->header, ui));
    const Span start = text_fitting(ui, title, text_style(ui, TEXT_BODY), WIDEST_IN_MENU);
    return SAY(ui, "{0}{1}", start, start.size < title.size ? "…" : "");
}

/* Of more than it can hold, it lists those around the ones in view. */
static void open_menu(TabStrip *strip, const Tabs *tabs, Ui *ui, Rect anchor) {
    MenuItem items[MOST_IN_MENU];
    const size_t count = MIN(tabs->open.count, MOST_IN_MENU);
    strip->first_in_menu = MIN(strip->first - MIN(strip->first, count / 2), tabs->open.count - count);
    for (size_t i = 0; i < count; i++) {
        const Document *document = tabs->open.items[strip->first_in_menu + i];
        items[i] = (MenuItem){.label = say_menu_title(ui, document), .checked = document->is_shown};
    }
    ui_menu_open(ui, TAB_MENU, anchor, items, count);
}

static void run_menu_button(TabStrip *strip, Workspace *workspace, Rect *row) {
    Ui *ui = &workspace->app->ui;
    const Tabs *tabs = workspace->tabs;
    const Button look = {.label = SAY(ui, "{0}", tabs->open.count),
                         .look = BUTTON_FLAT,
                         .opens_menu = true,
                         .tooltip = SAY(ui, "Choose a tab")};
    const Rect place = rect_inset(rect_cut_right(row, ui_button_width(ui, &look)), 0, 2);
    if (ui_button(ui, TAB_MENU, place, &look)) {
        open_menu(strip, tabs, ui, place);
    }
}

static void scroll(TabStrip *strip, const Tabs *tabs, Ui *ui, Rect rect, size_t room) {
    if (strip->revealed != tabs->current || strip->revealed_room != room) {
        const size_t current = tabs_index_of(tabs, tabs->current);
        strip->first = CLAMP(strip->first, current - MIN(current, room - 1), current);
        strip->revealed = tabs->current;
        strip->revealed_room = room;
    }
    if (ui->input.kind == INPUT_WHEEL && ui_is_pointing_at(ui, rect)) {
        strip->first = (size_t)fmaxf((float)strip->first - roundf(ui->input.notches), 0);
        ui_use_input(ui);
    }
    strip->first = MIN(strip->first, tabs->open.count - room);
}

/* What a tab asks for is done last, since it changes the tabs. */
static void run_tabs(TabStrip *strip, Workspace *workspace, Rect *row) {
    Ui *ui = &workspace->app->ui;
    Tabs *tabs = workspace->tabs;
    const size_t room = CLAMP((size_t)fmaxf(row->width / NARROWEST_TAB, 0), 1, tabs->open.count);
    const float width = floorf(fminf(row->width / (float)room, WIDEST_TAB));
    scroll(strip, tabs, ui, *row, room);
    Document *subject = NULL;
    TabEvent event = TAB_IDLE;
    for (size_t i = strip->first; i < strip->first + room; i++) {
        const TabEvent own =
            run_tab(ui, ui_id_at(ui_id("tabs"), i), rect_cut_left(row, width), tabs->open.items[i]);
        subject = own != TAB_IDLE ? tabs->open.items[i] : subject;
        event = own != TAB_IDLE ? own : event;
    }
    if (event == TAB_CLOSED) {
        ui_use_input(ui);
        tabs_close(tabs, subject);
        workspace_enter(workspace, tabs);
    } else if (event == TAB_CHOSEN) {
        workspace_show(workspace, subject);
    }
}

void tab_strip_run(TabStrip *strip, Workspace *workspace, Rect rect) {
    Ui *ui = &workspace->app->ui;
    const DocumentArray *open = &workspace->tabs->open;
    size_t chosen = 0;
    if (ui_menu_chose(ui, TAB_MENU, &chosen) && strip->first_in_menu + chosen < open->count) {
        workspace_show(workspace, open->items[strip->first_in_menu + chosen]);
    }
    Rect row = rect_inset(rect, SPACE, 0);
    rect_cut_top(&row, 4);
    canvas_fill(&ui->canvas, rect, ui_color(ui, COLOR_WINDOW));
    canvas_fill(&ui->canvas, rect_cut_bottom(&rect, 1), ui_color(ui, COLOR_BORDER));
    if ((float)open->count * NARROWEST_TAB > row.width - row.height) {
        run_menu_button(strip, workspace, &row);
    }
    row.width -= row.height;
    run_tabs(strip, workspace, &row);
    app_flat_button(workspace->app, rect_inset((Rect){row.x, row.y, row.height, row.height}, 2, 2),
                    "new-tab");
}
