/* Buttons and the other small controls. Each returns true when the user has just used it. */
#pragma once

#include "ui/widgets/label.h"
#include "ui/widgets/tooltip.h"

typedef enum ButtonLook { BUTTON_NORMAL, BUTTON_FLAT, BUTTON_PRIMARY } ButtonLook;

typedef struct Button {
    const char *label; /* either this or the icon may be NULL */
    const Icon *icon;
    ButtonLook look;
    bool disabled;
    bool selected;
    bool opens_menu; /* shows an arrow */
    const char *tooltip;
    const char *keys; /* shown in the tooltip */
} Button;

float ui_button_width(Ui *ui, const Button *button);
bool ui_button(Ui *ui, UiId id, Rect rect, const Button *button);

/* A label, with the switch at the right. */
bool ui_switch(Ui *ui, UiId id, Rect rect, const char *label, bool *on);

/* One of a few, all shown side by side. Segment `i` has the id `ui_id_at(id, i)`. */
bool ui_segments(Ui *ui, UiId id, Rect rect, const MessageId labels[], size_t count, size_t *chosen);

/* From `least` to `most`, in whole steps. */
bool ui_slider(Ui *ui, UiId id, Rect rect, int32_t least, int32_t most, int32_t *value);

void ui_progress_bar(Ui *ui, Rect rect, double fraction);

/* A number or a sign on a disc. */
void ui_badge(Ui *ui, Rect rect, const char *label, ColorRole color);
