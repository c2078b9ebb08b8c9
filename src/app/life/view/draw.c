#include "app/life/view/draw.h"

#include "app/life/view/edges.h"
#include "ui/grid/tiles.h"

#include <string.h>

/* In points. Below the first, tiles have no gaps; below the others there is no room for marks. */
#define LEAST_SPACED_TILE 5.0
#define LEAST_EXPLAINED_TILE 7.0F
#define LEAST_MARKED_TILE 12.0F
#define SPECK_SIZE 4.0F

enum { MOST_SPECKS = 64 };

static bool is_dying(uint8_t shade) {
    return shade >= SHADE_FATES + FATE_LONELY && shade <= SHADE_FATES + FATE_DIES;
}

/* With the tint on, the newborn are dimmer than any live cell, and the dying lie between. */
static void fill_palette(LifeScene scene, const Ui *ui, Color palette[256]) {
    const Color dead = ui_color(ui, COLOR_TILE);
    const Color alive = ui_color(ui, COLOR_TILE_ON);
    for (uint32_t shade = 0; shade < 256; shade++) {
        palette[shade] = color_blend(dead, alive, MIN(shade * 255 / SHADE_FULL, 255));
        if (scene.tints && is_dying((uint8_t)shade)) {
            palette[shade] = color_mix(dead, ui_color(ui, COLOR_BAD), 0.8F);
        }
    }
    palette[SHADE_FATES + FATE_BORN] = scene.tints ? color_mix(dead, ui_color(ui, COLOR_GOOD), 0.32F) : dead;
    palette[SHADE_GHOST] = color_mix(dead, ui_color(ui, COLOR_WARNING), 0.85F);
}

static void mark_changes(LifeScene scene, Ui *ui) {
    const Box cells = viewport_blocks(scene.frame->viewport);
    const uint8_t *shade = scene.frame->shades;
    for (int64_t y = cells.top; y <= cells.bottom; y++) {
        for (int64_t x = cells.left; x <= cells.right; x++, shade++) {
            if (*shade == SHADE_FATES + FATE_BORN) {
                grid_draw_icon(scene.view, ui, (GridCell){x, y}, &ICON_PLUS, ui_color(ui, COLOR_GOOD));
            } else if (is_dying(*shade)) {
                grid_draw_icon(scene.view, ui, (GridCell){x, y}, &ICON_CLOSE, ui_color(ui, COLOR_STAGE));
            }
        }
    }
}

/* How many blocks hold cells, as long as that is no more than MOST_SPECKS. */
static size_t find_specks(const Frame *frame, size_t places[MOST_SPECKS]) {
    static const uint8_t NOTHING[256] = {SHADE_EMPTY};
    const size_t size = viewport_block_count(frame->viewport);
    size_t count = 0;
    for (size_t start = 0; start < size && count <= MOST_SPECKS; start += sizeof NOTHING) {
        const size_t end = MIN(start + sizeof NOTHING, size);
        const bool is_empty = memcmp(frame->shades + start, NOTHING, end - start) == 0;
        for (size_t place = start; !is_empty && place < end; place++) {
            if (frame->shades[place] != SHADE_EMPTY && count++ < MOST_SPECKS) {
                places[count - 1] = place;
            }
        }
    }
    return count <= MOST_SPECKS ? count : 0;
}

/* From far away a few gliders are single dim pixels, and the board would seem empty. */
static void mark_specks(LifeScene scene, Ui *ui) {
    const Frame *frame = scene.frame;
    const Viewport *viewport = &frame->viewport;
    size_t places[MOST_SPECKS];
    for (size_t i = find_specks(frame, places); i-- > 0;) {
        const Int128 side = (Int128)1 << viewport->level;
        const GridCell cell = {
            (int64_t)((viewport->x + (int64_t)places[i] % viewport->width) * side + side / 2),
            (int64_t)((viewport->y + (int64_t)places[i] / viewport->width) * side + side / 2)};
        const Rect block = grid_box_rect(scene.view, box_between(cell, cell));
        canvas_round(&ui->canvas, rect_centred(block, SPECK_SIZE, SPECK_SIZE), SPECK_SIZE / 2,
                     ui_color(ui, frame->shades[places[i]] == SHADE_GHOST ? COLOR_WARNING : COLOR_TILE_ON));
    }
}

/* A live neighbour gets a dot, so that they can be counted easily. */
static void mark_neighbours(LifeScene scene, Ui *ui) {
    const Frame *frame = scene.frame;
    const GridView *view = scene.view;
    const float dot = grid_cell_size(view) * 0.3F;
    for (size_t i = 0; i < frame->explanation.neighbour_count; i++) {
        const FateNeighbour *neighbour = &frame->explanation.neighbours[i];
        const GridCell cell = neighbour->cell;
        if (!neighbour->alive) {
            grid_draw_tile(view, ui, cell, color_faded(ui_color(ui, COLOR_TEXT), 0.13F));
        } else if (scene.tints) {
            grid_draw_ring(view, ui, box_between(cell, cell), color_faded(ui_color(ui, COLOR_TEXT), 0.55F));
        } else {
            canvas_round(&ui->canvas, rect_centred(grid_tile_rect(view, cell), dot, dot), dot / 2,
                         ui_color(ui, COLOR_TILE));
        }
    }
    grid_draw_ring(view, ui, box_between(frame->explained, frame->explained), ui_color(ui, COLOR_TEXT));
}

static void draw_selection(LifeScene scene, Ui *ui, Box box) {
    const Rect rect = rect_inset(grid_box_rect(scene.view, box), -2, -2);
    const Color color = ui_color(ui, COLOR_ACCENT_TEXT);
    canvas_fill(&ui->canvas, rect, color_faded(color, 0.14F));
    canvas_outline(&ui->canvas, rect, 2, 1.5F, color);
}

static void draw_marks(LifeScene scene, Ui *ui) {
    const Frame *frame = scene.frame;
    const float size = grid_cell_size(scene.view);
    if (scene.tints && size >= LEAST_MARKED_TILE && frame->camera.zoom * 2 >= scene.view->camera.zoom) {
        mark_changes(scene, ui);
    }
    if (scene.view->camera.zoom < 1) {
        mark_specks(scene, ui);
    }
    for (size_t i = 0; i < scene.pending->count; i++) {
        grid_draw_tile(scene.view, ui, scene.pending->cells[i],
                       ui_color(ui, scene.pending->alive ? COLOR_TILE_ON : COLOR_TILE));
    }
    if (frame->has_selection) {
        draw_selection(scene, ui, frame->selection);
    }
    if (frame->has_ghost) {
        const Rect rect = rect_inset(grid_box_rect(scene.view, frame->ghost_box), -4, -4);
        canvas_outline(&ui->canvas, rect, 4, 1.5F, ui_color(ui, COLOR_WARNING));
    } else if (scene.explains && size >= LEAST_EXPLAINED_TILE) {
        mark_neighbours(scene, ui);
    }
}

/* The camera has outrun the frame over the infinite plane, and there are no gaps that would tell. */
static bool shows_open_space(const Frame *frame, const Camera *camera) {
    const Box seen = box_in_blocks(camera_cells(camera), frame->viewport.level);
    return camera->zoom < LEAST_SPACED_TILE && frame->rule.topology.kind == TOPOLOGY_INFINITE &&
           !box_contains(viewport_blocks(frame->viewport), seen);
}

void life_draw(LifeScene scene, Ui *ui, Rect area) {
    if (shows_open_space(scene.frame, &scene.view->camera)) {
        canvas_fill(&ui->canvas, area, ui_color(ui, COLOR_TILE));
    }
    Color palette[256];
    fill_palette(scene, ui, palette);
    grid_draw_values(scene.view, ui, scene.frame->viewport, scene.frame->shades, palette);
    life_draw_edges(&scene.frame->rule.topology, scene.view, ui, area);
    draw_marks(scene, ui);
}

/* A matrix is counted from its corner, row first, as in the exercise. */
static const char *say_place(const Frame *frame, Ui *ui, GridCell cell) {
    if (frame->source->notes.format == FORMAT_MATRIX && box_contains_cell(frame->outline, cell)) {
        return SAY(ui, "Row {0}, column {1}.", (Int128)cell.y - frame->outline.top,
                   (Int128)cell.x - frame->outline.left);
    }
    return SAY(ui, "({0}, {1})", cell.x, cell.y);
}

const char *life_describe(LifeScene scene, Ui *ui) {
    const Frame *frame = scene.frame;
    GridCell cell;
    if (!grid_view_pointed_cell(scene.view, &cell)) {
        return frame->has_ghost ? NULL : SAY(ui, "Point at a cell to see what will happen to it.");
    }
    if (scene.explains) {
        return SAY(ui, "{0}  {1}", say_place(frame, ui, frame->explained),
                   ui_say(ui, frame->explanation.sentence));
    }
    return say_place(frame, ui, cell);
}
