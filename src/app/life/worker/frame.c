#include "app/life/worker/frame.h"

#include "core/lesson/lesson.h"
#include "core/life/rule/states.h"

#include <stdlib.h>

/* Drawn beyond the view, in pixels, so that a pan shows cells at its leading edge before the next frame. */
enum { MARGIN = 48 };

/* Edges put around a pattern on the open plane leave it this much room. */
enum { LEAST_NEW_SIDE = 48, NEW_MARGIN = 32 };

/* The middle of a pattern wobbles from phase to phase, so it may drift this far before the camera moves. */
#define FOLLOW_SLACK (2 * GRID_OFFSET_ONE)

static Camera followed(Camera camera, Box cells) {
    Camera centred = camera;
    camera_centre_on(&centred, cells);
    camera.x = CLAMP(camera.x, centred.x - FOLLOW_SLACK, centred.x + FOLLOW_SLACK);
    camera.y = CLAMP(camera.y, centred.y - FOLLOW_SLACK, centred.y + FOLLOW_SLACK);
    return camera;
}

static Viewport viewport_for(Camera camera, const Topology *topology) {
    const PixelBox area = camera.area;
    const Box grid = bounds_of(topology);
    camera.area =
        (PixelBox){area.left - MARGIN, area.top - MARGIN, area.right + MARGIN, area.bottom + MARGIN};
    return area.right > area.left ? raster_viewport(&camera, &grid) : (Viewport){0};
}

static void add_ghost(Frame *frame, const LifeSession *session, GridCell place) {
    const Ghost *ghost = &session->editor.ghost;
    render_ghost(session->editor.store, ghost->tree, place.x, place.y, frame->viewport, frame->shades);
    frame->has_ghost = true;
    frame->ghost_box = ghost_box_at(ghost, place);
    frame->paste_mode = session->editor.paste_mode;
    frame->ghost_rule = session->pasted->pattern.state.rule;
}

static bool add_board(Frame *frame, const LifeSession *session, const Trail *trail, const ViewRequest *view,
                      Error *error) {
    NodeStore *store = session->editor.store;
    const UniverseState *state = &life_session_now(session)->state;
    frame->shows_states = states_have_colors(&state->rule);
    if (frame->shows_states) {
        render_states(store, state->tree, frame->viewport, frame->shades);
    } else if (frame->viewport.level > 0 || !view->shows_fates || state->rule.family != FAMILY_LIFE) {
        render_cells(store, state->tree, frame->viewport, frame->shades);
    } else if (!render_fates(store, state, frame->viewport, frame->shades, error)) {
        return false;
    }
    if (trail->has_begun && !trail_render(trail, store, frame->viewport, frame->shades, error)) {
        return false;
    }
    frame->trail_from = trail->from;
    if (session->pasted) {
        add_ghost(frame, session, view->ghost_place);
    }
    const GridCell cell = frame->explained = view->explained;
    frame->explains = view->explains && box_contains_cell(bounds_of(&state->rule.topology), cell);
    if (frame->explains) {
        frame->explanation = fate_explain(store, state, cell.x, cell.y);
    }
    return true;
}

static void add_facts(Frame *frame, const Editor *editor) {
    const EditState *now = history_now(editor->history);
    frame->source = ref_retain(now->source);
    frame->rule = now->state.rule;
    frame->generation = now->state.generation;
    frame->population = states_population(editor->store, &now->state);
    frame->has_selection = now->has_selection;
    frame->selection = now->selection;
    frame->start = history_start(editor->history)->generation;
    frame->last_edit = segment_origin(history_segment(editor->history))->generation;
    frame->can_move[DIRECTION_UNDO] = history_can_move(editor->history, DIRECTION_UNDO);
    frame->can_move[DIRECTION_REDO] = history_can_move(editor->history, DIRECTION_REDO);
    segment_plot(history_segment(editor->history), frame->generation, &frame->plot);
    if (now->source->notes.format == FORMAT_MATRIX || frame->rule.topology.kind != TOPOLOGY_INFINITE) {
        pattern_outline(editor->store, &(Pattern){now->state, now->source->notes}, &frame->outline);
    }
}

/* On the open plane the board reaches a cell past the live ones, so that its edges change nothing. */
static bool add_lesson_board(Frame *frame, const Editor *editor, Error *error) {
    const EditState *now = history_now(editor->history);
    const bool is_exercise = now->source->notes.format == FORMAT_MATRIX;
    const Pattern pattern = {is_exercise ? *history_start(editor->history) : now->state, now->source->notes};
    Box box;
    if (!rule_is_conway(&frame->rule) || !rule_is_conway(&pattern.state.rule) ||
        !pattern_outline(editor->store, &pattern, &box)) {
        return true;
    }
    if (!is_exercise && frame->rule.topology.kind == TOPOLOGY_INFINITE) {
        box = (Box){clamped_sum(box.left, -1), clamped_sum(box.top, -1), clamped_sum(box.right, 1),
                    clamped_sum(box.bottom, 1)};
    }
    return MAX(box_width(box), box_height(box)) > LESSON_MAX_SIDE ||
           tree_copy_to_grid(editor->store, pattern.state.tree, box, &frame->lesson_board, error);
}

Frame *frame_create(const LifeSession *session, const Trail *trail, const ViewRequest *view, Error *error) {
    NodeStore *store = session->editor.store;
    const UniverseState *state = &life_session_now(session)->state;
    Box cells = BOX_EMPTY;
    const bool follows = tree_box(store, state->tree, &cells) && view->follows;
    const Camera camera = follows ? followed(view->camera, cells) : view->camera;
    const Viewport viewport = viewport_for(camera, &state->rule.topology);
    Frame *frame = malloc_or_fail(sizeof *frame + viewport_block_count(viewport), error);
    if (!frame) {
        return NULL;
    }
    *frame = (Frame){.revision = session->revision,
                     .pattern_revision = session->pattern_revision,
                     .cells = cells,
                     .outline = cells,
                     .camera = camera,
                     .viewport = viewport};
    add_facts(frame, &session->editor);
    const bool drawn =
        add_board(frame, session, trail, view, error) && add_lesson_board(frame, &session->editor, error);
    if (!node_store_check(store, error) || !drawn) {
        frame_free(frame);
        return NULL;
    }
    return frame;
}

void frame_free(Frame *frame) {
    if (frame) {
        ref_release(frame->source);
        bit_grid_free(&frame->lesson_board);
        free(frame);
    }
}

uint8_t frame_shown_state(const Frame *frame, GridCell cell) {
    const Viewport viewport = frame->viewport;
    const GridCell block = {cell.x >> viewport.level, cell.y >> viewport.level};
    if (!box_contains_cell(viewport_blocks(viewport), block)) {
        return 0;
    }
    const uint8_t shade = frame->shades[(block.y - viewport.y) * viewport.width + (block.x - viewport.x)];
    return frame->shows_states ? shade : shade > SHADE_TRAIL && shade != SHADE_FATES + FATE_BORN;
}

bool frame_suggest_grid(const Frame *frame, TopologyKind kind, Topology *grid, Error *error) {
    const Topology *now = &frame->rule.topology;
    const Int128 width = box_width(frame->outline);
    const Int128 height = box_height(frame->outline);
    if (frame->source->notes.format == FORMAT_MATRIX && width > 0) {
        return topology_make(kind, width, height, grid, error);
    }
    return topology_make(kind, now->width > 0 ? now->width : MAX(width + NEW_MARGIN, LEAST_NEW_SIDE),
                         now->height > 0 ? now->height : MAX(height + NEW_MARGIN, LEAST_NEW_SIDE), grid,
                         error);
}
