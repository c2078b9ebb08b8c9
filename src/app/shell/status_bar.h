/* The foot of the window: what the pointed cell means, notices, progress and the zoom. */
#pragma once

#include "app/documents/document.h"

/* A long notice lies over `stage`. */
void status_bar_run(const Document *shown, Rect bar, Rect stage);
