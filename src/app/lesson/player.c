#include "app/lesson/player.h"

#include <math.h>

#define SLOWEST_PACE 2.0  /* steps a second */
#define LONGEST_PLAY 60.0 /* seconds */
#define FRAME_SECONDS (1.0 / 30)

LessonPlayer lesson_player_make(Document *document, const Subject *subject) {
    return (LessonPlayer){.document = document, .subject = subject, .method = SIZE_MAX};
}

void lesson_player_close(LessonPlayer *player) {
    lesson_free(player->lesson);
    player->lesson = NULL;
    player->playing = false;
}

void lesson_player_choose(LessonPlayer *player, size_t method, bool on_own_grid) {
    const LessonMethod *chosen = &player->subject->methods[method];
    LessonInput input;
    player->has_own_grid = player->subject->own_grid(player->document->state, &input);
    on_own_grid &= player->has_own_grid;
    if (!on_own_grid) {
        lesson_input_of_example(chosen, &input);
    }
    Error error;
    Lesson *lesson = lesson_create(chosen, &input, &error);
    if (app_check(player->document->app, lesson != NULL, &error)) {
        lesson_player_close(player);
        player->lesson = lesson;
        player->method = method;
        player->on_own_grid = on_own_grid;
        player->direction = 0;
    }
}

void lesson_player_open(LessonPlayer *player) {
    const Subject *subject = player->subject;
    void *state = player->document->state;
    subject->before_lesson(state);
    const size_t first = subject->exercise(state, &(ExerciseFacts){0}) ? subject->exercise_method : 0;
    LessonInput input;
    player->grid = grid_view_make(1);
    player->grid.pan_buttons = MOUSE_MIDDLE | MOUSE_RIGHT;
    lesson_player_choose(player, player->method == SIZE_MAX ? first : player->method,
                         subject->own_grid(state, &input) && lesson_input_is_instructive(&input));
}

void lesson_player_reload(LessonPlayer *player) {
    if (player->lesson) {
        const size_t done = player->lesson->done;
        lesson_player_choose(player, player->method, player->on_own_grid);
        lesson_seek(player->lesson, done);
    }
}

static void move_to(LessonPlayer *player, size_t step) {
    Lesson *lesson = player->lesson;
    const size_t before = lesson->done;
    lesson_seek(lesson, step);
    player->direction = (lesson->done == before + 1) - (lesson->done + 1 == before);
    player->stepped_at = player->document->app->ui.now;
    player->playing &= lesson->done < lesson->length;
}

void lesson_player_go_to(LessonPlayer *player, size_t step) {
    player->playing = false;
    move_to(player, step);
}

void lesson_player_toggle_playing(LessonPlayer *player) {
    const Lesson *lesson = player->lesson;
    player->playing = !player->playing;
    if (player->playing) {
        move_to(player, lesson->done < lesson->length ? lesson->done + 1 : 0);
    }
}

void lesson_player_tick(LessonPlayer *player, Ui *ui) {
    if (!player->playing) {
        return;
    }
    const double pace = fmax(SLOWEST_PACE, (double)player->lesson->length / LONGEST_PLAY);
    const double steps = floor((ui->now - player->stepped_at) * pace);
    if (steps >= 1) {
        move_to(player, player->lesson->done + (size_t)fmin(steps, INT32_MAX));
        player->direction = pace * LESSON_STEP_SECONDS > 1 ? 0 : player->direction;
    }
    ui_redraw_at(ui, player->stepped_at + fmax(1 / pace, FRAME_SECONDS));
}
