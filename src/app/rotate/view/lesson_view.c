#include "app/rotate/view/lesson_view.h"

#include "app/rotate/view/marks.h"
#include "app/services/buttons.h"
#include "core/lesson/quarter_turn.h"
#include "ui/grid/tiles.h"
#include "ui/widgets/panel.h"

static void run_method_choice(LessonPlayer *player, GridView *grid, Ui *ui, Rect row) {
    const Lesson *lesson = &player->lesson;
    MessageId names[QUARTER_TURN_METHOD_COUNT];
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        names[i] = QUARTER_TURN_METHODS[i].name;
    }
    size_t chosen = (size_t)(lesson->method - QUARTER_TURN_METHODS);
    if (ui_dropdown(ui, ui_id("rotate.method"), row, names, COUNT_OF(names), &chosen)) {
        lesson_player_open(player, (Lesson){&QUARTER_TURN_METHODS[chosen], lesson->width, lesson->height, 0},
                           grid);
    }
}

static void run_step_controls(LessonPlayer *player, GridView *grid, App *app, Rect *column) {
    const Rect row = rect_next_row(column, CONTROL_HEIGHT);
    app_icon_button(app, rect_part(row, 0, 3, SPACE), "rotate.back");
    Button play = app_command_look(app, "rotate.play");
    play.label = NULL;
    play.icon = player->playing ? &ICON_PAUSE : &ICON_PLAY;
    play.look = BUTTON_PRIMARY;
    app_button_as(app, rect_part(row, 1, 3, SPACE), "rotate.play", &play);
    app_icon_button(app, rect_part(row, 2, 3, SPACE), "rotate.next");

    int32_t done = (int32_t)player->lesson.done;
    const int32_t length = (int32_t)lesson_length(&player->lesson);
    if (length > 0 && ui_slider(&app->ui, ui_id("rotate.step"), rect_next_row(column, CONTROL_HEIGHT - SPACE),
                                0, length, &done)) {
        lesson_player_go_to(player, done, grid, app->ui.now);
    }
}

static void show_step(const Lesson *lesson, Ui *ui, Rect *column) {
    const int64_t length = lesson_length(lesson);
    Card card = {.tone = lesson->done == length ? TONE_GOOD : TONE_ACCENT,
                 .icon = lesson->done == length ? &ICON_CHECK : NULL};
    if (lesson->done == 0) {
        card.title = SAY(ui, "{0:,} {0|step|steps}", length);
        card.text = length > 0 ? SAY(ui, "Press N for the next step, and B to go back.")
                               : SAY(ui, "A single cell stays where it is.");
    } else {
        card.title = SAY(ui, "Step {0:,} of {1:,}", lesson->done, length);
        card.text = ui_say(ui, lesson->method->step(lesson, lesson->done - 1).description);
    }
    ui_card(ui, column, &card);
}

static void show_method(const LessonMethod *method, bool square, Ui *ui, Rect *column) {
    ui_paragraph(ui, column, ui_phrase(ui, method->idea), text_style(ui, TEXT_DIM));
    rect_cut_top(column, SPACE);
    ui_card(ui, column, &(Card){.text = square && method->square_code ? method->square_code : method->code});
    if (!square && method->in_place) {
        ui_paragraph(ui, column,
                     SAY(ui, "Working in place needs a square, so the figure is filled out to one."),
                     text_style(ui, TEXT_SMALL));
    }
}

void lesson_panel_run(LessonPlayer *player, GridView *grid, App *app, Rect *column) {
    Ui *ui = &app->ui;
    const Lesson *lesson = &player->lesson;
    Rect head = rect_next_row(column, CONTROL_HEIGHT);
    const Rect close = rect_cut_right(&head, CONTROL_HEIGHT);
    ui_label(ui, head, SAY(ui, "Three ways to turn right"), text_style(ui, TEXT_STRONG));
    run_method_choice(player, grid, ui, rect_next_row(column, CONTROL_HEIGHT));
    run_step_controls(player, grid, app, column);
    show_step(lesson, ui, column);
    show_method(lesson->method, lesson->width == lesson->height, ui, column);
    app_icon_button(app, close, "rotate.leave-lesson");
}

static GridCell place_of(const LessonStep *step, int32_t index) {
    const Cell place = step->places[index % step->count];
    return (GridCell){place.x, place.y};
}

static Point centre_of(const GridView *grid, const LessonStep *step, int32_t index) {
    return rect_centre(grid_tile_rect(grid, place_of(step, index)));
}

/* Each tile is drawn on its way to where it now is. Undoing a copy moves nothing. */
static void draw_moving_tiles(const Scene *scene, Ui *ui, bool forward, float progress) {
    const Lesson *lesson = scene->lesson;
    const LessonStep step = lesson->method->step(lesson, lesson->done - forward);
    const int32_t count = lesson->method->in_place ? step.count : forward;
    for (int32_t i = 0; i < count; i++) {
        canvas_fill(&ui->canvas, grid_tile_rect(scene->grid, place_of(&step, i + forward)),
                    ui_color(ui, COLOR_STAGE));
    }
    for (int32_t i = 0; i < count; i++) {
        const Point from = centre_of(scene->grid, &step, i + !forward);
        const Point to = centre_of(scene->grid, &step, i + forward);
        const Point now = {from.x + (to.x - from.x) * progress, from.y + (to.y - from.y) * progress};
        scene_draw_tile(scene, ui, place_of(&step, i + forward), now, 1);
    }
}

static void mark_last_step(const Lesson *lesson, const GridView *grid, Ui *ui) {
    const LessonStep step = lesson->method->step(lesson, lesson->done - 1);
    const Color color = ui_color(ui, COLOR_WARNING);
    for (int32_t i = 0; i < (lesson->method->in_place ? step.count : 1); i++) {
        marks_draw_arrow(grid, ui, centre_of(grid, &step, i), centre_of(grid, &step, i + 1), color);
    }
    for (int32_t i = 0; i < step.count; i++) {
        const Cell indices = lesson_indices(lesson, step.places[i]);
        grid_draw_ring(grid, ui, box_of_cell(step.places[i].x, step.places[i].y), color);
        marks_draw_tag(grid, ui, place_of(&step, i), SAY(ui, "({0}, {1})", indices.y, indices.x));
    }
}

void lesson_draw_marks(const LessonPlayer *player, const Scene *scene, Ui *ui) {
    const Lesson *lesson = &player->lesson;
    const GridView *grid = scene->grid;
    if (lesson->method->in_place) {
        marks_draw_rulers(grid, ui, grid->content);
    } else {
        marks_draw_rulers(grid, ui, box_of_size(lesson->width, lesson->height));
        marks_draw_rulers(grid, ui,
                          (Box){lesson_second_grid(lesson), 0, grid->content.right, lesson->width - 1});
    }
    const float progress =
        player->direction != 0 ? ui_animation(ui, player->stepped_at, LESSON_STEP_SECONDS) : 1;
    if (progress < 1) {
        draw_moving_tiles(scene, ui, player->direction > 0, progress);
    }
    if (lesson->done > 0) {
        mark_last_step(lesson, grid, ui);
    }
}
