#include "app/mines/view/groups.h"

#include "core/mines/solver/explain/hint.h"

#include <math.h>

typedef enum Hatch { HATCH_RISING = 1, HATCH_FALLING = 2, HATCH_LEVEL = 4, HATCH_UPRIGHT = 8 } Hatch;

/* The two counts share no factor, so that no two groups look alike. */
static const ColorRole COLORS[] = {COLOR_DIGIT_5, COLOR_DIGIT_4, COLOR_DIGIT_2, COLOR_DIGIT_7,
                                   COLOR_DIGIT_6, COLOR_DIGIT_3, COLOR_DIGIT_1, COLOR_DIGIT_8};
static const uint32_t HATCHES[] = {HATCH_RISING,
                                   HATCH_LEVEL,
                                   HATCH_FALLING,
                                   HATCH_UPRIGHT,
                                   HATCH_RISING | HATCH_FALLING,
                                   0,
                                   HATCH_LEVEL | HATCH_UPRIGHT};

static void draw_hatches(Ui *ui, Rect tile, uint32_t hatches, Color color) {
    Canvas *canvas = &ui->canvas;
    const Rect outer_clip = canvas_narrow(canvas, rect_inset(tile, 1.5F, 1.5F));
    const float thickness = fmaxf(tile.width / 20, 1);
    const float right = rect_right(tile);
    const float bottom = rect_bottom(tile);
    for (int32_t stripe = -3; stripe <= 3; stripe++) {
        const float shift = tile.width * (float)stripe / 4;
        const Point ends[][2] = {{{tile.x + shift, bottom}, {right + shift, tile.y}},
                                 {{tile.x + shift, tile.y}, {right + shift, bottom}},
                                 {{tile.x, tile.y + shift}, {right, tile.y + shift}},
                                 {{tile.x + shift, tile.y}, {tile.x + shift, bottom}}};
        for (size_t i = 0; i < COUNT_OF(ends); i++) {
            if (hatches >> i & 1) {
                canvas_line(canvas, ends[i][0], ends[i][1], thickness, color);
            }
        }
    }
    canvas->clip = outer_clip;
}

void mines_draw_stripes(Ui *ui, Rect tile, Color color) {
    draw_hatches(ui, tile, HATCH_RISING, color);
}

void mines_draw_group_tile(const GridView *grid, Ui *ui, GridCell cell, size_t group) {
    const Color color = ui_color(ui, COLORS[group % COUNT_OF(COLORS)]);
    const Color ground = ui_color(ui, COLOR_TILE);
    const char letter[] = {mine_group_letter(group), '\0'};
    grid_draw_tile(grid, ui, cell, color_mix(ground, color, 0.2F));
    draw_hatches(ui, grid_tile_rect(grid, cell), HATCHES[group % COUNT_OF(HATCHES)],
                 color_mix(ground, color, 0.42F));
    grid_draw_ring(grid, ui, box_between(cell, cell), color);
    grid_draw_label(grid, ui, cell, letter, ui_color(ui, COLOR_TEXT));
}
