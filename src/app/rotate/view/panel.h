/* The side panel. */
#pragma once

#include "app/rotate/view/figure_view.h"
#include "app/rotate/view/source_panel.h"
#include "ui/widgets/text_field.h"

typedef struct FigurePanel {
    SourcePanel source;
    TextField fill;   /* the exercise's fill character */
    Rect edit_button; /* its menu hangs from it */
} FigurePanel;

/* For a figure from another source. */
void figure_panel_reset(FigurePanel *panel, const FigureSource *source);
void figure_panel_run(FigurePanel *panel, FigureView *view, Ui *ui, Rect *column);
