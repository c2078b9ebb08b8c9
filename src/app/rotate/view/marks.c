#include "app/rotate/view/marks.h"

#include "ui/grid/tiles.h"
#include "ui/widgets/label.h"

#include <math.h>

#define RULER_SIZE 10.0F
#define RULER_DEPTH 18.0F
#define AXIS_OVERHANG 4.0F
#define LINE_WIDTH 2.0F
#define HALO_OPACITY 0.75F
#define HALO_WIDTH 5.0F /* in the stage's colour, so that a line shows on set and clear tiles alike */

/* A power of two, since bytes and pages end at those. */
static int64_t ruler_step(const GridView *view, float room) {
    int64_t step = 1;
    while ((float)step * grid_cell_size(view) < room && step < INT32_MAX) {
        step *= 2;
    }
    return step;
}

static void draw_ruler(const GridView *view, Ui *ui, Box box, Axis axis) {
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
            ui_label(ui, place, SAY(ui, "{0}", i), style);
        }
    }
}

void marks_draw_rulers(const GridView *view, Ui *ui, Box box) {
    draw_ruler(view, ui, box, AXIS_X);
    draw_ruler(view, ui, box, AXIS_Y);
}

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
        canvas_line(&ui->canvas, from, to, HALO_WIDTH, color_faded(ui_color(ui, COLOR_STAGE), HALO_OPACITY));
        canvas_dashes(&ui->canvas, from, to, LINE_WIDTH, color);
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
    canvas_line(&ui->canvas, from, to, HALO_WIDTH, color_faded(ui_color(ui, COLOR_STAGE), HALO_OPACITY));
    canvas_arrow(&ui->canvas, from, to, LINE_WIDTH, color);
}

void marks_draw_tag(const GridView *view, Ui *ui, GridCell cell, const char *text) {
    const TextStyle style = text_aligned(text_colored(ui, TEXT_SMALL, COLOR_WARNING), ALIGN_CENTRE);
    const Rect tile = grid_tile_rect(view, cell);
    const Rect stage = ui->canvas.clip;
    Rect tag = rect_centred(tile, text_width(ui, span_of(text), style) + SPACE, RULER_DEPTH - 1);
    tag.y = 2 * cell.y <= view->content.bottom ? tile.y - tag.height - 2 : rect_bottom(tile) + 2;
    if (rect_contains(stage, rect_centre(tile))) {
        tag.x = CLAMP(tag.x, stage.x, rect_right(stage) - tag.width);
        canvas_round(&ui->canvas, tag, tag.height / 2, ui_color(ui, COLOR_WARNING_SOFT));
        ui_label(ui, tag, text, style);
    }
}
