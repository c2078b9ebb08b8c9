#include "ui/grid/camera.h"

#include <math.h>
#include <string.h>

static GridOffset within_reach(GridOffset offset) {
    return CLAMP(offset, -GRID_COORDINATE_LIMIT * GRID_OFFSET_ONE, GRID_COORDINATE_LIMIT * GRID_OFFSET_ONE);
}

static GridOffset offset_of_pixels(const Camera *camera, double pixels) {
    return (GridOffset)(pixels / camera->zoom * (double)GRID_OFFSET_ONE);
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
    return centre_of(camera, axis) + offset_of_pixels(camera, pixel - middle_of(camera, axis));
}

double camera_pixel_of(const Camera *camera, Axis axis, GridOffset offset) {
    return middle_of(camera, axis) +
           (double)(offset - centre_of(camera, axis)) / (double)GRID_OFFSET_ONE * camera->zoom;
}

int64_t camera_cell_at(const Camera *camera, Axis axis, int32_t pixel) {
    return (int64_t)(within_reach(offset_at(camera, axis, pixel + 0.5)) >> 32);
}

int32_t camera_edge_of(const Camera *camera, Axis axis, Int128 cell) {
    const double pixel = camera_pixel_of(camera, axis, cell * GRID_OFFSET_ONE);
    return (int32_t)ceil(CLAMP(pixel, -20000, 40000) - 0.5);
}

void camera_pan(Camera *camera, double x, double y) {
    camera->x = within_reach(camera->x - offset_of_pixels(camera, x));
    camera->y = within_reach(camera->y - offset_of_pixels(camera, y));
}

void camera_zoom_about(Camera *camera, double zoom, double x, double y) {
    camera->x = offset_at(camera, AXIS_X, x);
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
    return fmin(fmax(extent_of(camera, AXIS_X) - 2 * margin, 1) / width,
                fmax(extent_of(camera, AXIS_Y) - 2 * margin, 1) / height);
}

static GridOffset held_between(const Camera *camera, Axis axis, int64_t first, int64_t last, double margin) {
    const GridOffset reach = offset_of_pixels(camera, extent_of(camera, axis) / 2 - margin);
    const GridOffset least = first * GRID_OFFSET_ONE + reach;
    const GridOffset most = ((GridOffset)last + 1) * GRID_OFFSET_ONE - reach;
    return least >= most ? (least + most) / 2 : CLAMP(centre_of(camera, axis), least, most);
}

void camera_clamp_to(Camera *camera, Box box, double margin) {
    camera->x = held_between(camera, AXIS_X, box.left, box.right, margin);
    camera->y = held_between(camera, AXIS_Y, box.top, box.bottom, margin);
}

Box camera_cells(const Camera *camera) {
    const PixelBox area = camera->area;
    return (Box){camera_cell_at(camera, AXIS_X, area.left), camera_cell_at(camera, AXIS_Y, area.top),
                 camera_cell_at(camera, AXIS_X, area.right - 1),
                 camera_cell_at(camera, AXIS_Y, area.bottom - 1)};
}

bool camera_equals(const Camera *one, const Camera *other) {
    return one->x == other->x && one->y == other->y && one->zoom == other->zoom &&
           memcmp(&one->area, &other->area, sizeof one->area) == 0;
}
