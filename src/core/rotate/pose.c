#include "core/rotate/pose.h"

Pose pose_copy(const Pose *pose) {
    return (Pose){shared_hold(pose->cells), pose->trail, shared_hold(pose->origin)};
}

void pose_free(Pose *pose) {
    shared_drop(pose->cells);
    shared_drop(pose->origin);
    *pose = (Pose){0};
}

Cell pose_size(const Pose *pose) {
    const Cell size = {figure_width(&pose->cells->figure), figure_height(&pose->cells->figure)};
    return orientation_steps(pose->trail.net).swap_axes ? (Cell){size.y, size.x} : size;
}

Cell pose_source(const Pose *pose, Cell cell) {
    const Cell size = pose_size(pose);
    return orientation_map(orientation_inverse(pose->trail.net), cell, size.x, size.y);
}

int64_t pose_get(const Pose *pose, Cell cell) {
    return figure_get(&pose->cells->figure, pose_source(pose, cell));
}

bool pose_cell_spoils(const Pose *pose, Orientation orientation, Cell cell) {
    const Orientation net = pose->trail.net;
    const Orientation unturned =
        orientation_compose(orientation_compose(net, orientation), orientation_inverse(net));
    return figure_cell_spoils(&pose->cells->figure, unturned, pose_source(pose, cell));
}

static bool replace_cells(Pose *pose, const Figure *source, Orientation turn, Error *error) {
    Figure figure;
    SharedFigure *cells =
        figure_turn(source, turn, &figure, error) ? shared_figure_make(&figure, error) : NULL;
    if (cells) {
        shared_drop(pose->cells);
        pose->cells = cells;
    }
    return cells != NULL;
}

bool pose_set(Pose *pose, Cell cell, int64_t value, Error *error) {
    if (pose->cells->shared.owners > 1 &&
        !replace_cells(pose, &pose->cells->figure, ORIENTATION_NONE, error)) {
        return false;
    }
    figure_set(&pose->cells->figure, pose_source(pose, cell), value);
    return true;
}

bool pose_reshape(Pose *pose, Reshape reshape, Error *error) {
    Figure figure;
    const bool done = pose_figure(pose, &figure, error) && figure_reshape_in_place(&figure, reshape, error) &&
                      replace_cells(pose, &figure, orientation_inverse(pose->trail.net), error);
    figure_free(&figure);
    return done;
}

bool pose_figure(const Pose *pose, Figure *figure, Error *error) {
    return figure_turn(&pose->cells->figure, pose->trail.net, figure, error);
}
