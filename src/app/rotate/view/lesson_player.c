#include "app/rotate/view/lesson_player.h"

#include <math.h>

#define SLOWEST_PACE 2.0  /* steps a second */
#define LONGEST_PLAY 20.0 /* seconds */
#define FRAME_SECONDS (1.0 / 30)

void lesson_player_open(LessonPlayer *player, Lesson lesson, GridView *grid) {
    const Cell board = lesson_board_size(&lesson);
    *player = (LessonPlayer){.is_open = true, .lesson = lesson};
    grid_view_set_size(grid, board.x, board.y);
}

void lesson_player_close(LessonPlayer *player, GridView *grid) {
    if (player->is_open) {
        player->is_open = player->playing = false;
        grid_view_set_size(grid, player->lesson.width, player->lesson.height);
    }
}

static void move_to(LessonPlayer *player, int64_t done, double now) {
    const int64_t length = lesson_length(&player->lesson);
    const int64_t steps = CLAMP(done, 0, length) - player->lesson.done;
    player->lesson.done += steps;
    player->direction = steps == 1 || steps == -1 ? (int32_t)steps : 0;
    player->stepped_at = now;
    player->playing &= player->lesson.done < length;
}

void lesson_player_go_to(LessonPlayer *player, int64_t done, GridView *grid, double now) {
    const Lesson *lesson = &player->lesson;
    player->playing = false;
    move_to(player, done, now);
    if (lesson->done > 0 && !grid->fitted) {
        const Cell first = lesson->method->step(lesson, lesson->done - 1).places[0];
        grid_view_reveal(grid, (GridCell){first.x, first.y});
    }
}

void lesson_player_toggle_playing(LessonPlayer *player, double now) {
    const Lesson *lesson = &player->lesson;
    player->playing = !player->playing;
    if (player->playing) {
        move_to(player, lesson->done < lesson_length(lesson) ? lesson->done + 1 : 0, now);
    }
}

void lesson_player_tick(LessonPlayer *player, Ui *ui) {
    if (!player->playing) {
        return;
    }
    const double pace = fmax(SLOWEST_PACE, (double)lesson_length(&player->lesson) / LONGEST_PLAY);
    const double steps = floor((ui->now - player->stepped_at) * pace);
    if (steps >= 1) {
        move_to(player, player->lesson.done + (int64_t)fmin(steps, INT32_MAX), ui->now);
        player->direction = pace * LESSON_STEP_SECONDS > 1 ? 0 : player->direction;
    }
    ui_redraw_at(ui, player->stepped_at + fmax(1 / pace, FRAME_SECONDS));
}
