/* The lesson in the window: stepping, its panel, and the marks on the cells that move. */
#include "app/rotate/marks.h"
#include "app/rotate/state.h"

#include "ui/grid/tiles.h"
#include "ui/widgets/panel.h"

#include <math.h>

#define STEP_SECONDS 0.24
#define SLOWEST_PACE 2.0  /* steps a second */
#define LONGEST_PLAY 20.0 /* seconds */
#define FRAME_SECONDS (1.0 / 30)

typedef struct MethodText {
    MessageId idea;
    const char *code[2]; /* for a rectangle, and for a square */
} MethodText;

static const MethodText METHODS[LESSON_METHOD_COUNT] = {
    {PHRASE("Copy each cell to its place in a second grid. It is the simplest way, but it needs twice the "
            "memory."),
     {"b[j][m-1-i] = a[i][j]", "b[j][n-1-i] = a[i][j]"}},
    {PHRASE("Transpose, so that rows become columns. Then reverse each row. Two flips make one turn."),
     {"a[i][j] ↔ a[j][i]\na[i][j] ↔ a[i][n-1-j]"}},
    {PHRASE("Move four cells at a time, ring by ring, from the outside in. Each cell moves only once."),
     {"t = a[i][j]\na[i][j] = a[n-1-j][i]\na[n-1-j][i] = a[n-1-i][n-1-j]\na[n-1-i][n-1-j] = "
      "a[j][n-1-i]\na[j][n-1-i] = t"}},
};

LessonPlace rotate_place(const Rotate *rotate, GridCell place) {
    if (!box_contains_cell(rotate->view.content, place)) {
        return (LessonPlace){.content = LESSON_GAP};
    }
    const Cell cell = {(int32_t)place.x, (int32_t)place.y};
    return rotate->tutor.on ? lesson_place(&rotate->tutor.lesson, cell)
                            : (LessonPlace){LESSON_CELL, cell, true};
}

static void begin(Rotate *rotate, LessonMethod method) {
    const Cell size = pose_size(rotate_pose(rotate));
    rotate_stroke_end(rotate);
    rotate->motion = (Motion){0};
    rotate->tutor = (Tutor){.on = true, .lesson = {method, size.x, size.y, 0}};
    const Cell board = lesson_board_size(&rotate->tutor.lesson);
    grid_view_set_size(&rotate->view, board.x, board.y);
}

void tutor_start(Rotate *rotate) {
    begin(rotate, rotate->tutor.lesson.method);
}

void tutor_stop(Rotate *rotate) {
    Tutor *tutor = &rotate->tutor;
    if (tutor->on) {
        tutor->on = tutor->playing = false;
        grid_view_set_size(&rotate->view, tutor->lesson.width, tutor->lesson.height);
    }
}

static void move_to(Rotate *rotate, int64_t done) {
    Tutor *tutor = &rotate->tutor;
    const int64_t length = lesson_length(&tutor->lesson);
    const int64_t steps = CLAMP(done, 0, length) - tutor->lesson.done;
    tutor->lesson.done += steps;
    tutor->direction = steps == 1 || steps == -1 ? (int32_t)steps : 0;
    tutor->stepped = rotate->app->ui.now;
    tutor->playing &= tutor->lesson.done < length;
}

void tutor_go_to(Rotate *rotate, int64_t done) {
    Tutor *tutor = &rotate->tutor;
    tutor->playing = false;
    move_to(rotate, done);
    if (tutor->lesson.done > 0 && !rotate->view.fitted) {
        const Cell first = lesson_step(&tutor->lesson, tutor->lesson.done - 1).places[0];
        grid_view_reveal(&rotate->view, (GridCell){first.x, first.y});
    }
}

void tutor_toggle_playing(Rotate *rotate) {
    Tutor *tutor = &rotate->tutor;
    tutor->playing = !tutor->playing;
    if (tutor->playing) {
        move_to(rotate, tutor->lesson.done < lesson_length(&tutor->lesson) ? tutor->lesson.done + 1 : 0);
    }
}

void tutor_tick(Rotate *rotate, Ui *ui) {
    Tutor *tutor = &rotate->tutor;
    if (!tutor->playing) {
        return;
    }
    const double pace = fmax(SLOWEST_PACE, (double)lesson_length(&tutor->lesson) / LONGEST_PLAY);
    const double steps = floor((ui->now - tutor->stepped) * pace);
    if (steps >= 1) {
        move_to(rotate, tutor->lesson.done + (int64_t)fmin(steps, INT32_MAX));
        tutor->direction = pace * STEP_SECONDS > 1 ? 0 : tutor->direction;
    }
    ui_redraw_at(ui, tutor->stepped + fmax(1 / pace, FRAME_SECONDS));
}

static void run_transport(Rotate *rotate, Ui *ui, Rect *column) {
    Tutor *tutor = &rotate->tutor;
    const Rect row = rect_next_row(column, CONTROL_HEIGHT);
    app_icon_button(rotate->app, rect_part(row, 0, 3, SPACE), "rotate.back");
    Button play = app_command_look(rotate->app, "rotate.play");
    play.label = NULL;
    play.icon = tutor->playing ? &ICON_PAUSE : &ICON_PLAY;
    play.look = BUTTON_PRIMARY;
    app_button_as(rotate->app, rect_part(row, 1, 3, SPACE), "rotate.play", &play);
    app_icon_button(rotate->app, rect_part(row, 2, 3, SPACE), "rotate.next");

    int32_t done = (int32_t)tutor->lesson.done;
    const int32_t length = (int32_t)lesson_length(&tutor->lesson);
    if (length > 0 && ui_slider(ui, ui_id("rotate.step"), rect_next_row(column, CONTROL_HEIGHT - SPACE), 0,
                                length, &done)) {
        tutor_go_to(rotate, done);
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
        const LessonStep step = lesson_step(lesson, lesson->done - 1);
        card.title = SAY(ui, "Step {0:,} of {1:,}", lesson->done, length);
        card.text = ui_say(ui, lesson_describe(lesson, &step));
    }
    ui_card(ui, column, &card);
}

static void show_method(const Lesson *lesson, Ui *ui, Rect *column) {
    const MethodText *method = &METHODS[lesson->method];
    const bool square = lesson->width == lesson->height;
    ui_paragraph(ui, column, ui_phrase(ui, method->idea), text_style(ui, TEXT_DIM));
    rect_cut_top(column, SPACE);
    ui_card(ui, column, &(Card){.text = method->code[square && method->code[1]]});
    if (!square && lesson->method != LESSON_COPY) {
        ui_paragraph(ui, column,
                     SAY(ui, "Working in place needs a square, so the figure is filled out to one."),
                     text_style(ui, TEXT_SMALL));
    }
}

void tutor_panel(Rotate *rotate, Ui *ui, Rect *column) {
    static const MessageId names[LESSON_METHOD_COUNT] = {PHRASE("Copy into a second grid"),
                                                         PHRASE("Transpose, then reverse"),
                                                         PHRASE("Four at a time, by rings")};
    Rect head = rect_next_row(column, CONTROL_HEIGHT);
    const Rect close = rect_cut_right(&head, CONTROL_HEIGHT);
    ui_label(ui, head, SAY(ui, "Three ways to turn right"), text_style(ui, TEXT_STRONG));
    size_t method = rotate->tutor.lesson.method;
    if (ui_dropdown(ui, ui_id("rotate.method"), rect_next_row(column, CONTROL_HEIGHT), names,
                    LESSON_METHOD_COUNT, &method)) {
        begin(rotate, (LessonMethod)method);
    }
    run_transport(rotate, ui, column);
    show_step(&rotate->tutor.lesson, ui, column);
    show_method(&rotate->tutor.lesson, ui, column);
    app_icon_button(rotate->app, close, "rotate.leave-lesson");
}

static GridCell place_of(const LessonStep *step, int32_t index) {
    const Cell place = step->places[index % step->count];
    return (GridCell){place.x, place.y};
}

static Point centre_of(const Rotate *rotate, GridCell place) {
    return rect_centre(grid_tile_rect(&rotate->view, place));
}

static int32_t move_count(const LessonStep *step) {
    return step->action == LESSON_COPIES ? 1 : step->count;
}

/* Each tile is drawn on its way to where it now is. Undoing a copy moves nothing. */
static void draw_moving(const Rotate *rotate, Ui *ui, float progress) {
    const Tutor *tutor = &rotate->tutor;
    const bool forward = tutor->direction > 0;
    const LessonStep step = lesson_step(&tutor->lesson, tutor->lesson.done - forward);
    const int32_t count = step.action == LESSON_COPIES && !forward ? 0 : move_count(&step);
    for (int32_t i = 0; i < count; i++) {
        canvas_fill(&ui->canvas, grid_tile_rect(&rotate->view, place_of(&step, i + forward)),
                    ui_color(ui, COLOR_STAGE));
    }
    for (int32_t i = 0; i < count; i++) {
        const GridCell place = place_of(&step, i + forward);
        const Point from = centre_of(rotate, place_of(&step, i + !forward));
        const Point to = centre_of(rotate, place);
        rotate_draw_tile(rotate, ui, place,
                         (Point){(from.x - to.x) * (1 - progress), (from.y - to.y) * (1 - progress)}, 1);
    }
}

void tutor_draw(const Rotate *rotate, Ui *ui) {
    const Tutor *tutor = &rotate->tutor;
    const float progress = tutor->direction != 0 ? ui_animation(ui, tutor->stepped, STEP_SECONDS) : 1;
    if (progress < 1) {
        draw_moving(rotate, ui, progress);
    }
    if (tutor->lesson.done == 0) {
        return;
    }
    const LessonStep step = lesson_step(&tutor->lesson, tutor->lesson.done - 1);
    const Color color = ui_color(ui, COLOR_WARNING);
    for (int32_t i = 0; i < move_count(&step); i++) {
        marks_draw_arrow(&rotate->view, ui, centre_of(rotate, place_of(&step, i)),
                         centre_of(rotate, place_of(&step, i + 1)), color);
    }
    for (int32_t i = 0; i < step.count; i++) {
        const Cell indices = lesson_indices(&tutor->lesson, step.places[i]);
        grid_draw_ring(&rotate->view, ui, box_between(place_of(&step, i), place_of(&step, i)), color);
        marks_draw_tag(&rotate->view, ui, place_of(&step, i), SAY(ui, "({0}, {1})", indices.y, indices.x));
    }
}
