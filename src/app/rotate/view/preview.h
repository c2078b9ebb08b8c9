/* A figure's picture and caption in the list of earlier work. */
#pragma once

#include "app/documents/preview.h"

/* `work` is a TurnedFigure. */
void figure_preview(void *work, Preview *preview);
