/* A hint in words, in the panel. */
#pragma once

#include "app/mines/hints.h"

/* Draws nothing unless a hint is on show. */
void mines_hint_cards(App *app, Hints *hints, Rect *column);
