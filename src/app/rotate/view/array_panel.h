/* The panel's page for source code: its arrays, their glyphs, and the other ways to read one. */
#pragma once

#include "app/rotate/view/figure_view.h"

typedef struct ArrayPanel {
    bool shows_all_layouts;
} ArrayPanel;

void array_panel_run(ArrayPanel *panel, FigureView *view, Ui *ui, Rect *column);
