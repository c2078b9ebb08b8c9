#include "app/rotate/view/marks.h"

#include "app/lesson/grid_marks.h"
#include "ui/grid/tiles.h"

#include <math.h>

#define AXIS_OVERHANG 4.0F

/* Only the stretch near the stage is drawn: zoomed in, the whole can be millions of points long. */
static void draw_axis(Ui *ui, Rect whole, Point direction, Color color) {
    const Point centre = rect_centre(whole);
    const Rect stage = ui->canvas.clip;
    const bool across = direction.x != 0;
    const float reach = (across ? whole.width : whole.height) / 2 + AXIS_OVERHANG;
    const float first = fmaxf(-reach, across ? stage.x - centre.x : stage.y - centre.y);
    const float last = fminf(reach, across ? rect_right(stage) - centre.x : rect_bottom(stage) - centre.y);
    const Point from = {centre.x + direction.x * first, centre.y + direction.y * first};
    const Point to = {centre.x + direction.x * last, centre.y + direction.y * last};
    if (first < last) {
        marks_draw_halo(ui, from, to);
        canvas_dashes(&ui->canvas, from, to, MARK_LINE_WIDTH, color);
    }
}

void marks_draw_symmetry(const GridView *view, Ui *ui, Symmetry symmetry, Color color) {
    static const Point axes[ORIENTATION_COUNT] = {[ORIENTATION_FLIP_LEFT_RIGHT] = {0, 1},
                                                  [ORIENTATION_FLIP_TOP_BOTTOM] = {1, 0},
                                                  [ORIENTATION_TRANSPOSE] = {1, 1},
                                                  [ORIENTATION_ANTI_TRANSPOSE] = {1, -1}};
    const Rect whole = grid_box_rect(view, view->content);
    for (Orientation mirror = ORIENTATION_FLIP_LEFT_RIGHT; mirror < ORIENTATION_COUNT; mirror++) {
        if (symmetry_has(symmetry, mirror)) {
            draw_axis(ui, whole, axes[mirror], color);
        }
    }
    const bool quarter = symmetry_has(symmetry, ORIENTATION_CLOCKWISE);
    if (quarter || symmetry_has(symmetry, ORIENTATION_HALF)) {
        const float radius = quarter ? 2 : 5;
        canvas_round(&ui->canvas, rect_centred(whole, 14, 14), radius + 2, ui_color(ui, COLOR_STAGE));
        canvas_round(&ui->canvas, rect_centred(whole, 10, 10), radius, color);
    }
}

void marks_draw_corner(const GridView *view, Ui *ui, Orientation net, Transform transform) {
    const Rect whole = grid_box_rect(view, view->content);
    const Cell corner = orientation_map(net, (Cell){0, 0}, 2, 2);
    const Point at = transform_point(
        transform, rect_centre(whole),
        (Point){corner.x ? rect_right(whole) : whole.x, corner.y ? rect_bottom(whole) : whole.y});
    canvas_round(&ui->canvas, (Rect){at.x - 6, at.y - 6, 12, 12}, 6, ui_color(ui, COLOR_STAGE));
    canvas_round(&ui->canvas, (Rect){at.x - 4, at.y - 4, 8, 8}, 4, ui_color(ui, COLOR_TEXT));
}
