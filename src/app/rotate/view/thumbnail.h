/* A small picture that can be clicked. It samples its cells, so its cost does not grow with them. */
#pragma once

#include "ui/ui.h"

typedef struct Thumbnail {
    Cell size;
    bool (*is_set)(const void *data, Cell cell);
    const char *(*text)(const void *data, Ui *ui, Cell cell); /* drawn instead, unless it is NULL */
    const void *data;

    const char *captions[2]; /* lines under the picture; either may be NULL */
    const char *tooltip;
    bool selected;
} Thumbnail;

#define THUMBNAIL_GAP 6.0F
#define THUMBNAIL_CAPTION_HEIGHT 14.0F

/* True when it is clicked. */
bool thumbnail_run(Ui *ui, UiId id, Rect rect, const Thumbnail *thumbnail);
