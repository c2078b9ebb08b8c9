#include "ui/grid/view.h"

#include <math.h>

#define FIT_MARGIN 20.0F
#define LARGEST_TILE 160.0F
#define USUAL_TALLEST_AREA 1000.0F /* beyond it, fitted tiles grow with the window */
#define SMALLEST_ZOOM 0x1p-55
#define LEAST_CLICKABLE_ZOOM 4.0
#define LEAST_READABLE_TILE 16.0F
#define GLIDE_SECONDS 0.045

GridView grid_view_make(float largest_fit) {
    return (GridView){
        .largest_fit = largest_fit, .camera.zoom = 1, .target_zoom = 1, .scale = 1, .fitted = true};
}

static Point area_middle(const GridView *view) {
    const PixelBox *area = &view->camera.area;
    return (Point){(float)(area->left + area->right) / 2, (float)(area->top + area->bottom) / 2};
}

/* Whole pixels a cell keep all tiles alike. */
static double fitting_zoom(const GridView *view) {
    const float growth = (float)(view->camera.area.bottom - view->camera.area.top) / USUAL_TALLEST_AREA;
    const float largest = fminf(view->largest_fit * fmaxf(view->scale, growth), LARGEST_TILE * view->scale);
    const double zoom =
        fmin(camera_fitting_zoom(&view->camera, view->content, FIT_MARGIN * view->scale), largest);
    return zoom >= 2 ? floor(zoom) : fmax(zoom, SMALLEST_ZOOM);
}

static GridCell clamped_to_grid(const GridView *view, Int128 x, Int128 y) {
    const Box box = view->bounded ? view->content
                                  : (Box){-GRID_COORDINATE_LIMIT, -GRID_COORDINATE_LIMIT,
                                          GRID_COORDINATE_LIMIT, GRID_COORDINATE_LIMIT};
    return (GridCell){(int64_t)CLAMP(x, box.left, box.right), (int64_t)CLAMP(y, box.top, box.bottom)};
}

static void clamp_camera(GridView *view) {
    if (view->bounded) {
        camera_clamp_to(&view->camera, view->content, FIT_MARGIN * view->scale);
    }
}

void grid_view_fit(GridView *view) {
    view->fitted = true;
    view->camera.zoom = view->target_zoom = fitting_zoom(view);
    camera_centre_on(&view->camera, view->content);
}

void grid_view_fit_box(GridView *view, Box box) {
    const Box content = view->content;
    view->content = view->bounded ? content : box;
    grid_view_fit(view);
    view->content = content;
    view->fitted = view->bounded;
}

void grid_view_set_size(GridView *view, int64_t width, int64_t height) {
    if (!view->bounded || view->content.right != width - 1 || view->content.bottom != height - 1) {
        view->bounded = true;
        view->content = box_of_size(width, height);
        view->cursor = clamped_to_grid(view, width / 2, height / 2);
        view->hovering = false;
        grid_view_fit(view);
    }
}

void grid_view_set_content(GridView *view, Box content) {
    view->bounded = false;
    view->content = content;
}

/* Below a pixel a cell the steps are powers of two, as a quadtree's levels are. */
static double zoom_step(double zoom, bool inwards) {
    const double ratio = 1.3;
    if (inwards) {
        return zoom < 1 ? exp2(floor(log2(zoom)) + 1) : fmax(round(zoom * ratio), floor(zoom) + 1);
    }
    return zoom <= 1 ? exp2(ceil(log2(zoom)) - 1) : fmin(round(zoom / ratio), ceil(zoom) - 1);
}

static void zoom_about(GridView *view, int32_t steps, Point anchor) {
    double zoom = view->target_zoom;
    for (int32_t i = 0; i < MAX(steps, -steps); i++) {
        zoom = zoom_step(zoom, steps > 0);
    }
    const double least =
        view->bounded ? fmin(fitting_zoom(view), LEAST_READABLE_TILE * view->scale) : SMALLEST_ZOOM;
    view->target_zoom = CLAMP(zoom, least, LARGEST_TILE * view->scale);
    view->zoom_anchor = anchor;
    view->fitted = view->bounded && view->target_zoom == fitting_zoom(view);
}

void grid_view_zoom(GridView *view, int32_t steps) {
    zoom_about(view, steps, area_middle(view));
}

static void pan_pixels(GridView *view, double x, double y) {
    camera_pan(&view->camera, x, y);
    view->fitted = view->fitted && view->bounded;
    clamp_camera(view);
}

void grid_view_pan(GridView *view, int32_t x, int32_t y) {
    const PixelBox *area = &view->camera.area;
    pan_pixels(view, round(-x * (area->right - area->left) / 8.0),
               round(-y * (area->bottom - area->top) / 8.0));
}

void grid_view_centre_on(GridView *view, Box box) {
    camera_centre_on(&view->camera, box);
    pan_pixels(view, 0, 0);
}

/* How far a cell must move on screen to lie between two pixels. */
static double shortfall(const Camera *camera, Axis axis, int64_t cell, int32_t first, int32_t last) {
    const double start = camera_pixel_of(camera, axis, cell * GRID_OFFSET_ONE);
    const double margin = fmin(camera->zoom, 24);
    return round(fmax(first + margin - start, 0) - fmax(start + camera->zoom + margin - last, 0));
}

void grid_view_reveal(GridView *view, GridCell cell) {
    const Camera *camera = &view->camera;
    const int32_t slant = (int32_t)CLAMP(
        camera_slant(camera, camera_pixel_of(camera, AXIS_Y, cell.y * GRID_OFFSET_ONE)), -1e9, 1e9);
    const double x = shortfall(camera, AXIS_X, cell.x, camera->area.left - slant, camera->area.right - slant);
    const double y = shortfall(camera, AXIS_Y, cell.y, camera->area.top, camera->area.bottom);
    if (x != 0 || y != 0) {
        pan_pixels(view, x, y);
    }
}

/* The cell at a point, or the nearest in view. */
static GridCell cell_at(const GridView *view, Point pixel) {
    const PixelBox *area = &view->camera.area;
    const int32_t x = (int32_t)fmaxf(fminf(pixel.x, (float)area->right - 1), (float)area->left);
    const int32_t y = (int32_t)fmaxf(fminf(pixel.y, (float)area->bottom - 1), (float)area->top);
    return camera_cell_under(&view->camera, x, y);
}

static void show_cursor(GridView *view) {
    const Box in_view = box_between(cell_at(view, (Point){0, 0}), cell_at(view, (Point){1e6F, 1e6F}));
    if (view->hovering) {
        view->cursor = view->hover;
    } else if (!box_contains_cell(in_view, view->cursor)) {
        const GridCell middle = cell_at(view, area_middle(view));
        view->cursor = clamped_to_grid(view, middle.x, middle.y);
    }
    view->cursor_shown = true;
}

void grid_view_move_cursor(GridView *view, int32_t x, int32_t y) {
    if (!view->cursor_shown) {
        show_cursor(view);
        return;
    }
    view->cursor = clamped_to_grid(view, (Int128)view->cursor.x + x, (Int128)view->cursor.y + y);
    grid_view_reveal(view, view->cursor);
}

bool grid_view_pointed_cell(const GridView *view, GridCell *cell) {
    *cell = view->cursor_shown ? view->cursor : view->hover;
    return view->cursor_shown || view->hovering;
}

GridCell grid_view_key_cell(GridView *view) {
    GridCell cell;
    if (!grid_view_pointed_cell(view, &cell)) {
        show_cursor(view);
        cell = view->cursor;
    }
    return cell;
}

static void follow_area(GridView *view, const Ui *ui, Rect rect) {
    const PixelBox area = canvas_snap(&ui->canvas, rect);
    const PixelBox before = view->camera.area;
    view->camera.area = area;
    view->scale = ui->canvas.scale;
    if (view->fitted && (area.right - area.left != before.right - before.left ||
                         area.bottom - area.top != before.bottom - before.top)) {
        grid_view_fit(view);
    }
}

static void animate_zoom(GridView *view, Ui *ui) {
    const double elapsed = fmin(ui->now - view->last_time, 1.0 / 30);
    view->last_time = ui->now;
    if (view->camera.zoom != view->target_zoom) {
        const double remaining = log(view->target_zoom / view->camera.zoom) * exp(-elapsed / GLIDE_SECONDS);
        const bool arrived = !ui->animations || fabs(remaining) < 0.005;
        camera_zoom_about(&view->camera, arrived ? view->target_zoom : view->target_zoom / exp(remaining),
                          view->zoom_anchor.x, view->zoom_anchor.y);
        ui_redraw_at(ui, ui->now);
    }
    clamp_camera(view);
}

static void take_wheel(GridView *view, Ui *ui, Point pixel) {
    ui_use_input(ui);
    if (view->wheel_off_when_fitted && view->fitted &&
        view->camera.zoom >= LEAST_READABLE_TILE * view->scale) {
        return;
    }
    view->wheel_remainder += CLAMP(ui->input.notches, -16, 16);
    const int32_t steps = (int32_t)view->wheel_remainder;
    view->wheel_remainder -= (float)steps;
    if (steps != 0) {
        zoom_about(view, steps, pixel);
    }
}

bool grid_view_is_tiny(const GridView *view) {
    return view->camera.zoom < LEAST_CLICKABLE_ZOOM;
}

static GridDrag drag_begun_by(const GridView *view, const Input *press) {
    const bool tiny =
        grid_view_is_tiny(view) && !view->takes_tiny_clicks && !(press->modifiers & MODIFIER_SHIFT);
    const bool left_pans = press->button == MOUSE_LEFT && (tiny || press->modifiers & MODIFIER_CONTROL);
    return left_pans || press->button & view->pan_buttons ? GRID_DRAG_PAN : GRID_DRAG_OWNER;
}

/* False if the input is no part of a drag. */
static bool phase_of(const Ui *ui, PointerPhase *phase) {
    switch (ui->input.kind) {
    case INPUT_PRESS: *phase = POINTER_PRESS; return true;
    case INPUT_MOVE: *phase = POINTER_DRAG; return true;
    case INPUT_RELEASE: *phase = POINTER_RELEASE; return true;
    default: *phase = POINTER_CANCEL; return !ui->buttons;
    }
}

static bool continue_drag(GridView *view, Ui *ui, Point pixel, GridPointer *pointer) {
    *pointer = (GridPointer){.button = ui->input.button,
                             .buttons = ui->buttons,
                             .modifiers = ui->input.modifiers,
                             .cell = cell_at(view, pixel),
                             .previous = view->drag_cell,
                             .inside = view->hovering};
    const GridDrag drag = view->drag;
    if (!phase_of(ui, &pointer->phase)) {
        return false;
    }
    if (ui->layer != ui->input_layer || (!ui->buttons && pointer->phase == POINTER_DRAG)) {
        pointer->phase = POINTER_CANCEL;
    } else if (drag == GRID_DRAG_PAN && pointer->phase == POINTER_DRAG) {
        pan_pixels(view, pixel.x - view->drag_point.x, pixel.y - view->drag_point.y);
    }
    view->drag_point = pixel;
    view->drag_cell = pointer->cell;
    view->drag = ui->buttons && pointer->phase != POINTER_CANCEL ? drag : GRID_DRAG_NONE;
    if (pointer->phase != POINTER_CANCEL) {
        ui_use_input(ui);
    }
    return drag == GRID_DRAG_OWNER;
}

bool grid_view_run(GridView *view, Ui *ui, Rect area, GridPointer *pointer) {
    follow_area(view, ui, area);
    const Point pixel = {ui->pointer.x * view->scale, ui->pointer.y * view->scale};
    const bool over_area = ui_is_pointing_at(ui, area) && ui->held == UI_NO_ID;
    if (over_area && ui->input.kind == INPUT_WHEEL) {
        take_wheel(view, ui, pixel);
    }
    animate_zoom(view, ui);
    view->hover = cell_at(view, pixel);
    view->hovering = over_area && (!view->bounded || box_contains_cell(view->content, view->hover));
    if (view->hovering && (ui->input.kind == INPUT_MOVE || ui->input.kind == INPUT_PRESS)) {
        view->cursor_shown = false;
    }
    if (over_area && ui->input.kind == INPUT_PRESS && view->drag == GRID_DRAG_NONE) {
        view->drag = drag_begun_by(view, &ui->input);
        view->drag_cell = view->hover;
    }
    return view->drag != GRID_DRAG_NONE && continue_drag(view, ui, pixel, pointer);
}

void grid_pointer_trace(const GridPointer *pointer, void (*visit)(void *data, GridCell cell), void *data) {
    enum { LONGEST_STROKE = 1 << 14 }; /* a longer jump comes from the camera, not from the hand */
    const Int128 across = (Int128)pointer->cell.x - pointer->previous.x;
    const Int128 down = (Int128)pointer->cell.y - pointer->previous.y;
    const Int128 length = MAX(MAX(across, -across), MAX(down, -down));
    for (int64_t i = 1; length <= LONGEST_STROKE && i <= length; i++) {
        const double fraction = (double)i / (double)length;
        visit(data, (GridCell){pointer->previous.x + llround((double)across * fraction),
                               pointer->previous.y + llround((double)down * fraction)});
    }
}
