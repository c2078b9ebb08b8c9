/* The one tooltip. Widgets ask for it during a pass, and it is drawn last. */
#pragma once

#include "ui/ui.h"

/* Shows `text` once the pointer, or the keyboard's focus, has rested on `rect`. `keys` may be NULL. */
void ui_tooltip(Ui *ui, UiId id, Rect rect, const char *text, const char *keys);
void ui_tooltip_draw(Ui *ui);
