/* Describes the whole window, once a pass. */
#pragma once

#include "app/documents/workspace.h"
#include "app/shell/tab_strip.h"
#include "ui/widgets/list.h"

typedef struct Layout {
    Toolbar toolbar;
    TabStrip tab_strip;
    Scroll panels[MAX_MODES];
} Layout;

/* It sets `more_button` to where that lies. */
void layout_run(Layout *layout, Workspace *workspace, Rect *more_button);
