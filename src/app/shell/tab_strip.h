/* The row of the present mode's tabs. Those that do not fit are reached by the wheel, or from a menu. */
#pragma once

#include "app/documents/workspace.h"

#define TAB_STRIP_HEIGHT 36.0F

/* Zeroed at first. */
typedef struct TabStrip {
    size_t first;             /* of the tabs in view */
    const Document *revealed; /* the current tab is brought into view when it, or the room, changes */
    size_t revealed_room;
    size_t first_in_menu;
} TabStrip;

void tab_strip_run(TabStrip *strip, Workspace *workspace, Rect rect);
