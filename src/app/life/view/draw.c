#include "app/life/view/draw.h"

#include "app/life/view/colors.h"
#include "app/life/view/edges.h"
#include "ui/grid/tiles.h"

#include <math.h>
#include <string.h>

/* In points. Below the first, tiles have no gaps; below the others there is no room for marks. */
#define LEAST_SPACED_TILE 5.0
#define LEAST_EXPLAINED_TILE 7.0F
#define LEAST_COUNTED_TILE 3.0F /* however long the range */
#define LEAST_MARKED_TILE 12.0F
#define SPECK_SIZE 4.0F

enum { MOST_SPECKS = 64 };

static bool is_dying(uint8_t shade) {
    return shade >= SHADE_FATES + FATE_LONELY && shade <= SHADE_FATES + FATE_DIES;
}

/* With the tint on, the newborn are dimmer than any live cell, and the dying lie between. */
static void fill_shades(LifeScene scene, const Ui *ui, Color palette[256]) {
    const Color dead = ui_color(ui, COLOR_TILE);
    const Color alive = ui_color(ui, COLOR_TILE_ON);
    shade_colors(life_board_colors(ui), palette);
    for (uint32_t shade = 0; shade < 256; shade++) {
        if (scene.tints && is_dying((uint8_t)shade)) {
            palette[shade] = color_mix(dead, ui_color(ui, COLOR_BAD), 0.8F);
        }
    }
    palette[SHADE_TRAIL] = color_mix(dead, alive, 0.22F);
    for (int32_t age = 0; age <= OLDEST_AGE; age++) {
        palette[SHADE_AGES + age] =
            color_mix(life_newborn_color(dead), alive, sqrtf((float)age / OLDEST_AGE));
    }
    palette[SHADE_FATES + FATE_BORN] = scene.tints ? color_mix(dead, ui_color(ui, COLOR_GOOD), 0.32F) : dead;
}

static void fill_palette(LifeScene scene, const Ui *ui, Color palette[256]) {
    if (scene.frame->shows_states) {
        life_state_colors(&scene.frame->rule, ui, palette);
    } else {
        fill_shades(scene, ui, palette);
    }
    palette[SHADE_GHOST] = color_mix(palette[SHADE_EMPTY], ui_color(ui, COLOR_WARNING), 0.85F);
}

static Color state_color(const Frame *frame, const Color palette[256], uint8_t state) {
    return palette[frame->shows_states ? render_state_shade(state) : state ? SHADE_FULL : SHADE_EMPTY];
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
            if (frame->shades[place] > (frame->shows_states ? SHADE_EMPTY : SHADE_TRAIL) &&
                count++ < MOST_SPECKS) {
                places[count - 1] = place;
            }
        }
    }
    return count <= MOST_SPECKS ? count : 0;
}

/* From far away a few gliders are single dim pixels, and the board would seem empty. */
static void mark_specks(LifeScene scene, Ui *ui, const Color palette[256]) {
    const Frame *frame = scene.frame;
    const Viewport *viewport = &frame->viewport;
    size_t places[MOST_SPECKS];
    for (size_t i = find_specks(frame, places); i-- > 0;) {
        const Int128 side = (Int128)1 << viewport->level;
        const GridCell cell = {
            (int64_t)((viewport->x + (int64_t)places[i] % viewport->width) * side + side / 2),
            (int64_t)((viewport->y + (int64_t)places[i] / viewport->width) * side + side / 2)};
        const Rect block = grid_tile_rect(scene.view, cell);
        const uint8_t shade = frame->shades[places[i]];
        canvas_round(&ui->canvas, rect_centred(block, SPECK_SIZE, SPECK_SIZE), SPECK_SIZE / 2,
                     shade == SHADE_GHOST ? ui_color(ui, COLOR_WARNING) : state_color(frame, palette, shade));
    }
}

/* A live neighbour gets a dot, so that they can be counted easily. */
static void mark_neighbour(LifeScene scene, Ui *ui, FateNeighbour neighbour, Color ground) {
    const GridView *view = scene.view;
    const GridCell cell = neighbour.cell;
    const float dot = grid_cell_size(view) * 0.3F;
    if (!neighbour.alive) {
        grid_draw_tile(view, ui, cell, color_faded(life_ink_on(ground), 0.13F));
    } else if (scene.tints) {
        grid_draw_ring(view, ui, box_between(cell, cell), color_faded(ui_color(ui, COLOR_TEXT), 0.55F));
    } else {
        canvas_round(&ui->canvas, rect_centred(grid_tile_rect(view, cell), dot, dot), dot / 2, ground);
    }
}

static void mark_range(LifeScene scene, Ui *ui, Color ground) {
    const Frame *frame = scene.frame;
    const Rule *rule = &frame->rule;
    const Box seen = camera_cells(&scene.view->camera);
    for (int32_t down = -rule->range; down <= rule->range; down++) {
        const int32_t reach = wide_reach(rule->wide.shape, rule->range, down);
        for (int32_t across = -reach; across <= reach; across++) {
            GridCell cell = {frame->explained.x + across, frame->explained.y + down};
            if ((across != 0 || down != 0 || rule->wide.counts_centre) &&
                topology_resolve(&rule->topology, &cell.x, &cell.y) && box_contains_cell(seen, cell)) {
                mark_neighbour(scene, ui, (FateNeighbour){cell, frame_shown_state(frame, cell) == 1}, ground);
            }
        }
    }
}

static void mark_neighbours(LifeScene scene, Ui *ui, Color ground) {
    const Frame *frame = scene.frame;
    if (frame->rule.family == FAMILY_LARGER) {
        mark_range(scene, ui, ground);
    }
    for (size_t i = 0; i < frame->explanation.neighbour_count; i++) {
        mark_neighbour(scene, ui, frame->explanation.neighbours[i], ground);
    }
    grid_draw_ring(scene.view, ui, box_between(frame->explained, frame->explained),
                   frame->shows_states ? life_ink_on(ground) : ui_color(ui, COLOR_TEXT));
}

/* Among hexagons a box is a parallelogram. */
static void outline_box(const GridView *view, Ui *ui, Box box, float margin, Color color) {
    if (!view->camera.is_hexagonal) {
        canvas_outline(&ui->canvas, rect_inset(grid_box_rect(view, box), -margin, -margin), margin, 1.5F,
                       color);
        return;
    }
    box = box_overlap(box, camera_cells(&view->camera));
    const Rect rect = rect_inset(grid_box_rect(view, box), -margin, -margin);
    const Point corners[] = {{rect.x, rect.y},
                             {rect_right(rect), rect.y},
                             {rect_right(rect), rect_bottom(rect)},
                             {rect.x, rect_bottom(rect)}};
    for (size_t i = 0; i < COUNT_OF(corners) && !box_is_empty(box); i++) {
        canvas_line(&ui->canvas, grid_slant(view, corners[i]),
                    grid_slant(view, corners[(i + 1) % COUNT_OF(corners)]), 1.5F, color);
    }
}

static void draw_selection(LifeScene scene, Ui *ui, Box box) {
    const Color color = ui_color(ui, COLOR_ACCENT_TEXT);
    if (!scene.view->camera.is_hexagonal) {
        canvas_fill(&ui->canvas, rect_inset(grid_box_rect(scene.view, box), -2, -2),
                    color_faded(color, 0.14F));
    }
    outline_box(scene.view, ui, box, 2, color);
}

static void draw_marks(LifeScene scene, Ui *ui, const Color palette[256]) {
    const Frame *frame = scene.frame;
    const float size = grid_cell_size(scene.view);
    if (scene.tints && size >= LEAST_MARKED_TILE && frame->camera.zoom * 2 >= scene.view->camera.zoom) {
        mark_changes(scene, ui);
    }
    if (scene.view->camera.zoom < 1) {
        mark_specks(scene, ui, palette);
    }
    for (size_t i = 0; i < scene.pending->count; i++) {
        grid_draw_tile(scene.view, ui, scene.pending->cells[i],
                       state_color(frame, palette, scene.pending->state));
    }
    if (frame->has_selection) {
        draw_selection(scene, ui, frame->selection);
    }
    if (frame->has_ghost) {
        outline_box(scene.view, ui, frame->ghost_box, 4, ui_color(ui, COLOR_WARNING));
    } else if (scene.explains && size * (float)frame->rule.range >= LEAST_EXPLAINED_TILE &&
               size >= LEAST_COUNTED_TILE) {
        mark_neighbours(scene, ui, palette[SHADE_EMPTY]);
    }
}

/* The camera has outrun the frame over the infinite plane, and there are no gaps that would tell. */
static bool shows_open_space(const Frame *frame, const Camera *camera) {
    const Box seen = box_in_blocks(camera_cells(camera), frame->viewport.level);
    return camera->zoom < LEAST_SPACED_TILE && frame->rule.topology.kind == TOPOLOGY_INFINITE &&
           !box_contains(viewport_blocks(frame->viewport), seen);
}

void life_draw(LifeScene scene, Ui *ui, Rect area) {
    Color palette[256];
    fill_palette(scene, ui, palette);
    if (shows_open_space(scene.frame, &scene.view->camera)) {
        canvas_fill(&ui->canvas, area, palette[SHADE_EMPTY]);
    }
    grid_draw_values_on(scene.view, ui, scene.frame->viewport, scene.frame->shades, palette,
                        state_gap_color(&scene.frame->rule, life_board_colors(ui), palette[SHADE_EMPTY]));
    life_draw_edges(&scene.frame->rule.topology, scene.view, ui, area);
    draw_marks(scene, ui, palette);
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
