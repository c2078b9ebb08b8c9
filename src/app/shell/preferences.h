/* Theme, language, scale and animation: applying their settings, and the dialog that changes them. */
#pragma once

#include "app/documents/mode.h"
#include "core/base/catalog.h"

typedef struct Preferences {
    App *app;
    Catalog catalog;
    const Mode *mode; /* whose options the dialog offers */
    float scale;      /* that the window has; 0 follows the desktop */
} Preferences;

Preferences preferences_make(App *app);
void preferences_free(Preferences *preferences);

/* All but the scale, which must wait for the end of a pass, since it replaces the canvas. */
void preferences_apply(Preferences *preferences);
void preferences_apply_scale(Preferences *preferences);

void preferences_show_dialog(Preferences *preferences, const Mode *mode);
