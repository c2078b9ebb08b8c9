#include "app/rotate/state.h"

#include <stdlib.h>

/* Work on more bytes than this goes to a job. */
enum { QUICK_BYTES = 256 * 1024 };

/* Work on a pose, on the window's thread or a job's. */
typedef struct Task {
    Rotate *rotate;
    Pose pose;
    Reshape reshape;
    FigureRequest request;
    Symmetry symmetry;
} Task;

typedef struct TaskKind {
    MessageId label;
    bool (*run)(void *task, const Host *host, Error *error);
    void (*finish)(void *task, const Error *failure);
} TaskKind;

static void perform(JobId *slot, Task wanted, const TaskKind *kind, size_t bytes) {
    Task *task = app_allocate(wanted.rotate->app, sizeof *task);
    if (!task) {
        return;
    }
    *task = wanted;
    task->pose = pose_copy(rotate_pose(task->rotate));
    if (bytes <= QUICK_BYTES) {
        Error error;
        kind->finish(task, kind->run(task, NULL, &error) ? NULL : &error);
        return;
    }
    document_start_job(task->rotate->document, (Job){.lane = JOB_LANE_WORK,
                                                     .label = kind->label,
                                                     .slot = slot,
                                                     .data = task,
                                                     .run = kind->run,
                                                     .finish = kind->finish});
}

static void end_task(Task *task, const Error *failure) {
    if (failure) {
        app_report(task->rotate->app, NULL, failure);
    }
    pose_free(&task->pose);
    free(task);
}

static bool run_search(void *data, const Host *host, Error *error) {
    Task *task = data;
    return figure_symmetry(&task->pose.cells->figure, host, &task->symmetry, error);
}

static void finish_search(void *data, const Error *failure) {
    Task *task = data;
    if (!failure) {
        task->rotate->symmetry = task->symmetry;
    }
    end_task(task, failure);
}

/* A large figure waits for the stroke's end, since a job's hold on the cells would force a copy of them. */
static void search_symmetry(Rotate *rotate) {
    static const TaskKind search = {NULL, run_search, finish_search};
    const size_t bytes = figure_memory(rotate_cells(rotate));
    jobs_cancel(rotate->app->jobs, rotate->symmetry_search);
    rotate->symmetry = 0;
    if (bytes <= QUICK_BYTES || !rotate->stroke.on) {
        perform(&rotate->symmetry_search, (Task){.rotate = rotate}, &search, bytes);
    }
}

/* Keeps the cursor on its cell, and a close view on the cells that it showed. */
static void follow_turn(GridView *view, Orientation move, Cell old_size, Cell size) {
    const GridView old = *view;
    const Cell cursor = {(int32_t)CLAMP(old.cursor.x, 0, old_size.x - 1),
                         (int32_t)CLAMP(old.cursor.y, 0, old_size.y - 1)};
    const Cell moved = orientation_map(move, cursor, old_size.x, old_size.y);
    grid_view_set_size(view, size.x, size.y);
    view->cursor = (GridCell){moved.x, moved.y};
    if (!old.fitted) {
        const Cell seen = {(int32_t)(old.camera.x / GRID_OFFSET_ONE),
                           (int32_t)(old.camera.y / GRID_OFFSET_ONE)};
        const Cell centre = orientation_map(move, seen, old_size.x, old_size.y);
        view->fitted = false;
        view->camera.zoom = view->target_zoom = old.target_zoom;
        grid_view_centre_on(view, (Box){centre.x, centre.y, centre.x, centre.y});
    }
}

static void show_turn(Rotate *rotate, const Pose *old) {
    const Pose *pose = rotate_pose(rotate);
    const Orientation move = orientation_compose(orientation_inverse(old->trail.net), pose->trail.net);
    const double zoom = rotate->view.camera.zoom;
    follow_turn(&rotate->view, move, pose_size(old), pose_size(pose));
    rotate->motion = (Motion){move, rotate->app->ui.now, (float)(zoom / rotate->view.camera.zoom)};
}

static void show_provenance(Rotate *rotate) {
    const Provenance *provenance = rotate_provenance(rotate);
    char fill[CHARACTER_TEXT_SIZE];
    text_field_set(&rotate->fill, character_text(provenance->style.spelling.set, fill).data);
    rotate->threshold = provenance->threshold;
    rotate->stroke.last_erased = rotate_cells(rotate)->kind == FIGURE_CHARACTERS ? '@' : 1;
}

/* Stops whatever was under way on the present pose, and returns a copy of it. */
static Pose leave_pose(Rotate *rotate) {
    jobs_cancel(rotate->app->jobs, rotate->change);
    rotate_stroke_end(rotate);
    tutor_stop(rotate);
    return pose_copy(rotate_pose(rotate));
}

/* Another reading of the same array or picture is still the same work. */
static bool is_same_work(const Provenance *one, const Provenance *other) {
    return one == other || (one && one->source && one->source == other->source);
}

/* Takes over `old`. */
static void enter_pose(Rotate *rotate, Pose old) {
    const Pose *pose = rotate_pose(rotate);
    if (pose->cells == old.cells) {
        show_turn(rotate, &old);
    } else {
        rotate->motion = (Motion){0};
        grid_view_set_size(&rotate->view, pose_size(pose).x, pose_size(pose).y);
        search_symmetry(rotate);
    }
    if (pose->origin != old.origin) {
        show_provenance(rotate);
    }
    if (!is_same_work(old.origin, pose->origin)) {
        document_forget_file(rotate->document);
    }
    if (old.cells) {
        document_edited(rotate->document);
    }
    pose_free(&old);
}

void rotate_adopt(Rotate *rotate, Pose pose) {
    const Pose old = leave_pose(rotate);
    const Provenance *provenance = pose.origin;
    if (provenance != old.origin && provenance->notice.id) {
        app_notice(rotate->app, provenance->notice);
    }
    pose_history_add(&rotate->history, pose);
    enter_pose(rotate, old);
}

void rotate_travel(Rotate *rotate, int32_t step) {
    const Pose old = leave_pose(rotate);
    pose_history_step(&rotate->history, step);
    enter_pose(rotate, old);
}

void rotate_turn(Rotate *rotate, Orientation move) {
    if (move != ORIENTATION_NONE) {
        Pose pose = pose_copy(rotate_pose(rotate));
        trail_add(&pose.trail, move);
        rotate->aim = move;
        rotate_adopt(rotate, pose);
    }
}

static void finish_change(void *data, const Error *failure) {
    Task *task = data;
    if (!failure) {
        rotate_adopt(task->rotate, pose_copy(&task->pose));
    }
    end_task(task, failure);
}

static void start_change(Task task, const TaskKind *kind, size_t bytes) {
    rotate_stroke_end(task.rotate);
    jobs_cancel(task.rotate->app->jobs, task.rotate->change);
    perform(&task.rotate->change, task, kind, bytes);
}

static bool run_reshape(void *data, const Host *host, Error *error) {
    (void)host;
    Task *task = data;
    return pose_reshape(&task->pose, task->reshape, error);
}

void rotate_reshape(Rotate *rotate, Reshape reshape) {
    static const TaskKind kind = {PHRASE("Changing the figure"), run_reshape, finish_change};
    const size_t new_cells = (size_t)reshape.size.x * (size_t)reshape.size.y;
    start_change((Task){.rotate = rotate, .reshape = reshape}, &kind,
                 figure_memory(rotate_cells(rotate)) + new_cells);
}

static bool run_reading(void *data, const Host *host, Error *error) {
    Task *task = data;
    const Provenance *provenance = task->pose.origin;
    Pose pose;
    if (!figure_source_read_again(provenance->source, task->request, host, &pose, error)) {
        return false;
    }
    /* A reading is picked as its thumbnail shows it, unturned; a threshold is tuned on the figure as it lies.
     */
    pose.trail = provenance->threshold > 0 ? task->pose.trail : pose.trail;
    pose_free(&task->pose);
    task->pose = pose;
    return true;
}

void rotate_read_again(Rotate *rotate, FigureRequest request) {
    static const TaskKind kind = {PHRASE("Opening"), run_reading, finish_change};
    start_change((Task){.rotate = rotate, .request = request}, &kind, SIZE_MAX);
}

void rotate_stroke_start(Rotate *rotate, GridCell place) {
    const LessonPlace found = rotate_place(rotate, place);
    if (found.content != LESSON_CELL) {
        return;
    }
    const int64_t value = pose_get(rotate_pose(rotate), found.cell);
    const int64_t blank = figure_blank(rotate_cells(rotate));
    Stroke *stroke = &rotate->stroke;
    stroke->last_erased = value == blank ? stroke->last_erased : value;
    stroke->value = value == blank ? stroke->last_erased : blank;
    stroke->on = true;
    jobs_cancel(rotate->app->jobs, rotate->change);
    pose_history_add(&rotate->history, pose_copy(rotate_pose(rotate)));
    rotate_stroke_continue(rotate, place);
}

void rotate_stroke_continue(Rotate *rotate, GridCell place) {
    const LessonPlace found = rotate_place(rotate, place);
    Pose *pose = &rotate->history.poses[rotate->history.present];
    if (!rotate->stroke.on || found.content != LESSON_CELL ||
        pose_get(pose, found.cell) == rotate->stroke.value) {
        return;
    }
    Error error;
    if (app_check(rotate->app, pose_set(pose, found.cell, rotate->stroke.value, &error), &error)) {
        search_symmetry(rotate);
        document_edited(rotate->document);
    }
}

void rotate_stroke_end(Rotate *rotate) {
    const bool waiting = rotate->stroke.on && rotate->symmetry == 0;
    rotate->stroke.on = false;
    if (waiting) {
        search_symmetry(rotate);
    }
}
