/* The panel's page for a bitmap as an array: its name, its packing, and its bytes with the pointed cell's
 * bit. */
#pragma once

#include "app/rotate/view/figure_view.h"
#include "ui/widgets/text_field.h"

void bytes_panel_run(TextField *name, const FigureView *view, Ui *ui, Rect *column);
