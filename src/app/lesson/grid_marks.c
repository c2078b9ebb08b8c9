#include "app/lesson/grid_marks.h"

#include "ui/grid/tiles.h"
#include "ui/widgets/label.h"

#include <math.h>

#define RULER_SIZE 10.0F
#define HALO_OPACITY 0.75F
#define HALO_WIDTH 5.0F

/* A power of two, since bytes and pages end at those. */
static int64_t ruler_step(const GridView *view, float room) {
    int64_t step = 1;
    while ((float)step * grid_cell_size(view) < room && step < INT32_MAX) {
        step *= 2;
    }
    return step;
}

static void draw_ruler(const GridView *view, Ui *ui, Box box, Axis axis, int32_t first) {
    TextStyle style = text_aligned(text_style(ui, TEXT_SMALL), axis == AXIS_X ? ALIGN_CENTRE : ALIGN_RIGHT);
    style.size = RULER_SIZE;
    const int64_t last = axis == AXIS_X ? box.right - box.left : box.bottom - box.top;
    const float width = text_width(ui, span_of(SAY(ui, "{0}", last)), style) + 3;
    const Rect whole = grid_box_rect(view, box);
    const Rect stage = ui->canvas.clip;
    if (axis == AXIS_Y && whole.x - width - 4 < stage.x) {
        return;
    }
    for (int64_t i = 0; i <= last; i += ruler_step(view, axis == AXIS_X ? width + 3 : RULER_SIZE + 5)) {
        const Point centre = rect_centre(grid_tile_rect(
            view, axis == AXIS_X ? (GridCell){box.left + i, box.top} : (GridCell){box.left, box.top + i}));
        const Rect place =
            axis == AXIS_X
                ? (Rect){centre.x - width, whole.y - RULER_DEPTH, 2 * width, RULER_DEPTH}
                : (Rect){whole.x - 2 * width - 6, centre.y - RULER_DEPTH / 2, 2 * width, RULER_DEPTH};
        if (rect_contains(stage, rect_centre(place)) ||
            rect_contains(stage, (Point){rect_right(place), centre.y})) {
            ui_label(ui, place, SAY(ui, "{0}", first + i), style);
        }
    }
}

void marks_draw_rulers(const GridView *view, Ui *ui, Box box, int32_t first) {
    draw_ruler(view, ui, box, AXIS_X, first);
    draw_ruler(view, ui, box, AXIS_Y, first);
}

void marks_draw_halo(Ui *ui, Point from, Point to) {
    canvas_line(&ui->canvas, from, to, HALO_WIDTH, color_faded(ui_color(ui, COLOR_STAGE), HALO_OPACITY));
}

void marks_draw_arrow(const GridView *view, Ui *ui, Point from, Point to, Color color) {
    const float length = hypotf(to.x - from.x, to.y - from.y);
    const float longest = 4 * (ui->canvas.clip.width + ui->canvas.clip.height);
    if (length < 1 || length > longest) {
        return;
    }
    const float margin = fminf(grid_cell_size(view) * 0.42F / length, 0.3F);
    const Point trim = {(to.x - from.x) * margin, (to.y - from.y) * margin};
    from = (Point){from.x + trim.x, from.y + trim.y};
    to = (Point){to.x - trim.x, to.y - trim.y};
    marks_draw_halo(ui, from, to);
    canvas_arrow(&ui->canvas, from, to, MARK_LINE_WIDTH, color);
}
