#include "app/rotate/editing.h"

/* Work on more bytes than this goes to a job. */
enum { QUICK_BYTES = 256 * 1024 };

/* Work on a copy of the figure, on the window's thread or a job's. */
typedef struct Task {
    Editing *editing;
    TurnedFigure figure;
    Reshape reshape;
    FigureRequest request;
    Symmetry symmetry;
} Task;

static void cancel(const Editing *editing, JobId job) {
    jobs_cancel(editing->document->app->jobs, job);
}

static size_t cell_bytes(const Editing *editing) {
    return figure_memory(turned_cells(editing_figure(editing)));
}

bool editing_is_exercise(const Editing *editing) {
    return editing_style(editing)->format == FORMAT_FU &&
           format_holds_figure(FORMAT_FU, turned_cells(editing_figure(editing)));
}

Cell editing_place_of_input(const Editing *editing, Cell cell) {
    const TurnedFigure *figure = editing_figure(editing);
    const int32_t side = turned_size(figure).x;
    return editing_is_exercise(editing) ? orientation_map(figure->turns.net, cell, side, side) : cell;
}

static void start_task(Task task, Job job, size_t bytes) {
    task.figure = turned_copy(editing_figure(task.editing));
    job.data = &task;
    job.data_size = sizeof task;
    if (bytes > QUICK_BYTES) {
        document_start_job(task.editing->document, job);
    } else {
        Error error;
        job.finish(&task, job.run(&task, NULL, &error) ? NULL : &error);
    }
}

static void end_task(Task *task, const Error *failure) {
    app_check(task->editing->document->app, !failure, failure);
    turned_free(&task->figure);
}

static bool run_search(void *data, const Host *host, Error *error) {
    Task *task = data;
    return figure_symmetry(turned_cells(&task->figure), host, &task->symmetry, error);
}

static void finish_search(void *data, const Error *failure) {
    Task *task = data;
    if (!failure) {
        task->editing->symmetry = task->symmetry;
    }
    end_task(task, failure);
}

/* A large figure waits for the stroke's end, since a job's reference to the cells would force a copy of them.
 */
void editing_find_symmetry(Editing *editing) {
    const Job job = {.slot = &editing->symmetry_job, .run = run_search, .finish = finish_search};
    if (editing->symmetry == 0 && editing->symmetry_job == NO_JOB &&
        (cell_bytes(editing) <= QUICK_BYTES || !editing->editor.painting)) {
        start_task((Task){.editing = editing}, job, cell_bytes(editing));
    }
}

static void forget_symmetry(Editing *editing) {
    cancel(editing, editing->symmetry_job);
    editing->symmetry = 0;
}

/* After the present figure has become another. Takes over `before`. */
static void announce(Editing *editing, TurnedFigure before) {
    cancel(editing, editing->change_job);
    editing->revision++;
    if (editing_figure(editing)->cells != before.cells) {
        forget_symmetry(editing);
    }
    editing_find_symmetry(editing);
    editing->changed(editing->listener, &before);
    turned_free(&before);
}

static void push(Editing *editing, TurnedFigure figure) {
    const bool is_first = editing->editor.history.count == 0;
    const TurnedFigure before = is_first ? (TurnedFigure){0} : turned_copy(editing_figure(editing));
    figure_editor_push(&editing->editor, figure);
    announce(editing, before);
}

void editing_start(Editing *editing, Document *document, TurnedFigure first, FigureChanged *changed,
                   void *listener) {
    *editing =
        (Editing){document, editing->editor, ORIENTATION_CLOCKWISE, .changed = changed, .listener = listener};
    push(editing, first);
}

void editing_replace(Editing *editing, TurnedFigure figure) {
    document_replace(editing->document);
    push(editing, figure);
}

void editing_undo(Editing *editing, Direction direction) {
    const TurnedFigure before = turned_copy(editing_figure(editing));
    figure_editor_move(&editing->editor, direction);
    if (!figure_sources_are_same_work(before.source, editing_figure(editing)->source)) {
        document_forget_file(editing->document);
    }
    announce(editing, before);
}

void editing_turn(Editing *editing, Orientation move) {
    if (move != ORIENTATION_NONE) {
        TurnedFigure figure = turned_copy(editing_figure(editing));
        turn_log_add(&figure.turns, move);
        editing->last_turn = move;
        push(editing, figure);
        document_edited(editing->document);
    }
}

/* Clearing wipes out the whole figure, and reading it again wipes out whatever was drawn on it. */
static bool wipes_out_work(const Task *task) {
    const TurnedFigure *present = editing_figure(task->editing);
    return task->reshape.kind == RESHAPE_CLEAR ||
           (present->cells_changed && present->source != task->figure.source);
}

static void finish_change(void *data, const Error *failure) {
    Task *task = data;
    if (!failure) {
        if (wipes_out_work(task)) {
            document_keep_copy(task->editing->document);
        }
        push(task->editing, turned_copy(&task->figure));
        document_edited(task->editing->document);
    }
    end_task(task, failure);
}

/* The user has made this edit, so it is finished even if the tab closes first. */
static void start_change(Task task, Job job, size_t bytes) {
    editing_end_stroke(task.editing);
    cancel(task.editing, task.editing->change_job);
    job.must_finish = true;
    job.slot = &task.editing->change_job;
    job.finish = finish_change;
    start_task(task, job, bytes);
}

static bool run_reshape(void *data, const Host *host, Error *error) {
    (void)host;
    Task *task = data;
    return turned_reshape(&task->figure, task->reshape, error);
}

void editing_reshape(Editing *editing, Reshape reshape) {
    start_change((Task){.editing = editing, .reshape = reshape},
                 (Job){.label = PHRASE("Changing the figure"), .run = run_reshape},
                 cell_bytes(editing) + (size_t)reshape.size.x * (size_t)reshape.size.y);
}

static bool run_reading(void *data, const Host *host, Error *error) {
    Task *task = data;
    return figure_read_again(&task->figure, task->request, host, error);
}

void editing_read_again(Editing *editing, FigureRequest request) {
    start_change((Task){.editing = editing, .request = request},
                 (Job){.label = PHRASE("Opening"), .run = run_reading}, SIZE_MAX);
}

static bool run_making_exercise(void *data, const Host *host, Error *error) {
    (void)host;
    Task *task = data;
    TurnedFigure exercise;
    if (!figure_to_exercise(&task->figure, &exercise, error)) {
        return false;
    }
    turned_free(&task->figure);
    task->figure = exercise;
    return true;
}

void editing_make_exercise(Editing *editing) {
    start_change((Task){.editing = editing},
                 (Job){.label = PHRASE("Changing the figure"), .run = run_making_exercise},
                 cell_bytes(editing));
}

void editing_set_fill(Editing *editing, Character fill) {
    editing_style(editing)->symbols.set = fill;
    editing->revision++;
    document_edited(editing->document);
}

void editing_read_as(Editing *editing, ArrayLayout layout) {
    const size_t number = editing_figure(editing)->source->file.array_index + 1;
    const ArrayHint hint = {layout.width, layout.height, true, layout.packing};
    editing_read_again(editing, (FigureRequest){.array_number = number, .layout = hint});
}

void editing_start_stroke(Editing *editing, Cell cell) {
    cancel(editing, editing->change_job);
    figure_editor_start_stroke(&editing->editor, cell);
    editing_paint(editing, cell);
}

void editing_paint(Editing *editing, Cell cell) {
    Error error;
    if (figure_editor_would_paint(&editing->editor, cell) &&
        app_check(editing->document->app, figure_editor_paint(&editing->editor, cell, &error), &error)) {
        editing->revision++;
        forget_symmetry(editing);
        editing_find_symmetry(editing);
        document_edited(editing->document);
    }
}

void editing_end_stroke(Editing *editing) {
    editing->editor.painting = false;
    editing_find_symmetry(editing);
}
