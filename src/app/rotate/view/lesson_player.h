/* Stepping through a lesson, or playing it. */
#pragma once

#include "core/lesson/lesson.h"
#include "ui/grid/view.h"

#define LESSON_STEP_SECONDS 0.24

/* Zeroed at first. */
typedef struct LessonPlayer {
    bool is_open;
    bool playing;
    Lesson lesson;
    int32_t direction; /* 1 or -1 after a single step, which is animated; otherwise 0 */
    double stepped_at;
} LessonPlayer;

/* These two give `grid` the size of the lesson's board, and then its own size back. */
void lesson_player_open(LessonPlayer *player, Lesson lesson, GridView *grid);
void lesson_player_close(LessonPlayer *player, GridView *grid);

/* Pauses with that many steps done, or as near as there is, and brings the last into view. */
void lesson_player_go_to(LessonPlayer *player, int64_t done, GridView *grid, double now);
void lesson_player_toggle_playing(LessonPlayer *player, double now);
void lesson_player_tick(LessonPlayer *player, Ui *ui);
