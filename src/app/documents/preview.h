/* A small picture of some work, and a line about it, for the list of earlier work. */
#pragma once

#include "ui/ui.h"

enum { PREVIEW_MOST_COLUMNS = 96, PREVIEW_MOST_ROWS = 60 };

typedef struct Preview {
    Message caption;
    int32_t width; /* in cells, which are drawn as large as fits; either may be 0 */
    int32_t height;
    /* A ColorRole for each cell, in rows of `width`. */
    uint8_t colors[PREVIEW_MOST_COLUMNS * PREVIEW_MOST_ROWS];
} Preview;

/* Sets the size for a grid, and returns how many of that grid's cells lie along the side of one of these. */
int32_t preview_fit(Preview *preview, int32_t width, int32_t height);
void preview_draw(const Preview *preview, Ui *ui, Rect rect);
