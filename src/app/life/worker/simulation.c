#include "app/life/worker/simulation.h"

#include "core/life/rule/states.h"

#include <math.h>

static bool is_playing(const Simulation *simulation) {
    return simulation->view.run != 0 && simulation->view.run != simulation->failed_run;
}

static bool is_moving(const Simulation *simulation) {
    return is_playing(simulation) || simulation->seek.request != 0;
}

static void update_search(Simulation *simulation) {
    identity_search_update(&simulation->search, &simulation->session, is_moving(simulation));
}

static void clear_trail(Simulation *simulation) {
    trail_clear(&simulation->trail, simulation->session.editor.store);
}

static bool wants_trail(const Simulation *simulation) {
    return simulation->view.shows_trail && !simulation->view.is_hidden &&
           !states_have_colors(&life_session_now(&simulation->session)->state.rule);
}

void simulation_set_view(Simulation *simulation, const ViewRequest *view) {
    const bool changes_speed = view->run != simulation->view.run || view->speed != simulation->view.speed ||
                               view->stride != simulation->view.stride;
    simulation->view = *view;
    simulation->session.editor.ghost_place = view->ghost_place;
    if (!wants_trail(simulation)) {
        clear_trail(simulation);
    }
    if (changes_speed) {
        simulation->playback = playback_begin();
        /* Only Play itself steps at once: not the end of a stroke, nor a change of speed. */
        if (view->run == simulation->last_run && view->speed != SPEED_DOUBLING) {
            simulation->playback.due += 1 / (double)view->speed;
        }
        simulation->last_run = MAX(simulation->last_run, view->run);
        update_search(simulation);
    }
}

bool simulation_stop_seek(Simulation *simulation, RequestId id) {
    if (simulation->seek.request == 0 || simulation->seek.request > id) {
        return false;
    }
    if (!simulation->seek.blocks_queue) {
        simulation->jumps++;
        history_end_step(simulation->session.editor.history);
    }
    simulation->seek = (Seek){0};
    simulation->playback = playback_begin();
    update_search(simulation);
    return true;
}

/* A jump is an undo step of its own; steps join the running around them. */
static bool start_seek(Simulation *simulation, const Request *request, Error *error) {
    History *history = simulation->session.editor.history;
    const int64_t base = request->kind == REQUEST_STEP ? history_generation(history) : 0;
    const int64_t goal = MAX(base + request->generation, history_start(history)->generation);
    if (request->kind == REQUEST_GO_TO) {
        history_end_step(history);
    }
    const int64_t last_edit = segment_origin(history_segment(history))->generation;
    if (!life_session_seek(&simulation->session, goal, error)) {
        return false;
    }
    if (goal < simulation->trail.state.generation || goal < last_edit) {
        clear_trail(simulation);
    }
    if (goal < last_edit) {
        simulation->messages.warning =
            MESSAGE("the edit at generation {0:,} is left behind; Ctrl+Z returns to it", last_edit);
    }
    simulation->seek = seek_begin(request, history_generation(history), goal);
    if (simulation->seek.from == goal) {
        simulation_stop_seek(simulation, request->id);
    }
    return true;
}

static bool edit(Simulation *simulation, const PatternEdit *edit, Error *error) {
    const History *history = simulation->session.editor.history;
    const int64_t before = history_generation(history);
    const bool done = life_session_edit(&simulation->session, edit, &simulation->messages.warning, error);
    simulation->jumps += edit_is_undo_or_redo(edit) && history_generation(history) != before;
    return done;
}

static bool carry_out(Simulation *simulation, const Request *request, Error *error) {
    switch (request->kind) {
    case REQUEST_EDIT: return edit(simulation, &request->edit, error);
    case REQUEST_OPEN: return life_session_open(&simulation->session, request->document, error);
    case REQUEST_PASTE: return life_session_paste(&simulation->session, request->document, error);
    case REQUEST_OPEN_GHOST: return life_session_open_ghost(&simulation->session, error);
    case REQUEST_NOTES: return life_session_set_notes(&simulation->session, request->notes, error);
    default: return start_seek(simulation, request, error);
    }
}

/* A jump goes on through an edit of its pattern, and ends at any other request. */
void simulation_handle(Simulation *simulation, const Request *request) {
    const bool has_selection = life_session_now(&simulation->session)->has_selection;
    Error error;
    const bool changes_past = request->kind == REQUEST_EDIT
                                  ? edit_is_undo_or_redo(&request->edit) ||
                                        request->edit.kind == EDIT_RESTART ||
                                        edit_starts_anew(&request->edit, has_selection)
                                  : request->kind == REQUEST_OPEN || request->kind == REQUEST_OPEN_GHOST;
    if (changes_past) {
        clear_trail(simulation);
    }
    if (request->kind != REQUEST_EDIT || changes_past) {
        simulation_stop_seek(simulation, request->id);
    }
    if (request->document) {
        simulation->messages.warning = request->document->warning;
    }
    if (!carry_out(simulation, request, &error)) {
        simulation->messages.failure = error;
    }
    update_search(simulation);
}

double simulation_due(const Simulation *simulation) {
    const double next_search = simulation->view.is_hidden ? INFINITY : simulation->search.due;
    if (simulation->seek.request != 0) {
        return 0;
    }
    return is_playing(simulation) ? MIN(simulation->playback.due, next_search) : next_search;
}

bool simulation_work(Simulation *simulation, TimeSlice *slice) {
    History *history = simulation->session.editor.history;
    Seek *seek = &simulation->seek;
    const int64_t before = history_generation(history);
    if (seek->request == 0 && system_seconds() >= simulation->search.due) {
        return identity_search_run(&simulation->search, &simulation->session, is_moving(simulation), slice);
    }
    Error error;
    const bool done = seek->request != 0
                          ? seek_continue(seek, history, slice, &error)
                          : playback_step(&simulation->playback, &simulation->view, history, slice, &error);
    if (!done) {
        simulation->messages.failure = error;
        simulation->messages.failed_run = simulation->failed_run = simulation->view.run;
    }
    if (!done || history_generation(history) == seek->goal) {
        simulation_stop_seek(simulation, seek->request);
    }
    update_search(simulation);
    return history_generation(history) != before || !is_moving(simulation);
}

Frame *simulation_frame(Simulation *simulation, RequestId shown) {
    const Editor *editor = &simulation->session.editor;
    if (wants_trail(simulation)) {
        trail_follow(&simulation->trail, editor->store, editor->history, &simulation->messages.failure);
    } else {
        clear_trail(simulation);
    }
    Frame *frame = frame_create(&simulation->session, &simulation->trail, &simulation->view,
                                &simulation->messages.failure);
    if (frame) {
        frame->request = shown;
        frame->identity = simulation->search.description;
        frame->identity.from = frame->identity.from > frame->generation ? frame->identity.from : 0;
        frame->is_moving = is_moving(simulation);
        frame->jumps = simulation->jumps;
        frame->rate = simulation->playback.rate;
    }
    return frame;
}
