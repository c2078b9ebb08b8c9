/* The toolbar, the panel, and the bar that comes with a ghost. */
#pragma once

#include "app/life/view/census.h"
#include "app/life/view/settings.h"
#include "app/life/view/tools.h"

void life_run_toolbar(Toolbar *toolbar, LifeSettings *settings, bool playing);
void life_run_panel(BoardCensus *census, LifeBoard *board, const LifeSettings *settings, LifeTools *tools,
                    Ui *ui, Rect *column);
/* `census` is the one with the ghost. */
void life_run_ghost_bar(const BoardCensus *census, Rect area);
