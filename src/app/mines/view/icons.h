/* The mode's own icons. */
#pragma once

#include "ui/draw/icon.h"

extern const Icon MINES_ICON_MINE, MINES_ICON_FLAG, MINES_ICON_HINT, MINES_ICON_ODDS, MINES_ICON_LEVEL,
    MINES_ICON_CUP, MINES_ICON_START;
