#include "app/rotate/view/figure_view.h"

#include "app/lesson/grid_marks.h"
#include "app/rotate/view/marks.h"
#include "app/rotate/view/sheet.h"
#include "core/rotate/wording.h"
#include "io/figure_arrays.h"
#include "ui/grid/tiles.h"

#include <math.h>

#define LARGEST_FITTED_TILE 96.0F
#define LEAST_MARKED_CELL 6.0F
#define SMALL_RING 16.0F

FigureView figure_view_make(Editing *editing, Tutor *tutor) {
    return (FigureView){.editing = editing,
                        .tutor = tutor,
                        .grid = grid_view_make(LARGEST_FITTED_TILE),
                        .sheet = sheet_make()};
}

void figure_view_follow(FigureView *view, const TurnedFigure *before) {
    const TurnedFigure *figure = editing_figure(view->editing);
    const FigureFile *file = &figure->source->file;
    const bool is_same_table = figures_are_same_work(figure, before) &&
                               file->array_index == before->source->file.array_index &&
                               array_layout_equals(file->places.layout, before->source->file.places.layout);
    view->shows_sheet = figure_table(figure) && (view->shows_sheet || !is_same_table);
    sheet_follow(&view->sheet, figure);
    if (figure->cells == before->cells) {
        const Orientation move =
            orientation_compose(orientation_inverse(before->turns.net), figure->turns.net);
        view->animation = turn_animation_start(move, &view->grid, view->editing->document->app->ui.now);
    } else {
        view->animation = (TurnAnimation){0};
        grid_view_set_size(&view->grid, turned_size(figure).x, turned_size(figure).y);
    }
}

/* False if none of the figure's cells stands at that place. */
static bool find_cell(const FigureView *view, GridCell place, Cell *cell) {
    if (!tutor_in_lesson(view->tutor)) {
        *cell = (Cell){(int32_t)place.x, (int32_t)place.y};
        return box_contains_cell(view->grid.content, place);
    }
    if (!tutor_find_own_cell(view->tutor, place, cell)) {
        return false;
    }
    *cell = editing_place_of_input(view->editing, *cell);
    return true;
}

static void paint(void *data, GridCell place) {
    FigureView *view = data;
    Cell cell;
    if (find_cell(view, place, &cell)) {
        editing_paint(view->editing, cell);
    }
}

static bool is_on_sheet(const FigureView *view) {
    return view->shows_sheet && !tutor_in_lesson(view->tutor);
}

/* A lesson's board has the cells in other places, where only the pencil makes sense. */
static Tool tool_in_use(const FigureView *view) {
    return tutor_in_lesson(view->tutor) ? TOOL_PENCIL : view->tool;
}

static void open_glyph(FigureView *view, GridCell place) {
    int32_t glyph = 0;
    if (sheet_find_glyph(&view->sheet, editing_figure(view->editing), place, &glyph)) {
        editing_show_glyph(view->editing, glyph);
        view->shows_sheet = false;
    }
}

static void drag(FigureView *view, const GridPointer *pointer) {
    const Box whole = view->grid.content;
    if (tool_in_use(view) == TOOL_PENCIL) {
        grid_pointer_trace(pointer, paint, view);
    } else {
        paint(view,
              (GridCell){CLAMP(pointer->cell.x, 0, whole.right), CLAMP(pointer->cell.y, 0, whole.bottom)});
    }
}

/* A glyph opens as the button comes up, so that the same press does not draw on it. */
void figure_view_pointer(FigureView *view, const GridPointer *pointer) {
    Cell cell;
    if (is_on_sheet(view)) {
        if (pointer->phase == POINTER_RELEASE && pointer->inside) {
            open_glyph(view, pointer->cell);
        }
    } else if (pointer->phase == POINTER_PRESS && pointer->button != MOUSE_MIDDLE && pointer->inside &&
               find_cell(view, pointer->cell, &cell)) {
        editing_start_stroke(view->editing, tool_in_use(view), cell, pointer->button == MOUSE_RIGHT);
    } else if (pointer->phase == POINTER_DRAG) {
        drag(view, pointer);
    } else if (pointer->phase == POINTER_CANCEL || !(pointer->buttons & (MOUSE_LEFT | MOUSE_RIGHT))) {
        editing_end_stroke(view->editing);
    }
}

void figure_view_act_at_cursor(FigureView *view) {
    Editing *editing = view->editing;
    const GridCell place = grid_view_key_cell(tutor_view(view->tutor));
    const Tool tool = tool_in_use(view);
    Cell cell;
    if (is_on_sheet(view)) {
        open_glyph(view, place);
    } else if (editing->editor.painting && tool != TOOL_PENCIL) {
        paint(view, place);
    } else if (find_cell(view, place, &cell)) {
        editing_start_stroke(editing, tool, cell, false);
        if (tool == TOOL_LINE || tool == TOOL_RECTANGLE) {
            return;
        }
    }
    editing_end_stroke(editing);
}

bool figure_view_pointed_cell(const FigureView *view, Cell *cell) {
    GridCell pointed;
    return !view->shows_sheet && grid_view_pointed_cell(&view->grid, &pointed) &&
           find_cell(view, pointed, cell);
}

/* Where cells are too small to aim at, neither button draws. */
GridView *figure_view_grid(FigureView *view) {
    view->grid.pan_buttons = grid_view_is_tiny(&view->grid) ? MOUSE_MIDDLE | MOUSE_RIGHT : MOUSE_MIDDLE;
    return view->shows_sheet ? &view->sheet : &view->grid;
}

/* Rings the place that `move` takes a point to, as the eye sees it: off the grid, if that is where it lands.
 */
static Point ring_destination(const GridView *grid, Ui *ui, Orientation move, Rect tile, Color color) {
    const Point centre = transform_point(turn_transform(move, 1),
                                         rect_centre(grid_box_rect(grid, grid->content)), rect_centre(tile));
    /* Where four tiles meet, a full ring would strike through them all. */
    const bool between =
        orientation_steps(move).swap_axes && (grid->content.right - grid->content.bottom) % 2 != 0;
    const float side = between ? fminf(tile.width, SMALL_RING) : tile.width;
    canvas_outline(&ui->canvas, (Rect){centre.x - side / 2, centre.y - side / 2, side, side},
                   between ? side / 2 : grid_tile_radius(grid), 2, color);
    return centre;
}

/* Where the cell came from, and where the last kind of move would take it next. */
static void draw_arrows(const GridView *grid, Ui *ui, GridCell cell, Orientation net, Orientation next) {
    const Rect tile = grid_tile_rect(grid, cell);
    const Color past = ui_color(ui, COLOR_TEXT_DIM);
    const Color future = ui_color(ui, COLOR_WARNING);
    if (net != ORIENTATION_NONE) {
        marks_draw_arrow(grid, ui, ring_destination(grid, ui, orientation_inverse(net), tile, past),
                         rect_centre(tile), past);
    }
    marks_draw_arrow(grid, ui, rect_centre(tile), ring_destination(grid, ui, next, tile, future), future);
    grid_draw_ring(grid, ui, box_between(cell, cell), ui_color(ui, COLOR_TEXT));
}

static void draw_symmetry(const GridView *grid, Ui *ui, Symmetry symmetry, Orientation tested, Cell size) {
    marks_draw_symmetry(grid, ui, symmetry, ui_color(ui, COLOR_GOOD));
    if (!symmetry_has(symmetry, tested) && symmetry_is_possible(tested, size.x, size.y)) {
        marks_draw_symmetry(grid, ui, (Symmetry)(1 << tested), ui_color(ui, COLOR_BAD));
    }
}

static void draw_at_rest(const Scene *scene, const Editing *editing, Ui *ui) {
    const GridView *grid = scene->grid;
    const Cell size = turned_size(scene->figure);
    const Orientation net = scene->figure->turns.net;
    GridCell pointed;
    const bool has_arrows = grid_view_pointed_cell(grid, &pointed) && !editing->is_being_drawn &&
                            !editing->is_blank && grid_cell_size(grid) >= LEAST_MARKED_CELL;
    /* A rectangle on its side covers other ground: its outline says what a ring off the tiles belongs to. */
    if (has_arrows && size.x != size.y &&
        (orientation_steps(net).swap_axes || orientation_steps(editing->last_turn).swap_axes)) {
        const Rect whole = grid_box_rect(grid, grid->content);
        canvas_outline(&ui->canvas, rect_centred(whole, whole.height, whole.width), grid_tile_radius(grid), 1,
                       ui_color(ui, COLOR_TEXT_DISABLED));
    }
    scene_draw(scene, ui);
    marks_draw_rulers(grid, ui, grid->content, 0);
    draw_symmetry(grid, ui, editing_symmetry(editing), scene->tested_symmetry, size);
    marks_draw_corner(grid, ui, net, turn_transform(ORIENTATION_NONE, 1));
    if (has_arrows) {
        draw_arrows(grid, ui, pointed, net, editing->last_turn);
    }
}

void figure_view_draw(const FigureView *view, Ui *ui, Rect area) {
    const Scene scene = {&view->grid, editing_figure(view->editing), view->tested_symmetry};
    if (view->shows_sheet) {
        sheet_draw(&view->sheet, scene.figure, ui);
    } else if (!turn_animation_draw(&view->animation, &scene, ui, area)) {
        draw_at_rest(&scene, view->editing, ui);
    }
}

static const char *describe_cell(const TurnedFigure *figure, Orientation next, Ui *ui, Cell cell) {
    const Cell size = turned_size(figure);
    const Cell source = turned_original_place(figure, cell);
    const Cell target = orientation_map(next, cell, size.x, size.y);
    const Argument move = argument_phrase(turn_phrase(next));
    if (figure->turns.net == ORIENTATION_NONE) {
        return SAY(ui, "({0}, {1}) goes to ({2}, {3}) with “{4}”.", cell.y, cell.x, target.y, target.x, move);
    }
    return SAY(ui, "({0}, {1}) came from ({2}, {3}). {4}", cell.y, cell.x, source.y, source.x,
               SAY(ui, "It goes to ({0}, {1}) with “{2}”.", target.y, target.x, move));
}

const char *figure_view_describe(const FigureView *view, Ui *ui) {
    const TurnedFigure *figure = editing_figure(view->editing);
    if (view->shows_sheet) {
        return sheet_describe(&view->sheet, figure, ui);
    }
    Cell cell;
    if (!figure_view_pointed_cell(view, &cell)) {
        const Cell size = turned_size(figure);
        return grid_view_is_tiny(&view->grid)
                   ? SAY(ui, "{0:,} wide, {1:,} high. Zoom in to draw.", size.x, size.y)
                   : SAY(ui, "{0:,} wide, {1:,} high. Click a cell to toggle it, or drag to paint.", size.x,
                         size.y);
    }
    Cell other;
    if (turned_find_mismatch(figure, view->tested_symmetry, cell, &other)) {
        return SAY(ui, "({0}, {1}) spoils the symmetry: it differs from ({2}, {3}).", cell.y, cell.x, other.y,
                   other.x);
    }
    return describe_cell(figure, view->editing->last_turn, ui, cell);
}
