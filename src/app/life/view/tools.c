#include "app/life/view/tools.h"

#include "core/life/rule/built_in.h"

void life_tools_update(LifeTools *tools) {
    const Frame *frame = tools->controller->frame;
    PendingPaint *pending = &tools->pending;
    size_t kept = 0;
    for (size_t i = 0; i < pending->count; i++) {
        pending->cells[kept] = pending->cells[i];
        pending->requests[kept] = pending->requests[i];
        kept += pending->requests[i] > frame->request;
    }
    pending->count = kept;
    if (!rule_equals_but_for_grid(&frame->rule, &tools->brush_rule)) {
        const BuiltInRule *built_in = built_in_of(&frame->rule);
        tools->brush = (Brush){.state = built_in ? built_in->brush : 1};
        tools->brush_rule = frame->rule;
    }
    tools->view->takes_tiny_clicks = frame->has_ghost || tools->tool == TOOL_SELECT;
    tools->view->pan_buttons =
        MOUSE_RIGHT | MOUSE_MIDDLE | (tools->tool == TOOL_MOVE && !frame->has_ghost ? MOUSE_LEFT : 0);
}

void life_tools_choose_state(LifeTools *tools, int32_t state) {
    const uint8_t chosen = (uint8_t)floor_modulo(state, tools->controller->frame->rule.states);
    tools->brush = (Brush){chosen, .erases = chosen == 0};
    tools->tool = TOOL_DRAW;
}

static bool in_grid(const Frame *frame, GridCell cell) {
    return box_contains_cell(bounds_of(&frame->rule.topology), cell);
}

void life_tools_paint(LifeTools *tools, PatternEditKind kind, GridCell cell) {
    const Frame *frame = tools->controller->frame;
    PendingPaint *pending = &tools->pending;
    if (!in_grid(frame, cell)) {
        return;
    }
    if (kind == EDIT_TOGGLE) {
        const uint8_t state = brush_state(tools->brush, &frame->rule);
        pending->state = frame_shown_state(frame, cell) == render_state_shade(state) ? 0 : state;
        pending->count = 0;
    }
    life_edit(tools->controller, (PatternEdit){.kind = kind, .at = cell, .brush = tools->brush});
    if (pending->count < MOST_PENDING_CELLS) {
        pending->cells[pending->count] = cell;
        pending->requests[pending->count++] = tools->controller->last_request;
    }
}

static void continue_stroke(void *tools, GridCell cell) {
    life_tools_paint(tools, EDIT_PAINT, cell);
}

static Drag drag_begun_by(Tool tool, const Frame *frame, const GridPointer *pointer) {
    if (pointer->modifiers & MODIFIER_SHIFT) {
        return DRAG_SELECT;
    }
    if (tool == TOOL_SELECT) {
        return frame->has_selection && box_contains_cell(frame->selection, pointer->cell) ? DRAG_SELECTION
                                                                                          : DRAG_SELECT;
    }
    return pointer->inside && in_grid(frame, pointer->cell) ? DRAG_PAINT : DRAG_NONE;
}

/* Time stands still under a stroke, which would otherwise die behind the pointer. */
static void press(LifeTools *tools, const GridPointer *pointer) {
    if (tools->controller->frame->has_ghost) {
        life_edit(tools->controller, (PatternEdit){.kind = EDIT_PLACE, .at = pointer->cell});
        return;
    }
    tools->drag = drag_begun_by(tools->tool, tools->controller->frame, pointer);
    tools->dragged = false;
    tools->anchor = tools->end = pointer->cell;
    life_hold(tools->controller, tools->drag == DRAG_PAINT || tools->drag == DRAG_SELECTION);
    if (tools->drag == DRAG_PAINT) {
        life_tools_paint(tools, EDIT_TOGGLE, pointer->cell);
    }
}

static void select_to(LifeTools *tools, GridCell end) {
    tools->end = end;
    life_edit(tools->controller, (PatternEdit){.kind = EDIT_SELECT, .box = box_between(tools->anchor, end)});
}

static void drag(LifeTools *tools, const GridPointer *pointer) {
    const GridCell cell = pointer->cell;
    if (grid_cell_equals(cell, tools->end)) {
        return;
    }
    if (tools->drag == DRAG_PAINT) {
        grid_pointer_trace(pointer, continue_stroke, tools);
    } else if (tools->drag == DRAG_SELECTION) {
        const GridCell offset = {clamped_sum(cell.x, -tools->end.x), clamped_sum(cell.y, -tools->end.y)};
        life_edit(tools->controller,
                  (PatternEdit){.kind = EDIT_NUDGE, .at = offset, .continues = tools->dragged});
    } else if (tools->drag == DRAG_SELECT) {
        select_to(tools, cell);
    }
    tools->end = cell;
    tools->dragged = true;
}

void life_tools_end_drag(LifeTools *tools) {
    tools->drag = DRAG_NONE;
    life_hold(tools->controller, false);
}

void life_tools_pointer(LifeTools *tools, const GridPointer *pointer) {
    if (pointer->phase == POINTER_PRESS && pointer->button == MOUSE_LEFT) {
        press(tools, pointer);
    } else if (pointer->phase == POINTER_DRAG) {
        drag(tools, pointer);
    } else if (pointer->phase == POINTER_CANCEL || !(pointer->buttons & MOUSE_LEFT)) {
        if (tools->drag == DRAG_SELECT && !tools->dragged && pointer->phase == POINTER_RELEASE) {
            life_edit(tools->controller, (PatternEdit){.kind = EDIT_DESELECT});
        }
        life_tools_end_drag(tools);
    }
}

void life_tools_extend_selection(LifeTools *tools, Cell arrow) {
    GridView *view = tools->view;
    if (!view->cursor_shown) {
        grid_view_move_cursor(view, 0, 0);
    }
    const bool continues = (tools->controller->frame->has_selection || life_is_behind(tools->controller)) &&
                           grid_cell_equals(view->cursor, tools->end);
    tools->anchor = continues ? tools->anchor : view->cursor;
    grid_view_move_cursor(view, arrow.x, arrow.y);
    select_to(tools, view->cursor);
}
