/* The mouse, as fast players use it: a flag lands on the press, and everything else on the release, wherever
 * on the board the pointer has got to by then. */
#pragma once

#include "ui/grid/view.h"

/* `state` is a MinesTab. */
void mines_pointer(void *state, const GridPointer *pointer);
