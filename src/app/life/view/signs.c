#include "app/life/view/signs.h"

#include "app/services/buttons.h"

#include <math.h>

#define MARGIN 12.0F
#define ARROW_LENGTH 16.0F

void life_run_search_sign(App *app, int64_t soups, Rect area) {
    Button look = app_command_look(app, "life.search-soups");
    look.label = SAY(&app->ui, "Searching soups: {0:,}", soups);
    Rect inside = rect_inset(area, MARGIN, MARGIN);
    Rect row = rect_cut_top(&inside, CONTROL_HEIGHT);
    const Rect rect = rect_cut_right(&row, ui_button_width(&app->ui, &look));
    ui_popup_frame(&app->ui, rect, CONTROL_RADIUS);
    app_button_as(app, rect, "life.search-soups", &look);
}

/* Of length 1. The cells differ. */
static Point direction_between(GridCell from, GridCell to) {
    const double x = (double)((Int128)to.x - from.x);
    const double y = (double)((Int128)to.y - from.y);
    return (Point){(float)(x / hypot(x, y)), (float)(y / hypot(x, y))};
}

/* Where a rectangle of that size stops, if it slides that way from the middle of the area. */
static Rect slide_to_edge(Rect area, Point size, Point way) {
    Rect rect = rect_centred(area, size.x, size.y);
    const float distance = 1 / fmaxf(fabsf(way.x) / (rect.x - area.x), fabsf(way.y) / (rect.y - area.y));
    rect.x = roundf(rect.x + way.x * distance);
    rect.y = roundf(rect.y + way.y * distance);
    return rect;
}

void life_run_lost_sign(App *app, const LifeBoard *board, const Frame *frame, Rect area) {
    Ui *ui = &app->ui;
    const Box seen = camera_cells(&board->view.camera);
    if (board->follows || box_is_empty(frame->cells) || !box_is_empty(box_overlap(frame->cells, seen))) {
        return;
    }
    Button look = app_command_look(app, "life.follow");
    look.look = BUTTON_FLAT;
    const Point way = direction_between(box_middle(seen), box_middle(frame->cells));
    const Point size = {ui_button_width(ui, &look) + CONTROL_HEIGHT, CONTROL_HEIGHT};
    Rect rect = slide_to_edge(rect_inset(area, MARGIN, MARGIN), size, way);
    ui_popup_frame(ui, rect, CONTROL_RADIUS);
    const bool arrow_clicked = ui_interact_by_pointer(ui, ui_id("life.lost-arrow"),
                                                      (Rect){rect.x, rect.y, CONTROL_HEIGHT, CONTROL_HEIGHT})
                                   .clicked;
    const Rect middle = rect_centred(rect_cut_left(&rect, CONTROL_HEIGHT), 0, 0);
    const Point half = {way.x * ARROW_LENGTH / 2, way.y * ARROW_LENGTH / 2};
    canvas_arrow(&ui->canvas, (Point){middle.x - half.x, middle.y - half.y},
                 (Point){middle.x + half.x, middle.y + half.y}, 2, ui_color(ui, COLOR_ACCENT_TEXT));
    if (ui_button(ui, ui_id("life.lost"), rect, &look) || arrow_clicked) {
        app_run(app, "life.follow");
    }
}
