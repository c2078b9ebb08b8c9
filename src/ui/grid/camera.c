#include "ui/grid/camera.h"

#include <math.h>
#include <string.h>

static GridOffset within_reach(GridOffset offset) {
    return CLAMP(offset, -GRID_COORDINATE_LIMIT * GRID_OFFSET_ONE, GRID_COORDINATE_LIMIT * GRID_OFFSET_ONE);
}

static double zoom_of(const Camera *camera, Axis axis) {
    return axis == AXIS_Y && camera->is_hexagonal ? camera->zoom * HEXAGON_ROW : camera->zoom;
}

static GridOffset offset_of_pixels(const Camera *camera, Axis axis, double pixels) {
    return (GridOffset)(pixels / zoom_of(camera, axis) * (double)GRID_OFFSET_ONE);
}

static GridOffset centre_of(const Camera *camera, Axis axis) {
    return axis == AXIS_X ? camera->x : camera->y;
}

/* A little off a whole pixel, so that no cell's edge falls on a pixel's centre, where rounding would waver.
 */
static double middle_of(const Camera *camera, Axis axis) {
    const PixelBox *area = &camera->area;
    return (axis == AXIS_X ? area->left + area->right : area->top + area->bottom) / 2.0 + 0x1p-10;
}

static double extent_of(const Camera *camera, Axis axis) {
    return axis == AXIS_X ? camera->area.right - camera->area.left : camera->area.bottom - camera->area.top;
}

static GridOffset offset_at(const Camera *camera, Axis axis, double pixel) {
    return centre_of(camera, axis) + offset_of_pixels(camera, axis, pixel - middle_of(camera, axis));
}

double camera_pixel_of(const Camera *camera, Axis axis, GridOffset offset) {
    return middle_of(camera, axis) +
           (double)(offset - centre_of(camera, axis)) / (double)GRID_OFFSET_ONE * zoom_of(camera, axis);
}

int64_t camera_cell_at(const Camera *camera, Axis axis, int32_t pixel) {
    return (int64_t)(within_reach(offset_at(camera, axis, pixel + 0.5)) >> 32);
}

double camera_slant(const Camera *camera, double y) {
    return camera->is_hexagonal ? (middle_of(camera, AXIS_Y) - y) / (2 * HEXAGON_ROW) : 0;
}

/* Gives the square of the distance from a pixel to the middle of that cell. */
static double nearest_in_row(const Camera *camera, int32_t x, int32_t y, GridCell *cell) {
    const double middle = camera_pixel_of(camera, AXIS_Y, cell->y * GRID_OFFSET_ONE + GRID_OFFSET_ONE / 2);
    const double upright = x + 0.5 - camera_slant(camera, middle);
    cell->x = (int64_t)(within_reach(offset_at(camera, AXIS_X, upright)) >> 32);
    return pow(upright - camera_pixel_of(camera, AXIS_X, cell->x * GRID_OFFSET_ONE + GRID_OFFSET_ONE / 2),
               2) +
           pow(y + 0.5 - middle, 2);
}

GridCell camera_cell_under(const Camera *camera, int32_t x, int32_t y) {
    if (!camera->is_hexagonal) {
        return (GridCell){camera_cell_at(camera, AXIS_X, x), camera_cell_at(camera, AXIS_Y, y)};
    }
    GridCell upper = {
        0, (int64_t)(within_reach(offset_at(camera, AXIS_Y, y + 0.5) - GRID_OFFSET_ONE / 2) >> 32)};
    GridCell lower = {0, MIN(upper.y + 1, GRID_COORDINATE_LIMIT)};
    const bool is_upper = nearest_in_row(camera, x, y, &upper) <= nearest_in_row(camera, x, y, &lower);
    return is_upper ? upper : lower;
}

int32_t camera_edge_of(const Camera *camera, Axis axis, Int128 cell) {
    const double pixel = camera_pixel_of(camera, axis, cell * GRID_OFFSET_ONE);
    return (int32_t)ceil(CLAMP(pixel, -20000, 40000) - 0.5);
}

void camera_pan(Camera *camera, double x, double y) {
    const GridOffset down = offset_of_pixels(camera, AXIS_Y, y);
    camera->x =
        within_reach(camera->x - offset_of_pixels(camera, AXIS_X, x) - (camera->is_hexagonal ? down / 2 : 0));
    camera->y = within_reach(camera->y - down);
}

void camera_zoom_about(Camera *camera, double zoom, double x, double y) {
    camera->x = offset_at(camera, AXIS_X, x - camera_slant(camera, y));
    camera->y = offset_at(camera, AXIS_Y, y);
    camera->zoom = zoom;
    camera_pan(camera, x - middle_of(camera, AXIS_X), y - middle_of(camera, AXIS_Y));
}

void camera_centre_on(Camera *camera, Box box) {
    camera->x = ((GridOffset)box.left + box.right + 1) * (GRID_OFFSET_ONE / 2);
    camera->y = ((GridOffset)box.top + box.bottom + 1) * (GRID_OFFSET_ONE / 2);
}

double camera_fitting_zoom(const Camera *camera, Box box, double margin) {
    const double width = (double)MAX((Int128)box.right - box.left + 1, 1);
    const double height = (double)MAX((Int128)box.bottom - box.top + 1, 1);
    return fmin(fmax(extent_of(camera, AXIS_X) - 2 * margin, 1) /
                    (camera->is_hexagonal ? width + height / 2 : width),
                fmax(extent_of(camera, AXIS_Y) - 2 * margin, 1) /
                    (camera->is_hexagonal ? height * HEXAGON_ROW : height));
}

static GridOffset held_between(const Camera *camera, Axis axis, int64_t first, int64_t last, double margin) {
    const double slant = axis == AXIS_X ? camera_slant(camera, camera->area.top) : 0;
    const GridOffset reach = offset_of_pixels(camera, axis, extent_of(camera, axis) / 2 - margin - slant);
    const GridOffset least = first * GRID_OFFSET_ONE + reach;
    const GridOffset most = ((GridOffset)last + 1) * GRID_OFFSET_ONE - reach;
    return least >= most ? (least + most) / 2 : CLAMP(centre_of(camera, axis), least, most);
}

void camera_clamp_to(Camera *camera, Box box, double margin) {
    camera->x = held_between(camera, AXIS_X, box.left, box.right, margin);
    camera->y = held_between(camera, AXIS_Y, box.top, box.bottom, margin);
}

PixelBox camera_upright_area(const Camera *camera) {
    const PixelBox area = camera->area;
    const int32_t tip = camera->is_hexagonal ? (int32_t)ceil(camera->zoom / 2) : 0;
    const int32_t aside = (int32_t)camera_slant(camera, area.top) + tip;
    return (PixelBox){area.left - aside, area.top - tip, area.right + aside, area.bottom + tip};
}

Box camera_cells(const Camera *camera) {
    const PixelBox area = camera_upright_area(camera);
    return (Box){camera_cell_at(camera, AXIS_X, area.left), camera_cell_at(camera, AXIS_Y, area.top),
                 camera_cell_at(camera, AXIS_X, area.right - 1),
                 camera_cell_at(camera, AXIS_Y, area.bottom - 1)};
}

bool camera_equals(const Camera *one, const Camera *other) {
    return one->x == other->x && one->y == other->y && one->zoom == other->zoom &&
           one->is_hexagonal == other->is_hexagonal &&
           memcmp(&one->area, &other->area, sizeof one->area) == 0;
}
