/* Where a lesson's grids stand in the grid view: side by side, with the first one's corner at (0, 0). */
#pragma once

#include "core/lesson/lesson.h"
#include "ui/grid/view.h"

#define GRID_TITLE_HEIGHT 20.0F

/* With its margin. */
Box board_grid_box(const Lesson *lesson, int32_t grid);
GridCell board_cell_of(const Lesson *lesson, LessonPlace place);
/* False between and around the grids. */
bool board_find_place(const Lesson *lesson, GridCell cell, LessonPlace *place);

/* Sizes the view's content so that, fitted to `area`, the grids and their titles stand clear of its bottom
 * `reserved` points. */
void board_fit(const Lesson *lesson, GridView *view, Rect area, float reserved);
