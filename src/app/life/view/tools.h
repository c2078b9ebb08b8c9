/* Painting, selecting, dragging a selection and placing a ghost, by pointer or by key. */
#pragma once

#include "app/life/worker/controller.h"

typedef enum Tool { TOOL_DRAW, TOOL_SELECT, TOOL_MOVE, TOOL_COUNT } Tool;

typedef enum Drag { DRAG_NONE, DRAG_PAINT, DRAG_SELECT, DRAG_SELECTION } Drag;

enum { MOST_PENDING_CELLS = 256 };

/* Painted cells that no frame shows yet. They are drawn on top, so that a stroke never lags. */
typedef struct PendingPaint {
    uint8_t state;
    size_t count;
    GridCell cells[MOST_PENDING_CELLS];
    RequestId requests[MOST_PENDING_CELLS];
} PendingPaint;

typedef struct LifeTools {
    LifeController *controller;
    GridView *view;
    Tool tool;
    Brush brush;
    Rule brush_rule; /* that it was chosen under */
    Drag drag;
    bool dragged;    /* beyond the first cell */
    GridCell anchor; /* where the drag or the selection began */
    GridCell end;    /* where it has got to */
    PendingPaint pending;
} LifeTools;

/* At the start of each pass. */
void life_tools_update(LifeTools *tools);
void life_tools_pointer(LifeTools *tools, const GridPointer *pointer);
/* Takes up the drawing tool too. It goes round from the last state to the first. */
void life_tools_choose_state(LifeTools *tools, int32_t state);

void life_tools_end_drag(LifeTools *tools);
void life_tools_paint(LifeTools *tools, PatternEditKind kind, GridCell cell);
/* Moves the keyboard's cursor, and selects from where it stood when that began. */
void life_tools_extend_selection(LifeTools *tools, Cell arrow);
