/* The cells in view, read through the pose's turns. Nothing here walks the whole figure. */
#include "app/rotate/state.h"

#include "core/grid/bit_row.h"
#include "ui/grid/tiles.h"

#include <stdlib.h>

#define LEAST_LABELLED_CELL 12.0F
#define LEAST_CROSSED_CELL 8.0F
enum { SAMPLED_ROWS = 4 };

/* What a block shows. Up to SHADE_SET it is the share of set cells. */
typedef enum Shade {
    SHADE_CLEAR = 0,
    SHADE_FAINT = 40, /* the least that can be seen */
    SHADE_SET = 240,
    SHADE_WAITING, /* set, but the lesson has yet to deal with it */
    SHADE_CLEAR_SPOILER,
    SHADE_SET_SPOILER,
    SHADE_EMPTY,
    SHADE_GAP,
} Shade;

bool rotate_shows_labels(const Rotate *rotate) {
    return rotate_cells(rotate)->kind != FIGURE_BITMAP &&
           grid_cell_size(&rotate->view) >= LEAST_LABELLED_CELL;
}

const char *rotate_cell_text(const Pose *pose, Ui *ui, Cell cell) {
    Buffer text = {0};
    if (pose->cells->figure.kind == FIGURE_CHARACTERS) {
        character_write(pose_get(pose, cell), &text);
    } else {
        buffer_add_integer(&text, pose_get(pose, cell));
    }
    return ui_keep(ui, &text);
}

static Color color_of(const Rotate *rotate, const Ui *ui, uint32_t shade) {
    const bool labelled = rotate_shows_labels(rotate);
    const Color clear = ui_color(ui, COLOR_TILE);
    switch (shade) {
    case SHADE_WAITING:
        return labelled ? clear
                        : color_mix(ui_color(ui, COLOR_TILE_RAISED), ui_color(ui, COLOR_TEXT_DIM), 0.3F);
    case SHADE_CLEAR_SPOILER: return ui_color(ui, COLOR_BAD_SOFT);
    case SHADE_SET_SPOILER: return ui_color(ui, labelled ? COLOR_BAD_SOFT : COLOR_BAD);
    case SHADE_EMPTY: return color_mix(ui_color(ui, COLOR_STAGE), clear, 0.5F);
    case SHADE_GAP: return ui_color(ui, COLOR_STAGE);
    default:
        return color_mix(clear, ui_color(ui, labelled ? COLOR_ACCENT_SOFT : COLOR_TILE_ON),
                         (float)shade / SHADE_SET);
    }
}

static Shade shade_of(const Rotate *rotate, LessonPlace place) {
    if (place.content != LESSON_CELL) {
        return place.content == LESSON_GAP ? SHADE_GAP : SHADE_EMPTY;
    }
    const Pose *pose = rotate_pose(rotate);
    const bool set = pose_get(pose, place.cell) != figure_blank(&pose->cells->figure);
    if (!rotate->tutor.on && rotate->examined != ORIENTATION_NONE &&
        pose_cell_spoils(pose, rotate->examined, place.cell)) {
        return set ? SHADE_SET_SPOILER : SHADE_CLEAR_SPOILER;
    }
    return !set ? SHADE_CLEAR : place.visited ? SHADE_SET : SHADE_WAITING;
}

/* From a few rows of the block, and at most a word of each, wherever the turns have put it. */
static Shade density_of(const Pose *pose, Cell corner, int32_t side) {
    const Cell size = pose_size(pose);
    const Cell first = pose_source(pose, corner);
    const Cell last =
        pose_source(pose, (Cell){MIN(corner.x + side, size.x) - 1, MIN(corner.y + side, size.y) - 1});
    const int32_t span = MIN(abs(last.x - first.x) + 1, 64);
    int32_t set = 0;
    int32_t seen = 0;
    for (int32_t y = MIN(first.y, last.y); y <= MAX(first.y, last.y); y += MAX(side / SAMPLED_ROWS, 1)) {
        set += __builtin_popcountll(bit_row_window(&pose->cells->figure.bits, MIN(first.x, last.x), y)
                                    << (64 - span));
        seen += span;
    }
    return set == 0 ? SHADE_CLEAR : (Shade)MAX(set * SHADE_SET / seen, SHADE_FAINT);
}

static void sample(const Rotate *rotate, GridPatch patch, uint8_t *shades) {
    const Pose *pose = rotate_pose(rotate);
    const bool by_density = patch.level > 0 && pose->cells->figure.kind == FIGURE_BITMAP &&
                            !rotate->tutor.on && rotate->examined == ORIENTATION_NONE;
    /* Either way the inner loop runs along the rows as they lie in memory. */
    const bool down = orientation_steps(pose->trail.net).swap_axes;
    for (int32_t outer = 0; outer < (down ? patch.width : patch.height); outer++) {
        for (int32_t inner = 0; inner < (down ? patch.height : patch.width); inner++) {
            const Cell block = down ? (Cell){outer, inner} : (Cell){inner, outer};
            const Cell corner = {(int32_t)(patch.x + block.x) << patch.level, (int32_t)(patch.y + block.y)
                                                                                  << patch.level};
            shades[(size_t)block.y * (size_t)patch.width + (size_t)block.x] =
                (uint8_t)(by_density
                              ? density_of(pose, corner, 1 << patch.level)
                              : shade_of(rotate, rotate_place(rotate, (GridCell){corner.x, corner.y})));
        }
    }
}

/* `view` is the mode's, or one moved to draw this tile elsewhere. */
static void draw_face(const Rotate *rotate, const GridView *view, Ui *ui, GridCell place) {
    const LessonPlace found = rotate_place(rotate, place);
    const Shade shade = shade_of(rotate, found);
    const bool spoils = shade == SHADE_CLEAR_SPOILER || shade == SHADE_SET_SPOILER;
    if (found.content == LESSON_CELL && rotate_shows_labels(rotate)) {
        grid_draw_label(view, ui, place, rotate_cell_text(rotate_pose(rotate), ui, found.cell),
                        ui_color(ui, shade == SHADE_SET || spoils ? COLOR_TEXT : COLOR_TEXT_DIM));
        if (spoils) {
            grid_draw_ring(view, ui, grid_box_between(place, place), ui_color(ui, COLOR_BAD));
        }
    } else if (spoils) {
        grid_draw_icon(view, ui, place, &ICON_CLOSE,
                       ui_color(ui, shade == SHADE_SET_SPOILER ? COLOR_STAGE : COLOR_BAD));
    }
}

void rotate_draw_cells(const Rotate *rotate, Ui *ui) {
    const GridView *view = &rotate->view;
    const GridPatch patch = grid_view_patch(view);
    uint8_t *shades = malloc((size_t)patch.width * (size_t)patch.height + 1);
    if (!shades) {
        return;
    }
    Color palette[256];
    for (uint32_t shade = 0; shade < COUNT_OF(palette); shade++) {
        palette[shade] = color_of(rotate, ui, shade);
    }
    sample(rotate, patch, shades);
    grid_draw_values(view, ui, patch, shades, palette);
    free(shades);
    const bool crossed = rotate->examined != ORIENTATION_NONE && grid_cell_size(view) >= LEAST_CROSSED_CELL;
    for (int32_t i = 0; (crossed || rotate_shows_labels(rotate)) && i < patch.width * patch.height; i++) {
        draw_face(rotate, view, ui, (GridCell){patch.x + i % patch.width, patch.y + i / patch.width});
    }
}

void rotate_draw_tile(const Rotate *rotate, Ui *ui, GridCell place, Point offset, float size) {
    GridView moved = rotate->view;
    camera_pan(&moved.camera, offset.x * moved.scale, offset.y * moved.scale);
    const Rect tile = grid_tile_rect(&moved, place);
    canvas_round(&ui->canvas, rect_centred(tile, tile.width * size, tile.height * size),
                 grid_tile_radius(&moved),
                 color_of(rotate, ui, shade_of(rotate, rotate_place(rotate, place))));
    draw_face(rotate, &moved, ui, place);
}
