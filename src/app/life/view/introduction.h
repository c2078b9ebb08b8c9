/* Conway's four rules on a card, each numbered on a cell of the board that it applies to. */
#pragma once

#include "app/life/worker/controller.h"

bool life_can_introduce(const Frame *frame, const GridView *view);
void life_number_examples(const Frame *frame, const GridView *view, Ui *ui);
void life_run_introduction(App *app, Rect area);
