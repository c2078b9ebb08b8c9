/* The one grid view: its camera, the cell under the pointer, and the keyboard's cursor. */
#pragma once

#include "ui/grid/camera.h"
#include "ui/ui.h"

typedef enum PointerPhase {
    POINTER_PRESS,
    POINTER_DRAG,
    POINTER_RELEASE,
    POINTER_CANCEL, /* the drag ended with no release, as when the window loses the focus */
} PointerPhase;

/* A press on the grid, and all that follows until every button is up. */
typedef struct GridPointer {
    PointerPhase phase;
    MouseButton button; /* that went down or up */
    uint32_t buttons;   /* now held */
    uint32_t modifiers;
    GridCell cell;     /* the nearest in view, which may lie beyond a bounded grid */
    GridCell previous; /* at the last event, so that a stroke can be joined up */
    bool inside;       /* the pointer is over a cell of the grid */
} GridPointer;

typedef enum GridDrag { GRID_DRAG_NONE, GRID_DRAG_PAN, GRID_DRAG_OWNER } GridDrag;

typedef struct GridView {
    /* The owner sets these, and may change them at any time. */
    float largest_fit;          /* of a fitted tile, in points, unless the window is very tall */
    uint32_t pan_buttons;       /* Ctrl with the left button always pans */
    bool wheel_off_when_fitted; /* and its tiles are large enough to read */
    bool takes_tiny_clicks;     /* the left button still goes to the owner below four pixels a cell */

    Camera camera;
    float scale;
    Box content;
    bool bounded;
    bool fitted; /* so it fits again when the window's size changes */
    double target_zoom;
    Point zoom_anchor; /* in pixels */
    double last_time;
    float wheel_remainder; /* of a notch */

    bool hovering;
    GridCell hover;
    bool cursor_shown;
    GridCell cursor;
    GridDrag drag;
    Point drag_point;
    GridCell drag_cell;
} GridView;

GridView grid_view_make(float largest_fit);

/* A grid of this size from (0, 0), which cannot be panned out of view. It is fitted whenever the size
 * changes. */
void grid_view_set_size(GridView *view, int64_t width, int64_t height);
/* An endless grid, and what on it "fit" should show. */
void grid_view_set_content(GridView *view, Box content);

void grid_view_fit(GridView *view);
/* Fits a part of an endless grid. A bounded one is fitted whole. */
void grid_view_fit_box(GridView *view, Box box);
/* Zooms smoothly in, or out for negative steps, about the middle. */
void grid_view_zoom(GridView *view, int32_t steps);
/* Moves the camera by eighths of the view. */
void grid_view_pan(GridView *view, int32_t x, int32_t y);
void grid_view_centre_on(GridView *view, Box box);
/* Pans just enough to bring the cell into view. */
void grid_view_reveal(GridView *view, GridCell cell);

/* Cells are too small to aim at, so a left drag pans. */
bool grid_view_is_tiny(const GridView *view);

/* The first move only shows the cursor. */
void grid_view_move_cursor(GridView *view, int32_t x, int32_t y);
/* The cell to explain: the cursor's while that shows, else the pointer's. False if there is neither. */
bool grid_view_pointed_cell(const GridView *view, GridCell *cell);
/* The cell for a key to act on: the pointed one, or else the cursor, which it then shows. */
GridCell grid_view_key_cell(GridView *view);

/* Once a pass. Zooms and pans by itself, and returns true when `pointer` holds an event for the owner. */
bool grid_view_run(GridView *view, Ui *ui, Rect area, GridPointer *pointer);

/* Calls `visit` for each cell of a drag after the previous one, up to the present one. */
void grid_pointer_trace(const GridPointer *pointer, void (*visit)(void *data, GridCell cell), void *data);
