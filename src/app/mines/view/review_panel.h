/* The panel's part for a finished game: the outcome, the review and the score. */
#pragma once

#include "app/mines/tab.h"

void mines_review_panel(MinesTab *tab, Rect *column);
