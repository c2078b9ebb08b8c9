/* The part of the panel that offers other ways to read what was opened. */
#pragma once

#include "app/rotate/editing.h"

typedef struct SourcePanel {
    int32_t threshold; /* where its slider stands */
    bool threshold_moved;
    bool shows_all_layouts;
} SourcePanel;

void source_panel_run(SourcePanel *panel, Editing *editing, Ui *ui, Rect *column);
