/* The board, the marks on it, and the status line. */
#pragma once

#include "app/life/view/tools.h"

typedef struct LifeScene {
    const Frame *frame;
    const GridView *view;
    const PendingPaint *pending;
    bool tints;
    bool explains; /* the frame's explained cell is to be shown */
} LifeScene;

void life_draw(LifeScene scene, Ui *ui, Rect area);
const char *life_describe(LifeScene scene, Ui *ui);
