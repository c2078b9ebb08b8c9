/* Which part of a grid lies where on screen. It is exact from one huge tile to 2^63 cells across. */
#pragma once

#include "core/grid/box.h"
#include "ui/draw/canvas.h"

#define GRID_COORDINATE_LIMIT ((int64_t)1 << 62)

/* A place along one axis, in cells, with 32 bits after the point. */
typedef Int128 GridOffset;
#define GRID_OFFSET_ONE ((GridOffset)1 << 32)

/* From row to row of hexagons, in their widths. */
#define HEXAGON_ROW 0.8660254037844386

typedef struct Camera {
    PixelBox area;
    GridOffset x; /* what lies at the middle of the area */
    GridOffset y;
    double zoom; /* pixels per cell */
    /* Rows lie closer, and each is half a cell further left than the one above, so that a cell touches all
     * its neighbours but the north-east and the south-west. What goes by Axis leaves out that slant. */
    bool is_hexagonal;
} Camera;

typedef enum Axis { AXIS_X, AXIS_Y } Axis;

bool camera_equals(const Camera *one, const Camera *other);

/* The pixel coordinate at which a place on the grid lies. */
double camera_pixel_of(const Camera *camera, Axis axis, GridOffset offset);

/* The cell under a pixel. */
int64_t camera_cell_at(const Camera *camera, Axis axis, int32_t pixel);
/* The same by both axes, with the slant. */
GridCell camera_cell_under(const Camera *camera, int32_t x, int32_t y);

/* How far the slant moves what lies at that height, in pixels. */
double camera_slant(const Camera *camera, double y);

/* An area that holds, without the slant, all that the camera's own does with it. */
PixelBox camera_upright_area(const Camera *camera);

/* The cells under the whole area. */
Box camera_cells(const Camera *camera);
/* The first pixel of a cell; for one far off screen, some pixel well off it. */
int32_t camera_edge_of(const Camera *camera, Axis axis, Int128 cell);

/* Moves the grid on screen by that many pixels. */
void camera_pan(Camera *camera, double x, double y);
/* Keeps what lies at that pixel in its place. */
void camera_zoom_about(Camera *camera, double zoom, double x, double y);
void camera_centre_on(Camera *camera, Box box);
/* The zoom at which `box` just fits inside a margin of that many pixels. */
double camera_fitting_zoom(const Camera *camera, Box box, double margin);
/* Moves as little as it must for `box` to stay in view: centred if it is small, else covering the area. */
void camera_clamp_to(Camera *camera, Box box, double margin);
