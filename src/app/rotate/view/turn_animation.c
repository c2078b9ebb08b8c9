#include "app/rotate/view/turn_animation.h"

#include "app/rotate/view/marks.h"
#include "ui/grid/tiles.h"

#include <math.h>

#define TURN_SECONDS 0.24
#define QUARTER_TURN 1.5707964F

TurnAnimation turn_animation_start(Orientation move, GridView *grid, double now) {
    const GridView old = *grid;
    const Cell size = {(int32_t)box_width(old.content), (int32_t)box_height(old.content)};
    const Cell cursor = {(int32_t)CLAMP(old.cursor.x, 0, size.x - 1),
                         (int32_t)CLAMP(old.cursor.y, 0, size.y - 1)};
    const Cell moved = orientation_map(move, cursor, size.x, size.y);
    const bool swaps = orientation_steps(move).swap_axes;
    grid_view_set_size(grid, swaps ? size.y : size.x, swaps ? size.x : size.y);
    grid->cursor = (GridCell){moved.x, moved.y};
    if (!old.fitted) {
        const Cell seen = {(int32_t)(old.camera.x / GRID_OFFSET_ONE),
                           (int32_t)(old.camera.y / GRID_OFFSET_ONE)};
        const Cell centre = orientation_map(move, seen, size.x, size.y);
        grid->fitted = false;
        grid->camera.zoom = grid->target_zoom = old.target_zoom;
        grid_view_centre_on(grid, box_of_cell(centre.x, centre.y));
    }
    return (TurnAnimation){move, now, (float)(old.camera.zoom / grid->camera.zoom)};
}

Transform turn_transform(Orientation move, float fraction) {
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

/* The largest scale at which the transformed figure's corners stay in `area`. */
static float fitting_scale(Transform transform, Rect figure, Rect area) {
    return fminf(area.width / (fabsf(transform.xx) * figure.width + fabsf(transform.xy) * figure.height),
                 area.height / (fabsf(transform.yx) * figure.width + fabsf(transform.yy) * figure.height));
}

/* Characters and numbers stay upright as they move, since that is how they end. */
static void draw_upright_tiles(const Scene *scene, Ui *ui, Transform transform, Point centre) {
    const Viewport viewport = grid_view_viewport(scene->grid);
    const float spacing = fmaxf(fmaxf(fabsf(transform.xx), fabsf(transform.xy)), fabsf(transform.yy));
    for (int32_t i = 0; i < viewport.width * viewport.height; i++) {
        const GridCell place = {viewport.x + i % viewport.width, viewport.y + i / viewport.width};
        const Point end = rect_centre(grid_tile_rect(scene->grid, place));
        scene_draw_tile(scene, ui, place, transform_point(transform, centre, end), spacing);
    }
}

bool turn_animation_draw(const TurnAnimation *animation, const Scene *scene, Ui *ui, Rect area) {
    const float progress =
        animation->move != ORIENTATION_NONE ? ui_animation(ui, animation->start, TURN_SECONDS) : 1;
    if (progress >= 1) {
        return false;
    }
    const GridView *grid = scene->grid;
    const Rect figure = rect_intersection(grid_box_rect(grid, grid->content), area);
    const Transform back = turn_transform(animation->move, progress - 1);
    const float scale = fminf(animation->first_scale + (1 - animation->first_scale) * progress,
                              grid->fitted ? fitting_scale(back, figure, area) : INFINITY);
    const Transform transform = {back.xx * scale, back.xy * scale, back.yx * scale, back.yy * scale};
    if (scene_shows_labels(scene)) {
        draw_upright_tiles(scene, ui, transform, rect_centre(figure));
    } else {
        scene_draw(scene, ui);
        canvas_transform(&ui->canvas, figure, transform, ui_color(ui, COLOR_STAGE));
    }
    if (grid->fitted) {
        marks_draw_corner(grid, ui, scene->figure->turns.net, transform);
    }
    return true;
}
