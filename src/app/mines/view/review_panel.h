/* The panel's part for a finished game: the outcome, the review and the score. */
#pragma once

#include "app/mines/hints.h"
#include "app/mines/post_game.h"

/* True if the user has moved the slider, to `move`. */
bool mines_review_panel(const PostGame *post_game, Hints *hints, Rect *column, size_t *move);
