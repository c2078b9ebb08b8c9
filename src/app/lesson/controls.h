/* The toolbar and the panel of an open lesson. */
#pragma once

#include "app/lesson/player.h"

void lesson_run_toolbar(const LessonPlayer *player, Toolbar *toolbar);
void lesson_run_panel(LessonPlayer *player, Ui *ui, Rect *column);
