/* The side panel. */
#pragma once

#include "app/rotate/view/array_panel.h"
#include "app/rotate/view/picture_panel.h"
#include "ui/widgets/text_field.h"

/* What stands under the orientations, for a bitmap. */
typedef enum PanelPage { PAGE_SOURCE, PAGE_SYMMETRY, PAGE_BYTES, PAGE_COUNT } PanelPage;

typedef struct FigurePanel {
    PanelPage page;
    ArrayPanel array;
    PicturePanel picture;
    TextField name;   /* of the array to write */
    TextField fill;   /* the exercise's fill character */
    Rect edit_button; /* its menu hangs from it */
} FigurePanel;

/* For other work. */
void figure_panel_reset(FigurePanel *panel, const FigureSource *source);
void figure_panel_run(FigurePanel *panel, FigureView *view, Ui *ui, Rect *column);
