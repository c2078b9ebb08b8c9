#include "app/rotate/editing.h"

#include "io/figure_arrays.h"

/* Work on more bytes than this goes to a job. */
enum { QUICK_BYTES = 256 * 1024 };

/* Work on a copy of the figure, on the window's thread or a job's. */
typedef struct Task {
    Editing *editing;
    TurnedFigure figure;
    bool wipes_out_work;
    bool amends;
    bool only_looks; /* so the document is not edited */
    Message notice;
    union { /* whichever its job needs */
        Reshape reshape;
        DrawnShape shape;
        Rendering rendering;
        ArrayLayout layout;
        size_t index;
    };
    Symmetry symmetry;
    bool is_blank;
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
    task->is_blank = figure_is_blank(turned_cells(&task->figure));
    return figure_symmetry(turned_cells(&task->figure), host, &task->symmetry, error);
}

static void finish_search(void *data, const Error *failure) {
    Task *task = data;
    if (!failure) {
        task->editing->symmetry = task->symmetry;
        task->editing->is_blank = task->is_blank;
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
    editing->is_blank = false;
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

static void amend(Editing *editing, TurnedFigure figure) {
    const TurnedFigure before = turned_copy(editing_figure(editing));
    figure_editor_amend(&editing->editor, figure);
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
    editing->is_being_drawn = false;
    push(editing, figure);
}

void editing_undo(Editing *editing, Direction direction) {
    const TurnedFigure before = turned_copy(editing_figure(editing));
    figure_editor_move(&editing->editor, direction);
    if (!figures_are_same_work(&before, editing_figure(editing))) {
        document_forget_file(editing->document);
    }
    announce(editing, before);
}

void editing_turn(Editing *editing, Orientation move) {
    if (move != ORIENTATION_NONE) {
        TurnedFigure figure = turned_copy(editing_figure(editing));
        turn_log_add(&figure.turns, move);
        editing->last_turn = move;
        editing->is_being_drawn = false;
        push(editing, figure);
        document_edited(editing->document);
    }
}

static void finish_change(void *data, const Error *failure) {
    Task *task = data;
    if (!failure) {
        Document *document = task->editing->document;
        if (task->wipes_out_work) {
            document_keep_copy(document);
        }
        (task->amends ? amend : push)(task->editing, turned_copy(&task->figure));
        (task->only_looks ? document_changed : document_edited)(document);
        if (task->notice.id) {
            app_notice(document->app, task->notice);
        }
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
    return figure_reshape_all(&task->figure, task->reshape, error);
}

void editing_reshape(Editing *editing, Reshape reshape) {
    const Figure *table = figure_table(editing_figure(editing));
    start_change(
        (Task){.editing = editing, .reshape = reshape, .wipes_out_work = reshape.kind == RESHAPE_CLEAR},
        (Job){.label = PHRASE("Changing the figure"), .run = run_reshape},
        (cell_bytes(editing) + (size_t)reshape.size.x * (size_t)reshape.size.y) *
            (size_t)(table ? table->glyph_count : 1));
}

static bool run_rendering(void *data, const Host *host, Error *error) {
    Task *task = data;
    return figure_render_again(&task->figure, task->rendering, host, error);
}

void editing_render(Editing *editing, Rendering rendering, bool amends) {
    const TurnedFigure *figure = editing_figure(editing);
    Task task = {.editing = editing, .rendering = rendering, .amends = amends};
    task.wipes_out_work =
        !cell_equals(rendering.fit, figure->source->file.rendering.fit) && turned_has_edits_to_scale(figure);
    if (task.wipes_out_work) {
        task.notice = MESSAGE(
            "What was drawn, shifted or resized does not carry over to another size. Undo brings it back.");
    }
    start_change(task, (Job){.label = PHRASE("Changing the figure"), .run = run_rendering},
                 figure->origin_memory + (size_t)rendering.fit.x * (size_t)rendering.fit.y);
}

static Cell as_seen(const Editing *editing, Cell size) {
    return orientation_steps(editing_figure(editing)->turns.net).swap_axes ? (Cell){size.y, size.x} : size;
}

Cell editing_fit(const Editing *editing) {
    return as_seen(editing, editing_figure(editing)->source->file.rendering.fit);
}

void editing_set_fit(Editing *editing, Cell size) {
    Rendering rendering = editing_figure(editing)->source->file.rendering;
    rendering.fit = as_seen(editing, size);
    editing_render(editing, rendering, false);
}

static bool run_reading(void *data, const Host *host, Error *error) {
    (void)host;
    Task *task = data;
    return figure_read_as(&task->figure, task->layout, error);
}

void editing_read_as(Editing *editing, ArrayLayout layout) {
    start_change((Task){.editing = editing,
                        .layout = layout,
                        .wipes_out_work = figure_array_is_edited(editing_figure(editing))},
                 (Job){.label = PHRASE("Opening"), .run = run_reading}, SIZE_MAX);
}

static bool run_showing_array(void *data, const Host *host, Error *error) {
    (void)host;
    Task *task = data;
    return figure_show_array(&task->figure, task->index, error);
}

void editing_show_array(Editing *editing, size_t index) {
    start_change((Task){.editing = editing, .index = index, .only_looks = true},
                 (Job){.label = PHRASE("Opening"), .run = run_showing_array}, SIZE_MAX);
}

static bool run_showing_glyph(void *data, const Host *host, Error *error) {
    (void)host;
    Task *task = data;
    return figure_show_glyph(&task->figure, (int32_t)task->index, error);
}

void editing_show_glyph(Editing *editing, int32_t glyph) {
    start_change((Task){.editing = editing, .index = (size_t)glyph, .amends = true, .only_looks = true},
                 (Job){.run = run_showing_glyph}, 0);
}

static bool run_turning_every_array(void *data, const Host *host, Error *error) {
    (void)host;
    Task *task = data;
    const size_t all = task->figure.source->file.source->arrays.count;
    size_t count = 0;
    const bool done = figure_turn_every_array(&task->figure, &count, error);
    task->notice =
        count == all
            ? MESSAGE("All {0} arrays are turned alike.", all)
            : MESSAGE("{0} of {1} arrays are turned. The size or packing of the others is not known.", count,
                      all);
    return done;
}

void editing_turn_every_array(Editing *editing) {
    start_change((Task){.editing = editing},
                 (Job){.label = PHRASE("Changing the figure"), .run = run_turning_every_array}, SIZE_MAX);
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
    start_change((Task){.editing = editing, .wipes_out_work = editing_figure(editing)->cells_changed},
                 (Job){.label = PHRASE("Changing the figure"), .run = run_making_exercise},
                 cell_bytes(editing));
}

void editing_set_fill(Editing *editing, Character fill) {
    editing_style(editing)->symbols.set = fill;
    editing->revision++;
    document_edited(editing->document);
}

void editing_set_name(Editing *editing, Span name) {
    array_label_set_name(&editing_style(editing)->label, name);
    figure_source_set_name(editing_figure(editing)->source, name);
    document_edited(editing->document);
}

static bool run_filling(void *data, const Host *host, Error *error) {
    (void)host;
    Task *task = data;
    return turned_draw(&task->figure, task->shape, error);
}

void editing_start_stroke(Editing *editing, Tool tool, Cell cell, bool erases) {
    const DrawnShape shape = figure_editor_shape(&editing->editor, tool, cell, erases);
    editing->is_being_drawn = true;
    if (tool == TOOL_FILL) {
        start_change((Task){.editing = editing, .shape = shape},
                     (Job){.label = PHRASE("Changing the figure"), .run = run_filling}, cell_bytes(editing));
    } else {
        cancel(editing, editing->change_job);
        figure_editor_start_stroke(&editing->editor, shape);
        editing_paint(editing, cell);
    }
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
