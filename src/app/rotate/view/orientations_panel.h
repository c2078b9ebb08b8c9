/* The eight orientations to click on, and the net effect of the moves so far. */
#pragma once

#include "app/rotate/editing.h"

/* In two rows under a heading; or in one, where room is short. */
void orientations_panel_run(Editing *editing, Ui *ui, Rect *column, bool is_compact);
void orientations_show_net_effect(const TurnedFigure *figure, Ui *ui, Rect *column);
