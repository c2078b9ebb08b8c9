/* The figure on screen with its marks, and painting on it or on a lesson's copy of it. */
#pragma once

#include "app/lesson/tutor.h"
#include "app/rotate/editing.h"
#include "app/rotate/view/turn_animation.h"

typedef struct FigureView {
    Editing *editing;
    Tutor *tutor;
    GridView grid;
    GridView sheet;
    bool shows_sheet; /* of a table's glyphs, in place of the one being edited */
    Tool tool;
    TurnAnimation animation;
    Orientation tested_symmetry; /* or ORIENTATION_NONE */
} FigureView;

FigureView figure_view_make(Editing *editing, Tutor *tutor);
/* After the figure has changed. */
void figure_view_follow(FigureView *view, const TurnedFigure *before);

void figure_view_pointer(FigureView *view, const GridPointer *pointer);
/* As a click there. A line or a rectangle takes one for each end. */
void figure_view_act_at_cursor(FigureView *view);
bool figure_view_pointed_cell(const FigureView *view, Cell *cell);

GridView *figure_view_grid(FigureView *view);

void figure_view_draw(const FigureView *view, Ui *ui, Rect area);
const char *figure_view_describe(const FigureView *view, Ui *ui);
