/* Lines, rectangles and fills. */
#pragma once

#include "core/rotate/figure.h"

typedef enum Tool { TOOL_PENCIL, TOOL_LINE, TOOL_RECTANGLE, TOOL_FILL, TOOL_COUNT } Tool;

/* The pencil and the fill use `to` alone. A fill spreads to like cells above, below, left and right. */
typedef struct DrawnShape {
    Tool tool;
    Cell from;
    Cell to;
    int64_t value;
} DrawnShape;

/* What lies outside the figure is left out. Only a fill can fail, and is then half done. */
bool figure_draw(Figure *figure, DrawnShape shape, Error *error);
