#include "app/rotate/view/orientations_panel.h"

#include "app/rotate/view/scene.h"
#include "app/rotate/view/thumbnail.h"
#include "core/rotate/wording.h"
#include "ui/widgets/panel.h"

enum { QUARTERS = 4, MOST_TEXTS_ACROSS = 4, CORNERS_ACROSS = 3 };

void orientations_show_net_effect(const TurnedFigure *figure, Ui *ui, Rect *column) {
    const int32_t rows = figure_height(turned_cells(figure));
    const int32_t columns = figure_width(turned_cells(figure));
    ui_paragraph(ui, column, ui_say(ui, turn_log_describe(&figure->turns)), text_style(ui, TEXT_BODY));
    ui_paragraph(ui, column, SAY(ui, "(i, j) → {0}", turn_formula(figure->turns.net, rows == columns)),
                 text_colored(ui, TEXT_STRONG, COLOR_ACCENT_TEXT));
    ui_paragraph(ui, column,
                 rows == columns ? SAY(ui, "row i, column j; n = {0}", rows)
                                 : SAY(ui, "row i of m = {0}, column j of n = {1}", rows, columns),
                 text_style(ui, TEXT_SMALL));
    rect_cut_top(column, SPACE / 2);
}

static bool cell_is_set(const void *figure, Cell cell) {
    return turned_is_set(figure, cell);
}

static const char *cell_text(const void *figure, Ui *ui, Cell cell) {
    return say_figure_cell(ui, figure, cell);
}

/* The four corner cells, with dots for all between. */
static const char *corner_text(const void *figure, Ui *ui, Cell place) {
    const Cell size = turned_size(figure);
    const Cell corner = {place.x == 0 ? 0 : size.x - 1, place.y == 0 ? 0 : size.y - 1};
    return place.x == 1 || place.y == 1 ? "·" : say_figure_cell(ui, figure, corner);
}

/* The outline of a figure that fills its rectangle looks the same every way up. */
static bool fills_its_corners(const TurnedFigure *figure) {
    const Cell size = turned_size(figure);
    int32_t filled = 0;
    for (int32_t i = 0; i < 4; i++) {
        filled += turned_is_set(figure, (Cell){i % 2 * (size.x - 1), i / 2 * (size.y - 1)});
    }
    return filled >= 3;
}

static Thumbnail thumbnail_of(const TurnedFigure *figure) {
    const Cell size = turned_size(figure);
    Thumbnail thumbnail = {.size = size, .is_set = cell_is_set, .data = figure};
    if (turned_cells(figure)->kind == FIGURE_BITMAP) {
        return thumbnail;
    }
    if (MAX(size.x, size.y) <= MOST_TEXTS_ACROSS) {
        thumbnail.text = cell_text;
    } else if (fills_its_corners(figure)) {
        thumbnail.size = (Cell){size.x > 1 ? CORNERS_ACROSS : 1, size.y > 1 ? CORNERS_ACROSS : 1};
        thumbnail.text = corner_text;
    }
    return thumbnail;
}

static void run_orientation(Editing *editing, Ui *ui, Rect rect, Orientation orientation) {
    const Orientation net = editing_figure(editing)->turns.net;
    const TurnedFigure figure = {.cells = editing_figure(editing)->cells, .turns.net = orientation};
    const Cell size = turned_size(&figure);
    Thumbnail thumbnail = thumbnail_of(&figure);
    thumbnail.selected = orientation == net;
    thumbnail.tooltip = SAY(ui, "{0}: (i, j) → {1}", argument_phrase(turn_phrase(orientation)),
                            turn_formula(orientation, size.x == size.y));
    if (thumbnail_run(ui, ui_id_at(ui_id("rotate.orientation"), orientation), rect, &thumbnail)) {
        editing_turn(editing, orientation_compose(orientation_inverse(net), orientation));
    }
}

/* First the turns and then the mirror images; each is a quarter turn right of the one before it. */
void orientations_panel_run(Editing *editing, Ui *ui, Rect *column, bool is_compact) {
    const int32_t across = is_compact ? ORIENTATION_COUNT : QUARTERS;
    const float gap = is_compact ? THUMBNAIL_GAP / 3 : THUMBNAIL_GAP;
    if (!is_compact) {
        ui_heading(ui, column, SAY(ui, "Orientation"));
    }
    Orientation orientation = ORIENTATION_NONE;
    Rect row = {0};
    for (int32_t i = 0; i < ORIENTATION_COUNT; i++) {
        if (i % across == 0) {
            row =
                rect_cut_top(column, is_compact ? CONTROL_HEIGHT : rect_part(*column, 0, across, gap).width);
            rect_cut_top(column, i + across < ORIENTATION_COUNT ? gap : SPACE);
        }
        orientation = i == QUARTERS ? ORIENTATION_FLIP_LEFT_RIGHT : orientation;
        run_orientation(editing, ui, rect_part(row, i % across, across, gap), orientation);
        orientation = orientation_compose(orientation, ORIENTATION_CLOCKWISE);
    }
}
