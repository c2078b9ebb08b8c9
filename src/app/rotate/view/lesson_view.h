/* An open lesson's panel, and the marks on its board. */
#pragma once

#include "app/rotate/view/lesson_player.h"
#include "app/rotate/view/scene.h"
#include "app/services/app.h"

void lesson_panel_run(LessonPlayer *player, GridView *grid, App *app, Rect *column);
void lesson_draw_marks(const LessonPlayer *player, const Scene *scene, Ui *ui);
