/* Every colour in the window, by its role. */
#pragma once

#include "core/base/color.h"

typedef enum Theme { THEME_DARK, THEME_LIGHT, THEME_COUNT } Theme;

typedef enum ColorRole {
    COLOR_WINDOW, /* the bars and the panel */
    COLOR_STAGE,  /* behind the grid */
    COLOR_POPUP,
    COLOR_BORDER,
    COLOR_SHADOW,
    COLOR_CONTROL,
    COLOR_CONTROL_HOVER,
    COLOR_CONTROL_PRESSED,
    COLOR_FIELD, /* behind text fields and lists */

    COLOR_TEXT,
    COLOR_TEXT_DIM,
    COLOR_TEXT_DISABLED,

    COLOR_ACCENT, /* as a fill */
    COLOR_ACCENT_HOVER,
    COLOR_ON_ACCENT,
    COLOR_ACCENT_TEXT, /* as text or a line */
    COLOR_ACCENT_SOFT,

    /* Each reads as text on the window and on its own soft fill. Good is bluish and bad is orange-red, so
     * that they stay apart for the colour-blind. */
    COLOR_GOOD,
    COLOR_GOOD_SOFT,
    COLOR_BAD,
    COLOR_BAD_SOFT,
    COLOR_WARNING,
    COLOR_WARNING_SOFT,

    COLOR_TILE, /* empty, dead or open */
    COLOR_TILE_RAISED,
    COLOR_TILE_RAISED_HOVER,
    COLOR_TILE_RISKY, /* what a raised tile turns to as a mine grows likely */
    COLOR_TILE_ON,

    /* COLOR_DIGIT_1 + n - 1 is the digit n, on COLOR_TILE. */
    COLOR_DIGIT_1,
    COLOR_DIGIT_2,
    COLOR_DIGIT_3,
    COLOR_DIGIT_4,
    COLOR_DIGIT_5,
    COLOR_DIGIT_6,
    COLOR_DIGIT_7,
    COLOR_DIGIT_8,

    COLOR_ROLE_COUNT,
} ColorRole;

Color theme_color(Theme theme, ColorRole role);
