/* The dialogs that ask for a width and a height. */
#pragma once

#include "app/rotate/editing.h"

void resize_dialog_show(Editing *editing);
/* For a figure that was read from a byte array. */
void array_layout_dialog_show(Editing *editing);
/* For a figure with a picture behind it. */
void fit_dialog_show(Editing *editing);
