#include "app/rotate/state.h"

#include <stdlib.h>
#include <string.h>

#define LARGEST_FITTED_TILE 96.0F
enum { NEW_SIDE = 16, LONGEST_PASTED_WORD = 16 };

static void destroy(void *state) {
    Rotate *rotate = state;
    pose_history_free(&rotate->history);
    figure_free(&rotate->forms.preview);
    free(rotate);
}

static void hide(void *state) {
    Rotate *rotate = state;
    rotate_stroke_end(rotate);
    rotate->tutor.playing = false;
}

static Suitability suits(const Content *content) {
    const Span data = buffer_span(&content->data);
    switch (content->format) {
    case FORMAT_MATRIX: return matrix_is_binary(data) ? SUITS_FAIRLY : SUITS_BEST;
    case FORMAT_CELLS: return span_starts_with(span_trim_left(data), "!") ? SUITS_NOT : SUITS_IF_CURRENT;
    case FORMAT_TEXT:
        return strspn(buffer_text(&content->data), "@ \n") == data.size && span_trim(data).size > 0
                   ? SUITS_BEST
                   : SUITS_IF_CURRENT;
    default: return format_is_figure(content->format) ? SUITS_BEST : SUITS_NOT;
    }
}

/* A document is a Pose on the heap. */
static void *box(bool made, Pose *pose, Error *error) {
    Pose *document = made ? malloc(sizeof *document) : NULL;
    if (document) {
        *document = *pose;
    } else if (made) {
        pose_free(pose);
        error_out_of_memory(error);
    }
    return document;
}

static void *read_content(const Content *content, const Host *host, Error *error) {
    Pose pose;
    return box(figure_source_read(content, host, &pose, error), &pose, error);
}

static void *read_stored(Span text, const Host *host, Error *error) {
    (void)host;
    Pose pose;
    return box(figure_source_read_stored(text, &pose, error), &pose, error);
}

static void discard(void *document) {
    pose_free(document);
    free(document);
}

/* One short line of writing, and no drawing such as `@ @` or `#..#`. */
static bool is_word(const Pose *pose) {
    const Figure *figure = &pose->cells->figure;
    const FigureStyle *style = &((const Provenance *)pose->origin)->style;
    const bool drawing =
        figure->kind == FIGURE_BITMAP && (style->spelling.clear != ' ' || style->spelling.set == '@');
    return style->format == FORMAT_TEXT && !drawing && figure_height(figure) == 1 &&
           figure_width(figure) <= LONGEST_PASTED_WORD;
}

/* Where no font has the word, it stays a row of characters. */
static void draw_if_word(Rotate *rotate, Pose *pose) {
    Buffer word = {0};
    Pose drawn;
    Error ignored;
    if (is_word(pose) &&
        text_figure_write(&pose->cells->figure, ((const Provenance *)pose->origin)->style.spelling, &word,
                          &ignored) &&
        rotate_render_word(rotate, span_trim(buffer_span(&word)), &drawn, &ignored)) {
        pose_free(pose);
        *pose = drawn;
    }
    buffer_free(&word);
}

static void paste(void *state, void *work) {
    Rotate *rotate = state;
    draw_if_word(rotate, work);
    document_replace(rotate->document);
    rotate_adopt(rotate, pose_copy(work));
    discard(work);
    rotate->all_readings = false;
    grid_view_fit(&rotate->view);
}

static bool make_blank(Pose *pose, Error *error) {
    Figure figure;
    return figure_create(&figure, FIGURE_BITMAP, NEW_SIDE, NEW_SIDE, error) &&
           figure_source_none(&figure, FIGURE_STYLE_USUAL, pose, error);
}

static void *create(Document *document, Origin origin, void *work, Error *error) {
    Pose pose = {0};
    if (work) {
        pose = pose_copy(work);
        discard(work);
    } else if (!(origin == ORIGIN_BLANK ? make_blank : figure_source_example)(&pose, error)) {
        return NULL;
    }
    Rotate *rotate = calloc(1, sizeof *rotate);
    if (!rotate) {
        pose_free(&pose);
        error_out_of_memory(error);
        return NULL;
    }
    rotate->app = document->app;
    rotate->document = document;
    rotate->aim = ORIENTATION_CLOCKWISE;
    rotate->view = grid_view_make(LARGEST_FITTED_TILE);
    rotate->view.pan_buttons = MOUSE_MIDDLE | MOUSE_RIGHT;
    rotate_adopt(rotate, pose);
    return rotate;
}

/* In the format it came in, where that is text and can still hold it. */
static bool copy(void *state, Snapshot *snapshot, Error *error) {
    FigureStyle style = rotate_provenance(state)->style;
    if (style.format == FORMAT_PBM || style.format == FORMAT_PNG ||
        !rotate_fits_format(state, style.format)) {
        style.format = FORMAT_TEXT;
    }
    return rotate_snapshot(state, DELIVERY_CLIPBOARD, style, snapshot, error);
}

static bool store(void *state, Snapshot *snapshot, Error *error) {
    return rotate_snapshot(state, DELIVERY_STORE, rotate_provenance(state)->style, snapshot, error);
}

static void start_anew(void *state) {
    Rotate *rotate = state;
    Pose pose;
    Error error;
    if (app_check(rotate->app, make_blank(&pose, &error), &error)) {
        document_replace(rotate->document);
        rotate_adopt(rotate, pose);
    }
}

static bool can_undo(const void *state, Direction direction) {
    return pose_history_can_step(&((const Rotate *)state)->history, direction == DIRECTION_UNDO ? -1 : 1);
}

static void undo(void *state, Direction direction) {
    rotate_travel(state, direction == DIRECTION_UNDO ? -1 : 1);
}

static void tick(void *state, Ui *ui) {
    tutor_tick(state, ui);
}

static void run_toolbar(void *state, Toolbar *toolbar) {
    static const char *const turns[] = {"rotate.left", "rotate.right", "rotate.half", "rotate.flip-lr",
                                        "rotate.flip-tb"};
    Rotate *rotate = state;
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        toolbar_button(toolbar, turns[i]);
    }
    Button look = app_command_look(rotate->app, "rotate.copy-as");
    look.opens_menu = true;
    rotate->copy_button = toolbar_place(toolbar, &look);
    app_button_as(rotate->app, rotate->copy_button, "rotate.copy-as", &look);
}

static GridView *view(void *state) {
    return &((Rotate *)state)->view;
}

static void paint(void *state, GridCell cell) {
    rotate_stroke_continue(state, cell);
}

static void pointer(void *state, const GridPointer *event) {
    if (event->phase == POINTER_PRESS && event->button == MOUSE_LEFT && event->inside) {
        rotate_stroke_start(state, event->cell);
    } else if (event->phase == POINTER_DRAG) {
        grid_pointer_trace(event, paint, state);
    } else if (event->phase == POINTER_CANCEL || !(event->buttons & MOUSE_LEFT)) {
        rotate_stroke_end(state);
    }
}

const Mode ROTATE_MODE = {
    .name = "rotate",
    .title = PHRASE("Rotate"),
    .untitled = PHRASE("Figure {0}"),
    .contexts = ROTATE_CONTEXTS,
    .create = create,
    .destroy = destroy,
    .hide = hide,
    .suits = suits,
    .read = read_content,
    .read_stored = read_stored,
    .discard = discard,
    .paste = paste,
    .saver = {.choices = rotate_save_choices, .snapshot = rotate_save},
    .copy = copy,
    .store = store,
    .start_anew = start_anew,
    .can_undo = can_undo,
    .undo = undo,
    .tick = tick,
    .toolbar = run_toolbar,
    .panel = rotate_panel,
    .view = view,
    .pointer = pointer,
    .draw = rotate_draw,
    .describe = rotate_describe,
};
