#include "app/rotate/marks.h"
#include "app/rotate/state.h"

#include "ui/grid/tiles.h"

#include <math.h>

#define TURN_SECONDS 0.24
#define QUARTER_TURN 1.5707964F
#define LEAST_MARKED_CELL 6.0F
#define SMALL_RING 16.0F

/* The part `fraction` of a move, about the middle: a turn sweeps round, and a flip folds through its axis. */
static Transform partial_move(Orientation move, float fraction) {
    const float fold = cosf(2 * QUARTER_TURN * fraction);
    const float angle = QUARTER_TURN * fraction *
                        (move == ORIENTATION_HALF        ? 2.0F
                         : move == ORIENTATION_CLOCKWISE ? 1.0F
                                                         : -1.0F);
    switch (move) {
    case ORIENTATION_NONE: return (Transform){1, 0, 0, 1};
    case ORIENTATION_FLIP_LEFT_RIGHT: return (Transform){fold, 0, 0, 1};
    case ORIENTATION_FLIP_TOP_BOTTOM: return (Transform){1, 0, 0, fold};
    case ORIENTATION_TRANSPOSE:
        return (Transform){(1 + fold) / 2, (1 - fold) / 2, (1 - fold) / 2, (1 + fold) / 2};
    case ORIENTATION_ANTI_TRANSPOSE:
        return (Transform){(1 + fold) / 2, (fold - 1) / 2, (fold - 1) / 2, (1 + fold) / 2};
    default: return (Transform){cosf(angle), -sinf(angle), sinf(angle), cosf(angle)};
    }
}

static Point transformed(Transform transform, Point centre, Point point) {
    const Point away = {point.x - centre.x, point.y - centre.y};
    return (Point){centre.x + transform.xx * away.x + transform.xy * away.y,
                   centre.y + transform.yx * away.x + transform.yy * away.y};
}

/* From the finished figure back to where the motion has it, shrunk where its corners would leave the stage.
 */
static Transform motion_transform(const Rotate *rotate, float progress, Rect figure, Rect area) {
    const Motion *motion = &rotate->motion;
    const Transform rest = partial_move(motion->move, progress - 1);
    float scale = motion->first_scale + (1 - motion->first_scale) * progress;
    if (rotate->view.fitted) {
        scale = fminf(scale, area.width / (fabsf(rest.xx) * figure.width + fabsf(rest.xy) * figure.height));
        scale = fminf(scale, area.height / (fabsf(rest.yx) * figure.width + fabsf(rest.yy) * figure.height));
    }
    return (Transform){rest.xx * scale, rest.xy * scale, rest.yx * scale, rest.yy * scale};
}

/* A dot on the corner that was at the top left before any turn, for the eye to follow. */
static void draw_origin(const Rotate *rotate, Ui *ui, Transform transform) {
    const Rect whole = grid_box_rect(&rotate->view, rotate->view.content);
    const Cell corner = orientation_map(rotate_pose(rotate)->trail.net, (Cell){0, 0}, 2, 2);
    const Point at =
        transformed(transform, rect_centre(whole),
                    (Point){corner.x ? rect_right(whole) : whole.x, corner.y ? rect_bottom(whole) : whole.y});
    canvas_round(&ui->canvas, (Rect){at.x - 6, at.y - 6, 12, 12}, 6, ui_color(ui, COLOR_STAGE));
    canvas_round(&ui->canvas, (Rect){at.x - 4, at.y - 4, 8, 8}, 4, ui_color(ui, COLOR_TEXT));
}

/* Characters and numbers stay upright as they travel, since that is how they end. */
static void draw_travelling_tiles(const Rotate *rotate, Ui *ui, Transform transform, Point centre) {
    const Viewport viewport = grid_view_patch(&rotate->view);
    const float spacing = fmaxf(fmaxf(fabsf(transform.xx), fabsf(transform.xy)), fabsf(transform.yy));
    for (int32_t i = 0; i < viewport.width * viewport.height; i++) {
        const GridCell place = {viewport.x + i % viewport.width, viewport.y + i / viewport.width};
        const Point end = rect_centre(grid_tile_rect(&rotate->view, place));
        const Point now = transformed(transform, centre, end);
        rotate_draw_tile(rotate, ui, place, (Point){now.x - end.x, now.y - end.y}, spacing);
    }
}

static void draw_in_motion(const Rotate *rotate, Ui *ui, Rect area, float progress) {
    const Rect figure = rect_intersection(grid_box_rect(&rotate->view, rotate->view.content), area);
    const Transform transform = motion_transform(rotate, progress, figure, area);
    if (rotate_shows_labels(rotate)) {
        draw_travelling_tiles(rotate, ui, transform, rect_centre(figure));
    } else {
        rotate_draw_cells(rotate, ui);
        canvas_transform(&ui->canvas, figure, transform, ui_color(ui, COLOR_STAGE));
    }
    if (rotate->view.fitted) {
        draw_origin(rotate, ui, transform);
    }
}

/* Rings the place that `move` takes a point to, as the eye sees it: off the grid, if that is where it lands.
 */
static Point ring_image(const GridView *view, Ui *ui, Orientation move, Rect tile, Color color) {
    const Point image = transformed(partial_move(move, 1), rect_centre(grid_box_rect(view, view->content)),
                                    rect_centre(tile));
    /* Where four tiles meet, a full ring would strike through them all. */
    const bool between =
        orientation_steps(move).swap_axes && (view->content.right - view->content.bottom) % 2 != 0;
    const float side = between ? fminf(tile.width, SMALL_RING) : tile.width;
    canvas_outline(&ui->canvas, (Rect){image.x - side / 2, image.y - side / 2, side, side},
                   between ? side / 2 : grid_tile_radius(view), 2, color);
    return image;
}

static bool shows_journey(const Rotate *rotate, GridCell *cell) {
    return grid_view_pointed_cell(&rotate->view, cell) && !rotate->stroke.on && !rotate->tutor.on &&
           grid_cell_size(&rotate->view) >= LEAST_MARKED_CELL;
}

/* A rectangle on its side covers other ground: its outline says what a ring off the tiles belongs to. */
static void outline_on_its_side(const Rotate *rotate, Ui *ui) {
    const GridView *view = &rotate->view;
    const Rect whole = grid_box_rect(view, view->content);
    const bool swaps = orientation_steps(rotate_pose(rotate)->trail.net).swap_axes ||
                       orientation_steps(rotate->aim).swap_axes;
    GridCell cell;
    if (swaps && view->content.right != view->content.bottom && shows_journey(rotate, &cell)) {
        canvas_outline(&ui->canvas, rect_centred(whole, whole.height, whole.width), grid_tile_radius(view), 1,
                       ui_color(ui, COLOR_TEXT_DISABLED));
    }
}

/* Where the pointed cell came from, and where the last kind of move would take it next. */
static void draw_journey(const Rotate *rotate, Ui *ui, GridCell cell) {
    const GridView *view = &rotate->view;
    const Orientation net = rotate_pose(rotate)->trail.net;
    const Rect tile = grid_tile_rect(view, cell);
    const Color past = ui_color(ui, COLOR_TEXT_DIM);
    const Color future = ui_color(ui, COLOR_WARNING);
    if (net != ORIENTATION_NONE) {
        marks_draw_arrow(view, ui, ring_image(view, ui, orientation_inverse(net), tile, past),
                         rect_centre(tile), past);
    }
    marks_draw_arrow(view, ui, rect_centre(tile), ring_image(view, ui, rotate->aim, tile, future), future);
}

static void draw_marks(const Rotate *rotate, Ui *ui) {
    const GridView *view = &rotate->view;
    const Cell size = pose_size(rotate_pose(rotate));
    const Symmetry symmetry = rotate_symmetry(rotate);
    marks_draw_rulers(view, ui, view->content);
    marks_draw_symmetry(view, ui, symmetry, ui_color(ui, COLOR_GOOD));
    if (!symmetry_has(symmetry, rotate->examined) && symmetry_is_possible(rotate->examined, size.x, size.y)) {
        marks_draw_symmetry(view, ui, (Symmetry)(1 << rotate->examined), ui_color(ui, COLOR_BAD));
    }
    draw_origin(rotate, ui, partial_move(ORIENTATION_NONE, 1));
    GridCell cell;
    if (shows_journey(rotate, &cell)) {
        draw_journey(rotate, ui, cell);
        grid_draw_ring(view, ui, box_between(cell, cell), ui_color(ui, COLOR_TEXT));
    }
}

static void draw_lesson(const Rotate *rotate, Ui *ui) {
    const Lesson *lesson = &rotate->tutor.lesson;
    const Box board = rotate->view.content;
    if (lesson->method == LESSON_COPY) {
        marks_draw_rulers(&rotate->view, ui, box_of_size(lesson->width, lesson->height));
        marks_draw_rulers(&rotate->view, ui,
                          (Box){board.right + 1 - lesson->height, 0, board.right, lesson->width - 1});
    } else {
        marks_draw_rulers(&rotate->view, ui, board);
    }
    tutor_draw(rotate, ui);
}

void rotate_draw(void *state, Ui *ui, Rect area) {
    const Rotate *rotate = state;
    const float progress =
        rotate->motion.move != ORIENTATION_NONE ? ui_animation(ui, rotate->motion.start, TURN_SECONDS) : 1;
    if (progress < 1) {
        draw_in_motion(rotate, ui, area, progress);
        return;
    }
    outline_on_its_side(rotate, ui);
    rotate_draw_cells(rotate, ui);
    (rotate->tutor.on ? draw_lesson : draw_marks)(rotate, ui);
}

static const char *describe_cell(const Rotate *rotate, Ui *ui, Cell cell) {
    const Pose *pose = rotate_pose(rotate);
    const Cell size = pose_size(pose);
    if (rotate->examined != ORIENTATION_NONE && pose_cell_spoils(pose, rotate->examined, cell)) {
        const Cell ahead = orientation_map(rotate->examined, cell, size.x, size.y);
        const Cell behind = orientation_map(orientation_inverse(rotate->examined), cell, size.x, size.y);
        const Cell other = pose_get(pose, ahead) != pose_get(pose, cell) ? ahead : behind;
        return SAY(ui, "({0}, {1}) spoils the symmetry: it differs from ({2}, {3}).", cell.y, cell.x, other.y,
                   other.x);
    }
    const Cell source = pose_source(pose, cell);
    const Cell target = orientation_map(rotate->aim, cell, size.x, size.y);
    const Argument move = argument_phrase(turn_phrase(rotate->aim));
    if (pose->trail.net == ORIENTATION_NONE) {
        return SAY(ui, "({0}, {1}) goes to ({2}, {3}) with “{4}”.", cell.y, cell.x, target.y, target.x, move);
    }
    return SAY(ui, "({0}, {1}) came from ({2}, {3}). {4}", cell.y, cell.x, source.y, source.x,
               SAY(ui, "It goes to ({0}, {1}) with “{2}”.", target.y, target.x, move));
}

const char *rotate_describe(void *state, Ui *ui) {
    const Rotate *rotate = state;
    GridCell pointed;
    const LessonPlace place = grid_view_pointed_cell(&rotate->view, &pointed)
                                  ? rotate_place(rotate, pointed)
                                  : (LessonPlace){.content = LESSON_GAP};
    if (place.content != LESSON_CELL) {
        const Cell size = pose_size(rotate_pose(rotate));
        return grid_view_is_tiny(&rotate->view)
                   ? SAY(ui, "{0:,} wide, {1:,} high. Zoom in to draw.", size.x, size.y)
                   : SAY(ui, "{0:,} wide, {1:,} high. Click a cell to toggle it, or drag to paint.", size.x,
                         size.y);
    }
    if (!rotate->tutor.on) {
        return describe_cell(rotate, ui, place.cell);
    }
    const Cell here = lesson_indices(&rotate->tutor.lesson, (Cell){(int32_t)pointed.x, (int32_t)pointed.y});
    return SAY(ui, "({0}, {1}) holds the cell that began at ({2}, {3}).", here.y, here.x, place.cell.y,
               place.cell.x);
}
