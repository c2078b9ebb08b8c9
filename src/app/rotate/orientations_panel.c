/* The part of the panel with the eight orientations and the net effect. */
#include "app/rotate/state.h"
#include "app/rotate/thumbnail.h"

#include "ui/widgets/panel.h"

enum { THUMBNAILS_ACROSS = 4, MOST_TEXTS_ACROSS = 4, CORNERS_ACROSS = 3 };

static void show_net_effect(const Rotate *rotate, Ui *ui, Rect *column) {
    const Trail *trail = &rotate_pose(rotate)->trail;
    const int32_t rows = figure_height(rotate_cells(rotate));
    const int32_t columns = figure_width(rotate_cells(rotate));
    ui_paragraph(ui, column, ui_say(ui, trail_describe(trail)), text_style(ui, TEXT_BODY));
    ui_paragraph(ui, column, SAY(ui, "(i, j) → {0}", turn_formula(trail->net, rows == columns)),
                 text_colored(ui, TEXT_STRONG, COLOR_ACCENT_TEXT));
    ui_paragraph(ui, column,
                 rows == columns ? SAY(ui, "row i, column j; n = {0}", rows)
                                 : SAY(ui, "row i of m = {0}, column j of n = {1}", rows, columns),
                 text_style(ui, TEXT_SMALL));
    rect_cut_top(column, SPACE / 2);
}

static bool pose_is_set(const void *pose, Cell cell) {
    return pose_get(pose, cell) != figure_blank(&((const Pose *)pose)->cells->figure);
}

static const char *pose_text(const void *pose, Ui *ui, Cell cell) {
    return rotate_cell_text(pose, ui, cell);
}

/* The four corner cells, with dots for all between. */
static const char *corner_text(const void *pose, Ui *ui, Cell place) {
    const Cell size = pose_size(pose);
    const Cell corner = {place.x == 0 ? 0 : size.x - 1, place.y == 0 ? 0 : size.y - 1};
    return place.x == 1 || place.y == 1 ? "·" : rotate_cell_text(pose, ui, corner);
}

/* The outline of a figure that fills its rectangle looks the same every way up. */
static bool is_told_by_corners(const Pose *pose) {
    const Cell size = pose_size(pose);
    int32_t filled = 0;
    for (int32_t i = 0; i < 4; i++) {
        filled += pose_is_set(pose, (Cell){i % 2 * (size.x - 1), i / 2 * (size.y - 1)});
    }
    return filled >= 3;
}

static Thumbnail thumbnail_of(const Pose *pose) {
    const Cell size = pose_size(pose);
    Thumbnail thumbnail = {.size = size, .is_set = pose_is_set, .data = pose};
    if (pose->cells->figure.kind == FIGURE_BITMAP) {
        return thumbnail;
    }
    if (MAX(size.x, size.y) <= MOST_TEXTS_ACROSS) {
        thumbnail.text = pose_text;
    } else if (is_told_by_corners(pose)) {
        thumbnail.size = (Cell){size.x > 1 ? CORNERS_ACROSS : 1, size.y > 1 ? CORNERS_ACROSS : 1};
        thumbnail.text = corner_text;
    }
    return thumbnail;
}

static void run_orientation(Rotate *rotate, Ui *ui, Rect rect, Orientation orientation) {
    const Orientation net = rotate_pose(rotate)->trail.net;
    const Pose pose = {.cells = rotate_pose(rotate)->cells, .trail.net = orientation};
    const Cell size = pose_size(&pose);
    Thumbnail thumbnail = thumbnail_of(&pose);
    thumbnail.selected = orientation == net;
    thumbnail.tooltip = SAY(ui, "{0}: (i, j) → {1}", argument_phrase(turn_phrase(orientation)),
                            turn_formula(orientation, size.x == size.y));
    if (thumbnail_run(ui, ui_id_at(ui_id("rotate.orientation"), orientation), rect, &thumbnail)) {
        rotate_turn(rotate, orientation_compose(orientation_inverse(net), orientation));
    }
}

/* The turns above and the mirror images below; each is a quarter turn right of the one before it. */
void rotate_orientations_panel(Rotate *rotate, Ui *ui, Rect *column) {
    ui_heading(ui, column, SAY(ui, "Orientation"));
    const float side = rect_part(*column, 0, THUMBNAILS_ACROSS, THUMBNAIL_GAP).width;
    for (int32_t mirrored = 0; mirrored < 2; mirrored++) {
        const Rect row = rect_cut_top(column, side);
        rect_cut_top(column, mirrored ? SPACE : THUMBNAIL_GAP);
        Orientation orientation = mirrored ? ORIENTATION_FLIP_LEFT_RIGHT : ORIENTATION_NONE;
        for (int32_t i = 0; i < THUMBNAILS_ACROSS; i++) {
            run_orientation(rotate, ui, rect_part(row, i, THUMBNAILS_ACROSS, THUMBNAIL_GAP), orientation);
            orientation = orientation_compose(orientation, ORIENTATION_CLOCKWISE);
        }
    }
    show_net_effect(rotate, ui, column);
}
