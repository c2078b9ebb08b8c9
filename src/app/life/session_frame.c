#include "app/life/session.h"

#include <stdlib.h>
#include <string.h>

/* Drawn beyond the view, in pixels, so that a pan shows cells at its leading edge before the next frame. */
enum { MARGIN = 48 };

/* The middle of a pattern wobbles from phase to phase, so it may drift this far before the camera moves. */
#define FOLLOW_SLACK (2 * GRID_OFFSET_ONE)

static Camera followed(Camera camera, Box cells) {
    Camera centred = camera;
    camera_centre_on(&centred, cells);
    camera.x = CLAMP(camera.x, centred.x - FOLLOW_SLACK, centred.x + FOLLOW_SLACK);
    camera.y = CLAMP(camera.y, centred.y - FOLLOW_SLACK, centred.y + FOLLOW_SLACK);
    return camera;
}

static Viewport patch_for(Camera camera, const Topology *topology) {
    const PixelBox area = camera.area;
    const Box grid = bounds_of(topology);
    if (area.right <= area.left) {
        return (Viewport){0};
    }
    camera.area =
        (PixelBox){area.left - MARGIN, area.top - MARGIN, area.right + MARGIN, area.bottom + MARGIN};
    return raster_viewport(&camera, &grid);
}

static int64_t held_sum(int64_t one, int64_t other) {
    return (int64_t)CLAMP((Int128)one + other, -LIFE_LIMIT, LIFE_LIMIT);
}

static bool paint(const Session *session, Frame *frame, Error *error) {
    NodeStore *store = session->editor.store;
    const Viewport viewport = frame->viewport;
    const Ghost *ghost = &session->editor.ghost;
    const GridCell place = session->wishes.ghost_place;
    if (viewport.level > 0 || !session->wishes.shows_fates) {
        render_cells(store, frame->edit_state.state.tree, viewport, frame->shades);
    } else if (!render_fates(store, &frame->edit_state.state, viewport, frame->shades, error)) {
        return false;
    }
    if (session->ghost_parcel) {
        render_ghost(store, ghost->tree, place.x, place.y, viewport, frame->shades);
        frame->has_ghost = true;
        frame->ghost_box = (Box){held_sum(ghost->box.left, place.x), held_sum(ghost->box.top, place.y),
                                 held_sum(ghost->box.right, place.x), held_sum(ghost->box.bottom, place.y)};
        frame->ghost_rule = session->ghost_parcel->pattern.state.rule;
    }
    return true;
}

static void add_notes(const Session *session, Frame *frame) {
    const PatternNotes *notes = &session_source(session)->notes;
    const Span name = utf8_head(span_of(buffer_text(&notes->name)), sizeof frame->name - 1);
    memcpy(frame->name, name.data, name.size);
    frame->has_notes = notes->name.size + notes->author.size + notes->comments.size > 0;
    frame->opening = session_source(session)->opening;
    frame->is_own_work = session_source(session)->is_own_work;
    frame->format = notes->format;
    frame->outline = frame->cells;
    if (notes->format == FORMAT_MATRIX || frame->edit_state.state.rule.topology.kind != TOPOLOGY_INFINITE) {
        pattern_frame(session->editor.store, &(Pattern){frame->edit_state.state, *notes}, &frame->outline);
    }
}

static void add_time(const Session *session, Frame *frame) {
    const History *history = session->editor.history;
    frame->start = history_start(history);
    frame->can_undo = history_can_undo(history);
    frame->can_redo = history_can_redo(history);
    frame->is_moving = session_is_moving(session);
    frame->arrivals = session->arrivals;
    frame->rate = session->pace.rate;
    segment_plot(history_segment(history), frame->edit_state.state.generation, &frame->plot);
    frame->identity = session->naming.description;
    frame->identity.from =
        frame->identity.from > frame->edit_state.state.generation ? frame->identity.from : 0;
}

static void add_explanation(const Session *session, Frame *frame) {
    const UniverseState *state = &frame->edit_state.state;
    const GridCell cell = frame->probe = session->wishes.probe;
    frame->has_probe = session->wishes.has_probe && topology_contains(&state->rule.topology, cell.x, cell.y);
    if (frame->has_probe) {
        frame->explanation = fate_explain(session->editor.store, state, cell.x, cell.y);
    }
}

Frame *session_frame(Session *session, Ticket ticket) {
    NodeStore *store = session->editor.store;
    const EditState *now = session_now(session);
    Box cells = BOX_EMPTY;
    const bool follows = tree_box(store, now->state.tree, &cells) && session->wishes.follows;
    const Camera camera = follows ? followed(session->wishes.camera, cells) : session->wishes.camera;
    const Viewport viewport = patch_for(camera, &now->state.rule.topology);
    Frame *frame = malloc(sizeof *frame + (size_t)viewport.width * (size_t)viewport.height);
    Error error;
    if (!frame) {
        error_out_of_memory(&session->news.failure);
        return NULL;
    }
    *frame = (Frame){.ticket = ticket,
                     .edit_state = *now,
                     .population = tree_population(store, now->state.tree),
                     .cells = cells,
                     .camera = camera,
                     .viewport = viewport};
    add_notes(session, frame);
    add_time(session, frame);
    add_explanation(session, frame);
    const bool painted = paint(session, frame, &error);
    if (!node_store_check(store, &error) || !painted) {
        session->news.failure = error;
        free(frame);
        return NULL;
    }
    return frame;
}
