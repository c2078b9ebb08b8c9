/* The states to draw with, for a rule that has more than two. */
#pragma once

#include "app/life/view/tools.h"

void life_run_palette(LifeTools *tools, Ui *ui, Rect *column);
