/* Which part of a grid lies where on screen. It is exact from one huge tile to 2^63 cells across. */
#pragma once

#include "core/grid/box.h"
#include "ui/draw/canvas.h"

#define GRID_COORDINATE_LIMIT ((int64_t)1 << 62)

/* A place along one axis, in cells, with 32 bits after the point. */
typedef Int128 GridOffset;
#define GRID_OFFSET_ONE ((GridOffset)1 << 32)

typedef struct Camera {
    PixelBox area;
    GridOffset x; /* what lies at the middle of the area */
    GridOffset y;
    double zoom; /* pixels per cell */
} Camera;

typedef enum Axis { AXIS_X, AXIS_Y } Axis;

bool camera_equals(const Camera *one, const Camera *other);

/* The pixel coordinate at which a place on the grid lies. */
double camera_pixel_of(const Camera *camera, Axis axis, GridOffset offset);

/* The cell under a pixel. */
int64_t camera_cell_at(const Camera *camera, Axis axis, int32_t pixel);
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
