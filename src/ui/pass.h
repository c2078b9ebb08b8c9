/* For the owner of a Ui: making it, and what comes before and after the widgets in each pass. */
#pragma once

#include "ui/ui.h"

/* Prepares a zeroed Ui. */
bool ui_open(Ui *ui, Window *window, Error *error);
void ui_close(Ui *ui);

/* A NULL `input` begins a pass that draws. */
void ui_begin(Ui *ui, const Input *input, double now);
/* Afterwards `ui->input` is what no widget used. */
void ui_end(Ui *ui);
