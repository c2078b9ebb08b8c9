/* The grid on screen: the figure with its marks, or a lesson's board, and painting on either. */
#pragma once

#include "app/rotate/editing.h"
#include "app/rotate/view/lesson_player.h"
#include "app/rotate/view/turn_animation.h"

typedef struct FigureView {
    Editing *editing;
    GridView grid;
    TurnAnimation animation;
    LessonPlayer player;
    Orientation tested_symmetry; /* or ORIENTATION_NONE */
} FigureView;

FigureView figure_view_make(Editing *editing);
/* After the figure has changed. It leaves the lesson. */
void figure_view_follow(FigureView *view, const TurnedFigure *before);
void figure_view_toggle_lesson(FigureView *view);

void figure_view_pointer(FigureView *view, const GridPointer *pointer);
void figure_view_toggle_key_cell(FigureView *view);

void figure_view_draw(const FigureView *view, Ui *ui, Rect area);
const char *figure_view_describe(const FigureView *view, Ui *ui);
