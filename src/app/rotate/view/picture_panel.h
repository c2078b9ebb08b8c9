/* The panel's page for a picture: how it becomes cells, and how those look on a display. */
#pragma once

#include "app/rotate/editing.h"

typedef struct PicturePanel {
    int32_t threshold; /* where its slider stands, which may be ahead of the figure */
    bool is_ahead;
    bool is_dragged; /* the figure has already followed this drag, which is one step to undo */
} PicturePanel;

void picture_panel_run(PicturePanel *panel, Editing *editing, Ui *ui, Rect *column);
