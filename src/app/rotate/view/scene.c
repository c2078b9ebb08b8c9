#include "app/rotate/view/scene.h"

#include "core/rotate/character.h"
#include "ui/grid/tiles.h"

#include <stdlib.h>

#define LEAST_LABELLED_CELL 12.0F
#define LEAST_CROSSED_CELL 8.0F
enum { SAMPLED_ROWS = 4, MOST_PLACES = 1 << 19 };

/* What a block shows. Up to SHADE_SET it is the share of set cells. */
typedef enum Shade {
    SHADE_CLEAR = 0,
    SHADE_FAINT = 40, /* the least that can be seen */
    SHADE_SET = 240,
    SHADE_CLEAR_SPOILER,
    SHADE_SET_SPOILER,
} Shade;

bool scene_shows_labels(const Scene *scene) {
    return turned_cells(scene->figure)->kind != FIGURE_BITMAP &&
           grid_cell_size(scene->grid) >= LEAST_LABELLED_CELL;
}

const char *say_figure_cell(Ui *ui, const TurnedFigure *figure, Cell cell) {
    Buffer text = {0};
    if (turned_cells(figure)->kind == FIGURE_CHARACTERS) {
        character_write(turned_get(figure, cell), &text);
    } else {
        buffer_add_integer(&text, turned_get(figure, cell));
    }
    return ui_keep(ui, &text);
}

static Color color_of(const Scene *scene, const Ui *ui, uint32_t shade) {
    const bool labelled = scene_shows_labels(scene);
    const Color clear = ui_color(ui, COLOR_TILE);
    switch (shade) {
    case SHADE_CLEAR_SPOILER: return ui_color(ui, COLOR_BAD_SOFT);
    case SHADE_SET_SPOILER: return ui_color(ui, labelled ? COLOR_BAD_SOFT : COLOR_BAD);
    default:
        return color_mix(clear, ui_color(ui, labelled ? COLOR_ACCENT_SOFT : COLOR_TILE_ON),
                         (float)shade / SHADE_SET);
    }
}

static Cell cell_at(GridCell place) {
    return (Cell){(int32_t)place.x, (int32_t)place.y};
}

static Shade shade_of(const Scene *scene, GridCell place) {
    const bool set = turned_is_set(scene->figure, cell_at(place));
    Cell other;
    if (turned_find_mismatch(scene->figure, scene->tested_symmetry, cell_at(place), &other)) {
        return set ? SHADE_SET_SPOILER : SHADE_CLEAR_SPOILER;
    }
    return set ? SHADE_SET : SHADE_CLEAR;
}

/* A line of blocks along a bitmap's own rows, of which a few stand for all. */
typedef struct Band {
    const uint64_t *rows[SAMPLED_ROWS];
    int32_t row_count;
    int32_t span; /* the cells looked at in each row of a block: at most a word */
} Band;

static Band band_at(const BitGrid *bits, int32_t y, int32_t side) {
    Band band = {.row_count = MIN(side, SAMPLED_ROWS), .span = MIN(side, 64)};
    for (int32_t i = 0; i < band.row_count; i++) {
        band.rows[i] = bit_grid_row(bits, MIN(y - y % side + i * side / band.row_count, bits->height - 1));
    }
    return band;
}

static inline uint8_t band_shade(const Band *band, int32_t x) {
    const uint64_t full = UINT64_MAX >> (64 - band->span);
    const int32_t shift = x & 63 & -band->span;
    int32_t set = 0;
    for (int32_t i = 0; i < band->row_count; i++) {
        const uint64_t cells = band->rows[i][x >> 6] >> shift & full;
        set += cells == 0 ? 0 : cells == full ? band->span : __builtin_popcountll(cells);
    }
    const int32_t share = set * SHADE_SET >> __builtin_ctz((uint32_t)(band->span * band->row_count));
    return (uint8_t)(set == 0 ? SHADE_CLEAR : MAX(share, SHADE_FAINT));
}

/* Goes through the bitmap as it lies in memory, and puts each block where the turns have taken it. */
static void sample_bitmap(const TurnedFigure *figure, Viewport viewport, uint8_t *shades) {
    const int32_t side = 1 << viewport.level;
    const bool down = orientation_steps(figure->turns.net).swap_axes;
    const Cell corner = {(int32_t)viewport.x * side, (int32_t)viewport.y * side};
    const Cell first = turned_original_place(figure, corner);
    const Cell diagonal = turned_original_place(figure, (Cell){corner.x + side, corner.y + side});
    const Cell step = {diagonal.x - first.x, diagonal.y - first.y};
    const Cell count =
        down ? (Cell){viewport.height, viewport.width} : (Cell){viewport.width, viewport.height};
    const Cell stride = down ? (Cell){viewport.width, 1} : (Cell){1, viewport.width};
    for (int32_t y = 0; y < count.y; y++) {
        const Band band = band_at(&turned_cells(figure)->bits, first.y + y * step.y, side);
        for (int32_t x = 0; x < count.x; x++) {
            shades[x * stride.x + y * stride.y] = band_shade(&band, first.x + x * step.x);
        }
    }
}

/* Asking cell by cell is slower, so where cells are as small as pixels it is done for larger blocks. */
static Viewport coarsened(Viewport viewport) {
    while ((int64_t)viewport.width * viewport.height > MOST_PLACES) {
        const GridCell last = {(viewport.x + viewport.width - 1) / 2, (viewport.y + viewport.height - 1) / 2};
        viewport = (Viewport){viewport.x / 2, viewport.y / 2, (int32_t)(last.x - viewport.x / 2 + 1),
                              (int32_t)(last.y - viewport.y / 2 + 1), viewport.level + 1};
    }
    return viewport;
}

/* One cell stands for each block. */
static void sample_places(const Scene *scene, Viewport viewport, uint8_t *shades) {
    for (int64_t y = viewport.y; y < viewport.y + viewport.height; y++) {
        for (int64_t x = viewport.x; x < viewport.x + viewport.width; x++) {
            *shades++ = (uint8_t)shade_of(scene, (GridCell){x << viewport.level, y << viewport.level});
        }
    }
}

/* `view` is the scene's, or one moved to draw this tile elsewhere. */
static void draw_label(const Scene *scene, const GridView *view, Ui *ui, GridCell place) {
    const Shade shade = shade_of(scene, place);
    const bool spoils = shade == SHADE_CLEAR_SPOILER || shade == SHADE_SET_SPOILER;
    if (scene_shows_labels(scene)) {
        grid_draw_label(view, ui, place, say_figure_cell(ui, scene->figure, cell_at(place)),
                        ui_color(ui, shade == SHADE_SET || spoils ? COLOR_TEXT : COLOR_TEXT_DIM));
        if (spoils) {
            grid_draw_ring(view, ui, box_between(place, place), ui_color(ui, COLOR_BAD));
        }
    } else if (spoils) {
        grid_draw_icon(view, ui, place, &ICON_CLOSE,
                       ui_color(ui, shade == SHADE_SET_SPOILER ? COLOR_STAGE : COLOR_BAD));
    }
}

void scene_draw(const Scene *scene, Ui *ui) {
    const GridView *view = scene->grid;
    const bool plain_bits =
        turned_cells(scene->figure)->kind == FIGURE_BITMAP && scene->tested_symmetry == ORIENTATION_NONE;
    const Viewport viewport = plain_bits ? grid_view_viewport(view) : coarsened(grid_view_viewport(view));
    uint8_t *shades = malloc((size_t)viewport.width * (size_t)viewport.height + 1);
    if (!shades) {
        return;
    }
    Color palette[256];
    for (uint32_t shade = 0; shade < COUNT_OF(palette); shade++) {
        palette[shade] = color_of(scene, ui, shade);
    }
    if (plain_bits) {
        sample_bitmap(scene->figure, viewport, shades);
    } else {
        sample_places(scene, viewport, shades);
    }
    grid_draw_values(view, ui, viewport, shades, palette);
    free(shades);
    const bool crossed =
        scene->tested_symmetry != ORIENTATION_NONE && grid_cell_size(view) >= LEAST_CROSSED_CELL;
    for (int32_t i = 0; (crossed || scene_shows_labels(scene)) && i < viewport.width * viewport.height; i++) {
        draw_label(scene, view, ui,
                   (GridCell){viewport.x + i % viewport.width, viewport.y + i / viewport.width});
    }
}

void scene_draw_tile(const Scene *scene, Ui *ui, GridCell place, Point centre, float size) {
    GridView moved = *scene->grid;
    const Point home = rect_centre(grid_tile_rect(&moved, place));
    camera_pan(&moved.camera, (centre.x - home.x) * moved.scale, (centre.y - home.y) * moved.scale);
    const Rect tile = grid_tile_rect(&moved, place);
    canvas_round(&ui->canvas, rect_centred(tile, tile.width * size, tile.height * size),
                 grid_tile_radius(&moved), color_of(scene, ui, shade_of(scene, place)));
    draw_label(scene, &moved, ui, place);
}
