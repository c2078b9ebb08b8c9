/* The mode's commands, which are given a MinesTab, and the toolbar that offers the usual ones. */
#pragma once

#include "app/services/buttons.h"

extern const CommandContext MINES_CONTEXTS[];

void mines_toolbar(void *state, Toolbar *toolbar);
