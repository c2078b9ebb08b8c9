#include "app/rotate/commands.h"
#include "app/rotate/dialogs/word.h"
#include "app/rotate/output.h"
#include "app/rotate/teaching.h"
#include "app/rotate/view/preview.h"
#include "io/figure_arrays.h"
#include "io/figure_store.h"

#include <stdlib.h>
#include <string.h>

enum { NEW_SIDE = 16 };

/* The documents share only what was last asked of the Character dialog. */
static void *create_shared(App *app, Error *error) {
    (void)app;
    LastWord *last_word = calloc(1, sizeof *last_word);
    if (!last_word) {
        error_out_of_memory(error);
    }
    return last_word;
}

static Suitability suits(const Content *content) {
    const Span data = buffer_span(&content->data);
    switch (content->format) {
    case FORMAT_MATRIX:
    case FORMAT_NUMBERS: return matrix_is_binary(data) ? SUITS_FAIRLY : SUITS_BEST;
    case FORMAT_CELLS: return span_starts_with(span_trim_left(data), "!") ? SUITS_NOT : SUITS_IF_CURRENT;
    case FORMAT_TEXT:
        return strspn(buffer_text(&content->data), "@ \n") == data.size && span_trim(data).size > 0
                   ? SUITS_BEST
                   : SUITS_IF_CURRENT;
    default:
        return format_is_figure(content->format) || format_is_picture(content->format) ? SUITS_BEST
                                                                                       : SUITS_NOT;
    }
}

/* Work is a TurnedFigure on the heap. */
static void *make_work(TurnedFigure *figure, Error *error) {
    TurnedFigure *work = malloc(sizeof *work);
    if (!work) {
        turned_free(figure);
        error_out_of_memory(error);
        return NULL;
    }
    *work = *figure;
    return work;
}

static TurnedFigure take_work(TurnedFigure *work) {
    const TurnedFigure figure = *work;
    free(work);
    return figure;
}

static void *read_content(const Content *content, const Host *host, Error *error) {
    TurnedFigure figure;
    return figure_from_content(content, host, &figure, error) ? make_work(&figure, error) : NULL;
}

static void *read_stored(Span text, const Host *host, Error *error) {
    (void)host;
    TurnedFigure figure;
    return figure_from_stored(text, &figure, error) ? make_work(&figure, error) : NULL;
}

static void discard(void *work) {
    turned_free(work);
    free(work);
}

static bool make_blank(TurnedFigure *figure, Error *error) {
    Figure cells;
    return figure_create(&cells, FIGURE_BITMAP, NEW_SIDE, NEW_SIDE, error) &&
           figure_from_cells(&cells, FIGURE_STYLE_DEFAULT, figure, error);
}

static void run_toolbar(void *state, Toolbar *toolbar) {
    static const char *const turns[] = {"rotate.left", "rotate.right", "rotate.half", "rotate.flip-lr",
                                        "rotate.flip-tb"};
    RotateDocument *rotate = state;
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        toolbar_button(toolbar, turns[i]);
    }
    Button look = app_command_look(toolbar->app, "rotate.copy-as");
    look.opens_menu = true;
    rotate->copy_button = toolbar_place(toolbar, &look);
    app_button_as(toolbar->app, rotate->copy_button, "rotate.copy-as", &look);
}

static void run_panel(void *state, Ui *ui, Rect *column) {
    RotateDocument *rotate = state;
    figure_panel_run(&rotate->panel, &rotate->view, ui, column);
}

static GridView *view(void *state) {
    return figure_view_grid(&((RotateDocument *)state)->view);
}

static void pointer(void *state, const GridPointer *event) {
    figure_view_pointer(&((RotateDocument *)state)->view, event);
}

static void draw(void *state, Ui *ui, Rect area) {
    figure_view_draw(&((RotateDocument *)state)->view, ui, area);
}

static const char *describe(void *state, Ui *ui) {
    return figure_view_describe(&((RotateDocument *)state)->view, ui);
}

static const Screen SCREEN = {
    .toolbar = run_toolbar,
    .panel = run_panel,
    .view = view,
    .pointer = pointer,
    .draw = draw,
    .describe = describe,
    .edits_in_lesson = true,
};

static void follow_change(void *state, const TurnedFigure *before) {
    RotateDocument *rotate = state;
    tutor_leave_lesson(&rotate->tutor);
    figure_view_follow(&rotate->view, before);
    if (!figures_are_same_work(rotate_figure(rotate), before)) {
        figure_panel_reset(&rotate->panel, rotate_figure(rotate)->source);
    }
}

static void *create(Document *document, Origin origin, void *work, Error *error) {
    TurnedFigure figure = work ? take_work(work) : (TurnedFigure){0};
    if (!work && !(origin == ORIGIN_BLANK ? make_blank : figure_from_example)(&figure, error)) {
        return NULL;
    }
    RotateDocument *rotate = calloc(1, sizeof *rotate);
    if (!rotate || !figure_editor_create(&rotate->editing.editor, error)) {
        turned_free(&figure);
        free(rotate);
        error_out_of_memory(error);
        return NULL;
    }
    /* A drawn word is stored only as its cells and its tab's name. */
    if (origin == ORIGIN_STORE && document->header.name[0]) {
        figure_source_set_name(figure.source, span_of(document->header.name));
    }
    rotate->view = figure_view_make(&rotate->editing, &rotate->tutor);
    rotate->tutor = tutor_make(document, &ROTATE_SUBJECT, &SCREEN);
    editing_start(&rotate->editing, document, figure, follow_change, rotate);
    return rotate;
}

static void destroy(void *state) {
    tutor_free(state);
    figure_editor_free(&rotate_editing(state)->editor);
    free(state);
}

/* Closing the tab may have cancelled the search. */
static void show(void *state) {
    editing_find_symmetry(rotate_editing(state));
}

static void hide(void *state) {
    RotateDocument *rotate = state;
    editing_end_stroke(&rotate->editing);
    tutor_pause(&rotate->tutor);
}

static size_t memory(const void *state) {
    return figure_editor_memory(&((const RotateDocument *)state)->editing.editor);
}

static const char *work_name(const void *state, Ui *ui) {
    (void)ui;
    return rotate_figure(state)->source->name;
}

static size_t save_choices(const void *state, SaveChoice choices[MAX_SAVE_CHOICES]) {
    return output_file_choices(rotate_figure(state), choices);
}

static bool save(void *state, Format format, Snapshot *snapshot, Error *error) {
    return format == FORMAT_SOURCE ? output_source(rotate_editing(state)->document->app, rotate_figure(state),
                                                   OUTPUT_FILE, snapshot, error)
                                   : output_file(rotate_figure(state), format, snapshot, error);
}

/* In the format it came in, where that is text and can still hold it. */
static bool copy(void *state, Snapshot *snapshot, Error *error) {
    const TurnedFigure *figure = rotate_figure(state);
    if (figure_wants_rewrite(figure)) {
        return rotate_copy_source(state, snapshot, error);
    }
    FigureStyle style = figure->source->file.style;
    if (style.format == FORMAT_PBM || style.format == FORMAT_PNG ||
        !format_holds_figure(style.format, turned_cells(figure))) {
        style.format = FORMAT_TEXT;
    }
    return output_snapshot(figure, OUTPUT_CLIPBOARD, style, snapshot, error);
}

static bool store(void *state, Snapshot *snapshot, Error *error) {
    const TurnedFigure *figure = rotate_figure(state);
    return output_snapshot(figure, OUTPUT_STORE, figure->source->file.style, snapshot, error);
}

static void start_anew(void *state) {
    Editing *editing = rotate_editing(state);
    TurnedFigure figure;
    Error error;
    if (app_check(editing->document->app, make_blank(&figure, &error), &error)) {
        editing_replace(editing, figure);
    }
}

static void paste(void *state, void *work) {
    RotateDocument *rotate = state;
    word_draw_if_pasted(rotate->editing.document->app, work);
    editing_replace(&rotate->editing, take_work(work));
    grid_view_fit(figure_view_grid(&rotate->view));
}

static bool can_undo(const void *state, Direction direction) {
    return undo_stack_can_move(&((const RotateDocument *)state)->editing.editor.history, direction);
}

static void undo(void *state, Direction direction) {
    editing_undo(rotate_editing(state), direction);
}

const Mode ROTATE_MODE = {
    .name = "rotate",
    .title = PHRASE("Rotate"),
    .untitled = PHRASE("Figure {0}"),
    .contexts = ROTATE_CONTEXTS,
    .exercise = &ROTATE_EXERCISE,
    .create_shared = create_shared,
    .destroy_shared = free,
    .suits = suits,
    .read = read_content,
    .read_stored = read_stored,
    .preview = figure_preview,
    .discard = discard,
    .create = create,
    .destroy = destroy,
    .show = show,
    .hide = hide,
    .memory = memory,
    .work_name = work_name,
    .saver = {.choices = save_choices, .snapshot = save},
    .copy = copy,
    .store = store,
    .start_anew = start_anew,
    .paste = paste,
    .can_undo = can_undo,
    .undo = undo,
    TUTOR_SCREEN,
};
