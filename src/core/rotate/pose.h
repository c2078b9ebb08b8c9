/* A figure as it now lies: cells that stay where they were put, and the turns made since.
 *
 * A turn only adds to the trail, so it costs the same on a figure of any size. Every Cell here is a place in
 * the turned figure, unless it says otherwise. */
#pragma once

#include "core/rotate/reshape.h"
#include "core/rotate/shared.h"
#include "core/rotate/trail.h"

/* It holds both of its pointers. */
typedef struct Pose {
    SharedFigure *cells;
    Trail trail;
    void *origin; /* a Shared thing of the caller's, saying where the figure came from; or NULL */
} Pose;

Pose pose_copy(const Pose *pose);
void pose_free(Pose *pose);

/* Width and height. */
Cell pose_size(const Pose *pose);
/* Where the cell stood before any turn. */
Cell pose_source(const Pose *pose, Cell cell);
int64_t pose_get(const Pose *pose, Cell cell);
bool pose_cell_spoils(const Pose *pose, Orientation orientation, Cell cell);

/* Copies the cells first, if they are shared. */
bool pose_set(Pose *pose, Cell cell, int64_t value, Error *error);
/* Acts on the figure as it lies, and keeps the trail. */
bool pose_reshape(Pose *pose, Reshape reshape, Error *error);

/* Makes the turned figure. */
bool pose_figure(const Pose *pose, Figure *figure, Error *error);
