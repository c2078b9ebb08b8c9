/* The side panel. */
#pragma once

#include "ui/ui.h"

/* `state` is a MinesTab. */
void mines_panel(void *state, Ui *ui, Rect *column);
