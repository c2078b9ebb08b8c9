/* The part of the panel with the eight orientations, and the net effect of the turns. */
#pragma once

#include "app/rotate/editing.h"

void orientations_panel_run(Editing *editing, Ui *ui, Rect *column);
