/* Starting a search of soups, and its live tables. The search goes on when the dialog closes. */
#include "app/life/dialogs/dialogs.h"

#include "app/life/dialogs/soup_fields.h"
#include "app/life/view/census.h"
#include "app/life/view/words.h"
#include "core/formats/life/pattern.h"
#include "ui/widgets/form.h"
#include "ui/widgets/list.h"
#include "ui/widgets/panel.h"

#include <string.h>

#define ROW_HEIGHT 44.0F
#define SHORT_ROW_HEIGHT 28.0F
#define LINE_HEIGHT 24.0F
#define COUNT_WIDTH 96.0F
#define BUTTON_WIDTH 96.0F

enum { USUAL_SOUPS = 100000, MOST_SOUPS = 1000000000, CACHED_PICTURES = 32 };

typedef struct CachedPicture {
    Buffer code;
    BitGrid picture; /* empty if the code does not spell the object out */
} CachedPicture;

typedef struct SearchDialog {
    LifeController *controller;
    SoupSearch *search;
    TextField seed;
    TextField soups;
    size_t symmetry;
    List objects;
    List longest;
    CachedPicture pictures[CACHED_PICTURES]; /* by row, modulo their number */
} SearchDialog;

/* What the rows of the objects are drawn from. */
typedef struct ObjectRows {
    const SoupSearch *search;
    CachedPicture *pictures;
} ObjectRows;

static const ObjectKind *rarest(const SoupSearch *search, size_t row) {
    return &search->ranking[search->results.objects.count - 1 - row];
}

static void forget_picture(CachedPicture *cached) {
    buffer_free(&cached->code);
    bit_grid_free(&cached->picture);
    *cached = (CachedPicture){0};
}

static const BitGrid *picture_of(CachedPicture *cached, const char *code) {
    if (code[0] != 'x' || strcmp(buffer_text(&cached->code), code) != 0) {
        Error ignored; /* the row goes without */
        PatternDocument *object =
            code[0] == 'x' ? pattern_read_document(FORMAT_APGCODE, span_of(code), NULL, NULL, &ignored)
                           : NULL;
        Box box;
        forget_picture(cached);
        buffer_add_text(&cached->code, code);
        if (object && tree_box(object->store, object->pattern.state.tree, &box)) {
            tree_copy_to_grid(object->store, object->pattern.state.tree, box, &cached->picture, &ignored);
        }
        pattern_document_free(object);
    }
    return &cached->picture;
}

static void draw_object(Ui *ui, Rect rect, size_t row, const void *data) {
    const ObjectRows *rows = data;
    const ObjectKind *kind = rarest(rows->search, row);
    Rect inside = rect_inset(rect, 4, 4);
    life_draw_object(ui, rect_cut_left(&inside, inside.height),
                     picture_of(&rows->pictures[row % CACHED_PICTURES], kind->code));
    inside = rect_inset(inside, SPACE, 0);
    ui_label(ui, rect_cut_right(&inside, COUNT_WIDTH), life_say_count(ui, kind->count),
             text_aligned(text_style(ui, TEXT_BODY), ALIGN_RIGHT));
    ui_label(ui, rect_cut_top(&inside, inside.height / 2), life_say_kind_alone(ui, kind),
             text_style(ui, TEXT_BODY));
    ui_label(ui, inside, kind->code, text_style(ui, TEXT_SMALL));
}

static void draw_lifespan(Ui *ui, Rect rect, size_t row, const void *data) {
    const SoupLifespan lifespan = ((const SearchResults *)data)->longest[row];
    const Rect inside = rect_inset(rect, SPACE, 0);
    ui_label(ui, inside, SAY(ui, "Soup {0}", lifespan.soup), text_style(ui, TEXT_BODY));
    ui_label(ui, inside, life_say_count(ui, lifespan.generations),
             text_aligned(text_style(ui, TEXT_BODY), ALIGN_RIGHT));
}

/* Cuts the titles of its two columns off the top. */
static void show_titles(Ui *ui, Rect *table, const char *left, const char *right) {
    const Rect row = rect_cut_top(table, LINE_HEIGHT);
    ui_label(ui, row, left, text_style(ui, TEXT_STRONG));
    ui_label(ui, rect_inset(row, 2 * SPACE, 0), right, text_aligned(text_style(ui, TEXT_SMALL), ALIGN_RIGHT));
}

/* True if a row has been clicked, or chosen with Enter. */
static bool run_table(Ui *ui, const char *id, Rect rect, List *list, const ListItems *items) {
    const bool is_press = ui->input.kind == INPUT_PRESS;
    const ListEvent event = ui_list(ui, ui_id(id), rect, list, items);
    return items->count > 0 && (event == LIST_ACTIVATED || (event == LIST_MOVED && is_press));
}

/* The number of the soup that the user has chosen; or -1. */
static int64_t run_tables(SearchDialog *dialog, Ui *ui, Rect right) {
    const SearchResults *results = &dialog->search->results;
    Rect left = rect_cut_left(&right, right.width * 0.62F);
    rect_cut_left(&right, 2 * SPACE);
    show_titles(ui, &left, SAY(ui, "Objects, rarest first"), SAY(ui, "Times found"));
    show_titles(ui, &right, SAY(ui, "Longest-lived"), SAY(ui, "Settles at"));
    const ListItems objects = {results->objects.count, ROW_HEIGHT, .draw = draw_object,
                               .data = &(ObjectRows){dialog->search, dialog->pictures}};
    const ListItems longest = {results->longest_count, SHORT_ROW_HEIGHT, .draw = draw_lifespan,
                               .data = results};
    const bool by_object = run_table(ui, "life.found", left, &dialog->objects, &objects);
    const bool by_lifespan = run_table(ui, "life.longest", right, &dialog->longest, &longest);
    return by_object     ? rarest(dialog->search, dialog->objects.current)->first
           : by_lifespan ? results->longest[dialog->longest.current].soup
                         : -1;
}

/* Three fields side by side. Returns how many soups are wanted. */
static int64_t run_fields(SearchDialog *dialog, Form *form, Rect row, SoupKind *kind) {
    Ui *ui = form->ui;
    form->column = rect_part(row, 0, 3, 3 * SPACE);
    const int64_t soups =
        form_number(form, ui_id("life.soups"), SAY(ui, "Soups"), &dialog->soups, 1, MOST_SOUPS);
    form->column = rect_part(row, 1, 3, 3 * SPACE);
    kind->seed = life_form_seed(form, &dialog->seed);
    form->column = rect_part(row, 2, 3, 3 * SPACE);
    life_form_symmetry(form, &dialog->symmetry);
    kind->symmetry = &SOUP_SYMMETRIES[dialog->symmetry];
    kind->rule = rule_without_marks(&dialog->controller->frame->rule);
    Error error;
    form_check(form, step_rule_check(&kind->rule, &error), &error);
    return soups;
}

static const char *say_progress(const SoupSearch *search, Ui *ui, const Rule *next_rule) {
    const SoupCount *outcomes = search->results.outcomes;
    if (!search->kind.symmetry) {
        return SAY(ui, "Runs random soups of 16 × 16 cells under {0}, and counts what they leave.",
                   life_say_rule(ui, next_rule));
    }
    return SAY(ui, "{0}: {1:,} of {2:,} soups. {3:,} grew steadily, {4:,} exploded, {5:,} never settled.",
               life_say_rule(ui, &search->kind.rule), search->results.soups, search->wanted,
               outcomes[CENSUS_GROWS].count, outcomes[CENSUS_TOO_LARGE].count,
               outcomes[CENSUS_UNSETTLED].count);
}

static void run_start(SoupSearch *search, Form *form, const SoupKind *kind, int64_t soups) {
    Ui *ui = form->ui;
    const bool is_running = soup_search_is_running(search);
    const Button start = {.label = is_running ? SAY(ui, "Stop") : SAY(ui, "Search"),
                          .look = BUTTON_PRIMARY,
                          .disabled = !is_running && form->problem.id};
    const bool pressed =
        ui_button(ui, ui_id("life.start"), rect_cut_right(&form->buttons, BUTTON_WIDTH), &start);
    if (pressed && is_running) {
        soup_search_stop(search);
    } else if (pressed || (!is_running && !start.disabled && ui_take_key(ui, "Enter"))) {
        soup_search_start(search, kind, soups);
    }
}

static void open_soup(const SearchDialog *dialog, int64_t number) {
    Error error;
    PatternDocument *soup = soup_search_document(dialog->search, number, &error);
    if (app_check(dialog->search->app, soup != NULL, &error)) {
        document_open_another(dialog->controller->document, soup);
    }
}

static bool run(void *data, Ui *ui, Rect inside) {
    SearchDialog *dialog = data;
    SoupSearch *search = dialog->search;
    Form form = form_begin(ui, inside);
    Rect rest = form.column;
    SoupKind kind;
    const int64_t soups = run_fields(dialog, &form, rect_next_row(&rest, CONTROL_HEIGHT), &kind);
    Rect note = rect_next_row(&rest, LINE_HEIGHT);
    if (form.problem.id) {
        ui_problem(ui, &note, &form.problem);
    } else {
        ui_label(ui, note, say_progress(search, ui, &kind.rule), text_style(ui, TEXT_DIM));
    }
    rect_cut_bottom(&rest, 2 * SPACE);
    const int64_t chosen = run_tables(dialog, ui, rest);
    if (chosen >= 0) {
        open_soup(dialog, chosen);
        return false;
    }
    run_start(search, &form, &kind, soups);
    rect_cut_right(&form.buttons, SPACE);
    const bool closes = ui_button(ui, ui_id("life.close"), rect_cut_right(&form.buttons, BUTTON_WIDTH),
                                  &(Button){.label = SAY(ui, "Close")});
    if (search->results.longest_count > 0) {
        ui_label(ui, form.buttons, SAY(ui, "Click a row to open its soup in a tab."),
                 text_style(ui, TEXT_DIM));
    }
    return !closes;
}

static void release(void *data) {
    SearchDialog *dialog = data;
    for (size_t i = 0; i < CACHED_PICTURES; i++) {
        forget_picture(&dialog->pictures[i]);
    }
}

void life_show_search(LifeController *controller, SoupSearch *search) {
    const SoupKind *last = search->kind.symmetry ? &search->kind : NULL;
    SearchDialog dialog = {controller, search,
                           .symmetry = last ? (size_t)(last->symmetry - SOUP_SYMMETRIES) : 0};
    text_field_set_number(&dialog.soups, last ? (int32_t)search->wanted : USUAL_SOUPS);
    text_field_set_number(&dialog.seed, last ? (int32_t)last->seed : life_suggest_seed());
    app_show_dialog(search->app, (Dialog){.title = PHRASE("Search soups"),
                                          .size = {700, 460},
                                          .data = &dialog,
                                          .data_size = sizeof dialog,
                                          .run = run,
                                          .release = release,
                                          .focus = ui_id("life.soups")});
}
