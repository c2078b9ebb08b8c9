#include "app/lesson/board_view.h"

#include "app/lesson/board_layout.h"
#include "app/lesson/grid_marks.h"
#include "ui/grid/tiles.h"
#include "ui/widgets/label.h"

#include <math.h>

#define READ_COLOR COLOR_WARNING
#define WRITTEN_COLOR COLOR_GOOD
#define LEAST_BADGED_TILE 20.0F

static TileLook look_of(const LessonPlayer *player, Ui *ui, LessonPlace place) {
    const LessonCell cell = lesson_cell(player->lesson, place);
    if (cell.is_empty) {
        return (TileLook){.fill = color_mix(ui_color(ui, COLOR_STAGE), ui_color(ui, COLOR_TILE), 0.45F)};
    }
    return player->subject->lesson_tile(ui, player->lesson, place.grid, cell);
}

static void draw_tile(const GridView *view, Ui *ui, GridCell cell, TileLook look) {
    grid_draw_tile(view, ui, cell, look.fill);
    if (look.icon) {
        grid_draw_icon(view, ui, cell, look.icon, look.ink);
    } else if (look.label) {
        grid_draw_label(view, ui, cell, look.label, look.ink);
    }
}

/* A sign on the tile's top right corner. */
static void draw_badge(const GridView *view, Ui *ui, GridCell cell, const Icon *icon, ColorRole color) {
    const Rect tile = grid_tile_rect(view, cell);
    const float side = CLAMP(roundf(tile.width * 0.36F), 11, 18);
    const Rect badge = {rect_right(tile) - side + 1, tile.y - 1, side, side};
    if (tile.width < LEAST_BADGED_TILE) {
        grid_draw_ring(view, ui, box_between(cell, cell), ui_color(ui, color));
        return;
    }
    canvas_round(&ui->canvas, rect_inset(badge, -1, -1), side / 2 + 1, ui_color(ui, COLOR_STAGE));
    canvas_round(&ui->canvas, badge, side / 2, ui_color(ui, color));
    ui_icon(ui, rect_inset(badge, 1, 1), icon, ui_color(ui, COLOR_STAGE));
}

static void draw_dashed_frame(Ui *ui, Rect rect, Color color) {
    const Point corners[] = {{rect.x, rect.y},
                             {rect_right(rect), rect.y},
                             {rect_right(rect), rect_bottom(rect)},
                             {rect.x, rect_bottom(rect)}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        canvas_dashes(&ui->canvas, corners[i], corners[(i + 1) % COUNT_OF(corners)], 1, color);
    }
}

static void draw_title(const LessonPlayer *player, Ui *ui, int32_t index) {
    const LessonGrid *grid = &player->lesson->grids[index];
    const Rect whole = grid_box_rect(&player->grid, board_grid_box(player->lesson, index));
    const float ring = player->lesson->method->looks_around ? grid_cell_size(&player->grid) : 0;
    const TextStyle style = text_aligned(text_style(ui, TEXT_HEADING), ALIGN_CENTRE);
    const char *words = ui_phrase(ui, grid->title);
    const char *title = grid->name ? SAY(ui, "{0}: {1}", grid->name, words) : words;
    const Rect row = {whole.x, whole.y - fmaxf(ring, RULER_DEPTH) - GRID_TITLE_HEIGHT, whole.width,
                      GRID_TITLE_HEIGHT};
    ui_label(ui, rect_centred(row, text_width(ui, span_of(title), style) + SPACE, row.height), title, style);
}

static void visit_places(const LessonPlayer *player, Ui *ui, int32_t index,
                         void (*visit)(const LessonPlayer *player, Ui *ui, LessonPlace place)) {
    const LessonGrid *grid = &player->lesson->grids[index];
    for (int32_t y = -grid->margin; y < grid->size.y + grid->margin; y++) {
        for (int32_t x = -grid->margin; x < grid->size.x + grid->margin; x++) {
            visit(player, ui, (LessonPlace){index, {x, y}});
        }
    }
}

static void draw_place(const LessonPlayer *player, Ui *ui, LessonPlace place) {
    draw_tile(&player->grid, ui, board_cell_of(player->lesson, place), look_of(player, ui, place));
}

static void mark_if_wrong(const LessonPlayer *player, Ui *ui, LessonPlace place) {
    if (lesson_is_wrong(player->lesson, place)) {
        draw_badge(&player->grid, ui, board_cell_of(player->lesson, place), &ICON_CLOSE, COLOR_BAD);
    }
}

static void draw_grid(const LessonPlayer *player, Ui *ui, int32_t index) {
    const int32_t margin = player->lesson->grids[index].margin;
    const Box box = board_grid_box(player->lesson, index);
    visit_places(player, ui, index, draw_place);
    marks_draw_rulers(&player->grid, ui, box, -margin);
    draw_title(player, ui, index);
    if (margin > 0) {
        const Box input = {box.left + margin, box.top + margin, box.right - margin, box.bottom - margin};
        draw_dashed_frame(ui, rect_inset(grid_box_rect(&player->grid, input), -1, -1),
                          ui_color(ui, COLOR_TEXT_DISABLED));
    }
}

static Point centre_of(const LessonPlayer *player, LessonPlace place) {
    return rect_centre(grid_tile_rect(&player->grid, board_cell_of(player->lesson, place)));
}

/* Draws the tile that is now at `place`, part of the way there from `start`. */
static void draw_moving_tile(const LessonPlayer *player, Ui *ui, LessonPlace start, LessonPlace place,
                             float progress) {
    const Point from = centre_of(player, start);
    const Point to = centre_of(player, place);
    GridView moved = player->grid;
    camera_pan(&moved.camera, (from.x - to.x) * (1 - progress) * moved.scale,
               (from.y - to.y) * (1 - progress) * moved.scale);
    draw_tile(&moved, ui, board_cell_of(player->lesson, place), look_of(player, ui, place));
}

/* Taking a copy back moves nothing. */
static bool is_animated(const LessonTouch *touch, bool forward) {
    return touch->kind == TOUCH_MOVED && (forward || touch->source.grid == touch->place.grid);
}

static void animate_moves(const LessonPlayer *player, Ui *ui, bool forward, float progress) {
    const Lesson *lesson = player->lesson;
    const LessonStep *step = &lesson->steps[forward ? lesson->done : lesson->done + 1];
    const LessonTouch *touches = &lesson->touches[step->first_touch];
    for (size_t i = 0; i < step->touch_count; i++) {
        if (is_animated(&touches[i], forward)) {
            canvas_fill(&ui->canvas, grid_tile_rect(&player->grid, board_cell_of(lesson, touches[i].place)),
                        ui_color(ui, COLOR_STAGE));
        }
    }
    for (size_t i = 0; i < step->touch_count; i++) {
        if (is_animated(&touches[i], forward)) {
            draw_moving_tile(player, ui, forward ? touches[i].source : touches[i].place,
                             forward ? touches[i].place : touches[i].source, progress);
        }
    }
}

/* The line of the stage's colour inside it sets it off from a tile of any colour. */
static void draw_ring(const GridView *view, Ui *ui, GridCell cell, ColorRole color) {
    if (grid_cell_size(view) >= LEAST_BADGED_TILE) {
        canvas_outline(&ui->canvas, grid_tile_rect(view, cell), grid_tile_radius(view),
                       grid_cell_size(view) < 44 ? 3.5F : 4.5F, ui_color(ui, COLOR_STAGE));
    }
    grid_draw_ring(view, ui, box_between(cell, cell), ui_color(ui, color));
}

/* The places around `centre` that the grid does not have. */
static void draw_missing_neighbours(const LessonPlayer *player, Ui *ui, LessonPlace centre) {
    for (int32_t i = 0; i < 9; i++) {
        const LessonPlace place = {centre.grid, {centre.cell.x + i % 3 - 1, centre.cell.y + i / 3 - 1}};
        if (!lesson_has_place(player->lesson, place)) {
            const Rect tile = grid_tile_rect(&player->grid, board_cell_of(player->lesson, place));
            canvas_fill(&ui->canvas, rect_inset(tile, -1, -1), ui_color(ui, COLOR_STAGE));
            draw_dashed_frame(ui, rect_inset(tile, 2, 2), ui_color(ui, COLOR_TEXT_DISABLED));
        }
    }
}

static const Icon ICON_PENCIL = {.solids = "M7 17 8 13.5 15 6.5 17.5 9 10.5 16 Z"};

static void draw_touch(const LessonPlayer *player, Ui *ui, const LessonTouch *touch, bool is_alone) {
    const GridView *view = &player->grid;
    const GridCell cell = board_cell_of(player->lesson, touch->place);
    switch (touch->kind) {
    case TOUCH_CURRENT:
        draw_ring(view, ui, cell, COLOR_TEXT);
        if (player->lesson->method->looks_around) {
            draw_missing_neighbours(player, ui, touch->place);
        }
        break;
    case TOUCH_READ: draw_ring(view, ui, cell, READ_COLOR); break;
    case TOUCH_COUNTED:
        draw_ring(view, ui, cell, READ_COLOR);
        draw_badge(view, ui, cell, &ICON_PLUS, READ_COLOR);
        break;
    case TOUCH_OFF_GRID:
        draw_dashed_frame(ui, rect_inset(grid_tile_rect(view, cell), 2, 2), ui_color(ui, COLOR_BAD));
        grid_draw_icon(view, ui, cell, &ICON_CLOSE, ui_color(ui, COLOR_BAD));
        break;
    case TOUCH_DIFFERENT:
        draw_ring(view, ui, cell, COLOR_BAD);
        draw_badge(view, ui, cell, &ICON_CLOSE, COLOR_BAD);
        break;
    case TOUCH_WRITTEN:
    case TOUCH_MOVED:
        draw_ring(view, ui, cell, WRITTEN_COLOR);
        if (is_alone && touch->kind == TOUCH_WRITTEN) {
            draw_badge(view, ui, cell, &ICON_PENCIL, WRITTEN_COLOR);
        }
        break;
    }
}

static void draw_step(const LessonPlayer *player, Ui *ui) {
    const Lesson *lesson = player->lesson;
    const LessonStep *step = &lesson->steps[lesson->done];
    for (size_t i = 0; i < step->touch_count; i++) {
        draw_touch(player, ui, &lesson->touches[step->first_touch + i], step->touch_count <= 2);
    }
    for (size_t i = 0; i < step->touch_count; i++) {
        const LessonTouch *touch = &lesson->touches[step->first_touch + i];
        if (touch->kind == TOUCH_MOVED) {
            marks_draw_arrow(&player->grid, ui, centre_of(player, touch->source),
                             centre_of(player, touch->place), ui_color(ui, WRITTEN_COLOR));
        }
    }
}

void board_draw(const LessonPlayer *player, Ui *ui) {
    for (int32_t grid = 0; grid < player->lesson->grid_count; grid++) {
        draw_grid(player, ui, grid);
    }
    const float progress =
        player->direction != 0 ? ui_animation(ui, player->stepped_at, LESSON_STEP_SECONDS) : 1;
    if (progress < 1) {
        animate_moves(player, ui, player->direction > 0, progress);
    }
    draw_step(player, ui);
    visit_places(player, ui, 0, mark_if_wrong);
}

static void draw_legend_entry(Ui *ui, Rect *row, ColorRole color, const char *words) {
    const TextStyle style = text_style(ui, TEXT_SMALL);
    canvas_outline(&ui->canvas, rect_centred(rect_cut_left(row, 12), 12, 12), 3, 2, ui_color(ui, color));
    rect_cut_left(row, 5);
    ui_label(ui, rect_cut_left(row, ceilf(text_width(ui, span_of(words), style)) + 12), words, style);
}

void board_draw_legend(Ui *ui, Rect *column) {
    Rect row = rect_next_row(column, 18);
    draw_legend_entry(ui, &row, COLOR_TEXT, SAY(ui, "(i, j)"));
    draw_legend_entry(ui, &row, READ_COLOR, SAY(ui, "read{#lesson}"));
    draw_legend_entry(ui, &row, WRITTEN_COLOR, SAY(ui, "written{#lesson}"));
}

const char *board_describe(const LessonPlayer *player, Ui *ui) {
    const Lesson *lesson = player->lesson;
    GridCell pointed;
    LessonPlace place;
    if (!grid_view_pointed_cell(&player->grid, &pointed) || !board_find_place(lesson, pointed, &place)) {
        return SAY(ui, "N steps forward and B back. Shift+N skips to the next change.");
    }
    const Cell at = place.cell;
    const LessonCell cell = lesson_cell(lesson, place);
    if (cell.is_empty) {
        return SAY(ui, "({0}, {1}) holds nothing.", at.y, at.x);
    }
    if (lesson_is_wrong(lesson, place)) {
        return SAY(ui, "({0}, {1}) differs from the right answer.", at.y, at.x);
    }
    if (!cell_equals(cell.origin, at)) {
        return SAY(ui, "({0}, {1}) holds the cell that began at ({2}, {3}).", at.y, at.x, cell.origin.y,
                   cell.origin.x);
    }
    return cell.is_written ? SAY(ui, "({0}, {1}) has been written.", at.y, at.x)
                           : SAY(ui, "({0}, {1}) is as it was at the start.", at.y, at.x);
}
