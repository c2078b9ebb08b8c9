/* A lesson's C with the present lines lit, and its variables, at the foot of the stage. */
#pragma once

#include "app/lesson/player.h"

/* What it takes off the bottom of `area`, in points. */
float code_view_height(const Lesson *lesson, Rect area);
/* On every pass, since it keeps clicks from the grid beneath. */
void code_view_run(const LessonPlayer *player, Ui *ui, Rect area);
