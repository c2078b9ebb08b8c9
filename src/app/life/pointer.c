/* Painting, selecting, dragging a selection and placing a ghost. */
#include "app/life/life.h"

void life_set_tool(Life *life, Tool tool) {
    life->tool = tool;
    life->view.takes_tiny_clicks = life->frame->has_ghost || tool == TOOL_SELECT;
    life->view.pan_buttons =
        MOUSE_RIGHT | MOUSE_MIDDLE | (tool == TOOL_MOVE && !life->frame->has_ghost ? MOUSE_LEFT : 0);
}

Box life_cells_in_view(const Life *life) {
    const Camera *camera = &life->view.camera;
    const PixelBox area = camera->area;
    return (Box){camera_cell_at(camera, AXIS_X, area.left), camera_cell_at(camera, AXIS_Y, area.top),
                 camera_cell_at(camera, AXIS_X, area.right - 1),
                 camera_cell_at(camera, AXIS_Y, area.bottom - 1)};
}

GridCell life_aim(const Life *life) {
    const Camera *camera = &life->view.camera;
    GridCell cell;
    if (!grid_view_pointed_cell(&life->view, &cell)) {
        cell = (GridCell){camera_cell_at(camera, AXIS_X, (camera->area.left + camera->area.right) / 2),
                          camera_cell_at(camera, AXIS_Y, (camera->area.top + camera->area.bottom) / 2)};
    }
    return cell;
}

static bool in_grid(const Life *life, GridCell cell) {
    return box_contains_cell(bounds_of(&life->frame->edit_state.state.rule.topology), cell);
}

static void paint(Life *life, PatternEditKind kind, GridCell cell) {
    WetInk *wet = &life->wet;
    if (!in_grid(life, cell)) {
        return;
    }
    if (kind == EDIT_TOGGLE) {
        wet->alive = !life_shade_is_alive(life_shade_at(life->frame, cell));
        wet->count = 0;
    }
    const Ticket ticket = life_edit(life, (PatternEdit){.kind = kind, .x = cell.x, .y = cell.y});
    if (wet->count < MOST_WET_CELLS) {
        wet->cells[wet->count] = cell;
        wet->tickets[wet->count++] = ticket;
    }
}

void life_toggle(Life *life, GridCell cell) {
    paint(life, EDIT_TOGGLE, cell);
}

static void continue_stroke(void *data, GridCell cell) {
    paint(data, EDIT_PAINT, cell);
}

static Drag drag_begun_by(const Life *life, const GridPointer *pointer) {
    const EditState *edit_state = &life->frame->edit_state;
    if (pointer->modifiers & MODIFIER_SHIFT) {
        return DRAG_SELECT;
    }
    if (life->tool == TOOL_SELECT) {
        return edit_state->has_selection && box_contains_cell(edit_state->selection, pointer->cell)
                   ? DRAG_SELECTION
                   : DRAG_SELECT;
    }
    return pointer->inside && in_grid(life, pointer->cell) ? DRAG_PAINT : DRAG_NONE;
}

static void press(Life *life, const GridPointer *pointer) {
    if (life->frame->has_ghost) {
        life_edit(life, (PatternEdit){.kind = EDIT_PLACE, .x = pointer->cell.x, .y = pointer->cell.y});
        return;
    }
    life->drag = drag_begun_by(life, pointer);
    life->dragged = false;
    life->anchor = life->reach = pointer->cell;
    life_send_wishes(life);
    if (life->drag == DRAG_PAINT) {
        life_toggle(life, pointer->cell);
    }
}

static int64_t distance(int64_t from, int64_t to) {
    return (int64_t)CLAMP((Int128)to - from, -LIFE_LIMIT, LIFE_LIMIT);
}

static void drag(Life *life, const GridPointer *pointer) {
    const GridCell cell = pointer->cell;
    if (grid_cell_equals(cell, life->reach)) {
        return;
    }
    if (life->drag == DRAG_PAINT) {
        grid_pointer_trace(pointer, continue_stroke, life);
    } else if (life->drag == DRAG_SELECTION) {
        life_edit(life, (PatternEdit){.kind = EDIT_NUDGE,
                                      .x = distance(life->reach.x, cell.x),
                                      .y = distance(life->reach.y, cell.y),
                                      .continues = life->dragged});
    } else if (life->drag == DRAG_SELECT) {
        life_edit(life, (PatternEdit){.kind = EDIT_SELECT, .box = box_between(life->anchor, cell)});
    }
    life->reach = cell;
    life->dragged = true;
}

static void release(Life *life, const GridPointer *pointer) {
    if (life->drag == DRAG_SELECT && !life->dragged && pointer->phase == POINTER_RELEASE) {
        life_edit(life, (PatternEdit){.kind = EDIT_DESELECT});
    }
    life->drag = DRAG_NONE;
}

void life_pointer(void *state, const GridPointer *pointer) {
    Life *life = state;
    if (pointer->phase == POINTER_PRESS && pointer->button == MOUSE_LEFT) {
        press(life, pointer);
    } else if (pointer->phase == POINTER_DRAG) {
        drag(life, pointer);
    } else if (pointer->phase == POINTER_CANCEL || !(pointer->buttons & MOUSE_LEFT)) {
        release(life, pointer);
    }
}
