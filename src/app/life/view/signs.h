/* Buttons that float over the board, and tell of what cannot be seen on it. */
#pragma once

#include "app/life/view/board.h"
#include "app/services/app.h"

/* In a corner, while a search keeps the cores busy. */
void life_run_search_sign(App *app, int64_t soups, Rect area);
/* If the whole pattern is out of sight: at the edge beyond which it lies, with an arrow. It follows it. */
void life_run_lost_sign(App *app, const LifeBoard *board, const Frame *frame, Rect area);
