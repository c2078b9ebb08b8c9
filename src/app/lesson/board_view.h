/* A lesson's grids, with the marks of its present step. */
#pragma once

#include "app/lesson/player.h"

void board_draw(const LessonPlayer *player, Ui *ui);
/* What the rings on the cells mean. */
void board_draw_legend(Ui *ui, Rect *column);
/* The status line. */
const char *board_describe(const LessonPlayer *player, Ui *ui);
