/* The census in the panel, and its marks on the board. */
#pragma once

#include "app/life/census/board_census.h"
#include "app/life/view/board.h"

/* Its sentence, with as many kinds as fit that size; or NULL if there is no census. */
const char *life_say_census(const BoardCensus *board, Ui *ui, Point size, TextStyle style);
/* A button for each kind, and the chosen one's name and code. There must be a verdict. */
void life_run_census(BoardCensus *census, LifeBoard *board, Ui *ui, Rect *column);
void life_draw_census_marks(const BoardCensus *board, const GridView *view, Ui *ui);

/* A thumbnail. An empty picture leaves the place blank. */
void life_draw_object(Ui *ui, Rect rect, const BitGrid *picture);

/* The kind of the object that is pointed at; or NULL. */
const ObjectKind *life_pointed_kind(const BoardCensus *board, const GridView *view);
void life_copy_code(App *app, const ObjectKind *kind);
